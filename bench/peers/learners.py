"""scikit-learn's side of bench/learners.js: python learners.py FOLDER SEEDS LEARNER...

FOLDER holds the exported folds. Prints each learner's predictions and CPU seconds as JSON.
"""
import json
import sys
import time
import warnings
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn import ensemble, linear_model, neural_network, svm

LEARNERS = {
    "svm": lambda seed: svm.LinearSVC(random_state=seed),
    "logistic": lambda seed: linear_model.LogisticRegression(),
    "ridge": lambda seed: linear_model.RidgeClassifier(),
    "random-forest": lambda seed: ensemble.RandomForestClassifier(random_state=seed),
    "extra-trees": lambda seed: ensemble.ExtraTreesClassifier(random_state=seed),
    "adaboost": lambda seed: ensemble.AdaBoostClassifier(random_state=seed),
    "gradient-boosting": lambda seed: ensemble.GradientBoostingClassifier(random_state=seed),
    "mlp": lambda seed: neural_network.MLPClassifier((26,), early_stopping=True, random_state=seed),
}


def load(folder):
    fold = json.loads((folder / "fold.json").read_text())
    parts = [np.fromfile(folder / name, kind) for name, kind in [("values", "f4"), ("columns", "i4"), ("bounds", "i4")]]
    matrix = csr_matrix(tuple(parts), shape=(len(parts[2]) - 1, fold["columnCount"]))
    matrix.sort_indices()
    if fold["dense"]:
        matrix = matrix.toarray()
    return matrix[fold["train"]], np.array(fold["targets"]), np.array(fold["weights"]), matrix[fold["test"]]


warnings.simplefilter("ignore")
folds = [load(folder) for folder in sorted(Path(sys.argv[1]).iterdir())]


def run(name, seed, x, y, weights, test):
    return LEARNERS[name](seed).fit(x, y, sample_weight=weights).predict(test)


results = {}
for name in sys.argv[3:]:
    run(name, 1, *folds[0])
    started = time.process_time()
    answers = [run(name, seed, *fold) for seed in range(1, int(sys.argv[2]) + 1) for fold in folds]
    seconds = time.process_time() - started
    results[name] = {"seconds": seconds, "answers": np.concatenate(answers).tolist()}
json.dump(results, sys.stdout)
