"""The peers' side of bench/peers.js.

profiling.py tokenise vw|fasttext CORPUS OUT    writes the peer's own input
profiling.py folds svm|vw|fasttext CORPUS       prints balanced accuracy on the corpus's `fold` column
"""
import gzip
import json
import os
import re
import subprocess
import sys
import tempfile

import numpy

WORDS_AND_MARKS = r"\w+|[^\w\s]"
VW_RESERVED = str.maketrans({"|": "¦", ":": "÷"})


def load(path):
    opener = gzip.open if path.endswith(".gz") else open
    with opener(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def tokenise(peer, documents, path):
    with open(path, "w", encoding="utf-8") as out:
        for document in documents:
            text = " ".join(re.findall(WORDS_AND_MARKS, document["text"].lower()))
            if peer == "vw":
                print(1 if document["gender"] == "female" else -1, "|", text.translate(VW_RESERVED), file=out)
            else:
                print("__label__" + document["gender"], text, file=out)


def svm_margins(training, held_out):
    from scipy.sparse import hstack
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.svm import LinearSVC

    views = [{"ngram_range": (1, 2), "token_pattern": WORDS_AND_MARKS}, {"ngram_range": (3, 5), "analyzer": "char"}]
    vectorisers = [TfidfVectorizer(min_df=2, sublinear_tf=True, dtype=numpy.float32, **view) for view in views]
    seen = hstack([one.fit_transform(d["text"] for d in training) for one in vectorisers], format="csr")
    unseen = hstack([one.transform(d["text"] for d in held_out) for one in vectorisers], format="csr")
    machine = LinearSVC(class_weight="balanced").fit(seen, [d["gender"] == "female" for d in training])
    return machine.decision_function(unseen)


def program_margins(peer, training, held_out):
    with tempfile.TemporaryDirectory() as folder:
        def call(*words):
            return subprocess.run(words, cwd=folder, check=True, capture_output=True, text=True).stdout.split()

        tokenise(peer, training, os.path.join(folder, "in"))
        tokenise(peer, held_out, os.path.join(folder, "out"))
        if peer == "vw":
            program = (sys.executable, "-m", "vowpalwabbit", "--quiet")
            call(*program, "-d", "in", "-f", "model", "-b", "22", "--ngram", "2", "--loss_function", "logistic")
            call(*program, "-d", "out", "-i", "model", "-t", "-p", "margins")
            return numpy.loadtxt(os.path.join(folder, "margins"))
        settings = {"wordNgrams": 2, "dim": 10, "epoch": 25, "lr": 0.5, "thread": 2, "input": "in", "output": "model"}
        call("fasttext", "supervised", *[word for name, value in settings.items() for word in (f"-{name}", str(value))])
        answers = call("fasttext", "predict-prob", "model.bin", "out")
        sureness = numpy.array(answers[1::2], dtype=float) - 0.5
        return numpy.where(numpy.array(answers[::2]) == "__label__female", sureness, -sureness)


def balanced_accuracy(is_female, margins):
    return float(((margins[is_female] > 0).mean() + (margins[~is_female] <= 0).mean()) / 2)


def cross_validate(peer, documents):
    folds = numpy.array([d["fold"] for d in documents])
    margins = numpy.zeros(len(documents))
    for fold in numpy.unique(folds):
        sides = [[d for d in documents if (d["fold"] == fold) == held] for held in (False, True)]
        margins[folds == fold] = svm_margins(*sides) if peer == "svm" else program_margins(peer, *sides)
    is_female = numpy.array([d["gender"] == "female" for d in documents])
    _, firsts, authors = numpy.unique([d["author"] for d in documents], return_index=True, return_inverse=True)
    return {
        "document": balanced_accuracy(is_female, margins),
        "author": balanced_accuracy(is_female[firsts], numpy.bincount(authors, margins)),
    }


job, peer_name, corpus, *target = sys.argv[1:]
if job == "tokenise":
    tokenise(peer_name, load(corpus), *target)
else:
    print(json.dumps(cross_validate(peer_name, load(corpus))))
