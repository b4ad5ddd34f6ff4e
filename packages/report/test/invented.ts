// Invented results, with every kind of study. No figure here was measured.
import { seededRandom } from '@stylome/core';
import { figuresOf } from '@stylome/evaluation';

const spec = {
  language: 'en',
  features: [{ id: 'lexicon', options: { list: 'word\tcategory\n'.repeat(20) } }],
  vocabulary: { minAuthors: 'auto', capacity: 1024 },
  transforms: [{ id: 'scale' }],
  learner: { id: 'svm', options: { cost: 1 } },
  weighting: 'authors',
  threshold: 'validated',
};

export const score = (value, baseline = 0.5) => ({ value, interval: [value - 0.04, value + 0.04], baseline });
const gap = (value) => ({ value, interval: [value - 0.03, value + 0.03], p: 0.002 });

/** With no classes, the label is a number. */
function figures(classes) {
  const random = seededRandom(1);
  const outcomes = Array.from({ length: 120 }, (_, row) => {
    const base = { row, author: row >> 1, trainingMean: 30, answered: true };
    if (classes.length === 0) return { ...base, truth: row % 60, predicted: row % 50, probabilities: [] };
    const truth = row % classes.length;
    const predicted = random() < 0.6 ? truth : Math.floor(random() * classes.length);
    const confidence = 0.5 + random() / 2;
    const probabilities = classes.map((_, at) =>
      at === predicted ? confidence : (1 - confidence) / (classes.length - 1),
    );
    return { ...base, truth, predicted, probabilities };
  });
  return figuresOf({ classes }, { documents: outcomes, authors: outcomes }, 1);
}

/** `named` makes each string that a user could have chosen. */
export function invented({ named = (name) => name, classes = ['female', 'male'].map(named) } = {}) {
  const regresses = classes.length === 0;
  const [corpus, other, third, pipeline, rival] = ['letters', 'diaries', 'notes', 'words', 'style'].map(
    named,
  );
  const folded = figures(classes);
  const points = [0, 0.1, 0.4, 1].map((rate) => ({
    falsePositiveRate: rate,
    truePositiveRate: Math.sqrt(rate),
  }));
  const roc = classes.slice(classes.length === 2 ? 1 : 0).map((label) => ({ label, points }));
  const measured = (value, more = {}) => ({
    protocol: '5 folds, unseen authors',
    documents: 120,
    authors: 60,
    score: score(value),
    details: { kind: 'folds', figures: folded, roc },
    cautions: [named('A caution.')],
    ...more,
  });
  const curve = [0.4, 0.6, 0.7].map((accuracy, at) => ({ documents: 40 * (at + 1), accuracy }));
  const stream = {
    protocol: 'a shuffled stream',
    details: {
      kind: 'stream',
      figures: { ...folded.document, documents: 120, authors: 60, firstDocuments: null, curve },
    },
  };
  const repeated = (value) => ({
    protocol: '5 splits, unseen authors',
    details: {
      kind: 'repeated',
      values: [-2, -1, 0, 1, 2].map((step) => value + step / 50),
      standardDeviation: 0.03,
    },
  });
  const corpora = [corpus, other, third];
  const transfer = (train, test, value) => ({ train, test, sharedTexts: 0, ...measured(value) });
  const axes = [
    { name: named('svm.cost'), values: [0.1, 1, 10] },
    { name: 'scale.method', values: [named('range'), 'standard'] },
  ];
  const grid = axes[0].values.flatMap((cost, row) =>
    axes[1].values.map((method, column) => ({
      settings: [cost, method],
      value: 0.55 + row / 50 + column / 100,
    })),
  );
  const subject = { corpus, pipeline, title: named('A study') };
  const labels = regresses ? ['higher', 'lower'] : classes;
  return {
    title: named('Invented results'),
    description: named('For tests.'),
    label: named('gender'),
    task: regresses ? 'regress' : 'classify',
    metric: regresses ? 'meanAbsoluteError' : 'balancedAccuracy',
    corpora: corpora.map((name) => ({
      name,
      hash: 'ab'.repeat(32),
      language: 'en',
      documents: 120,
      authors: 60,
      classes: classes.map((label) => ({ label, documents: 120 / classes.length })),
      dropped: { [named('no label')]: 2 },
    })),
    studies: [
      {
        study: 'results',
        results: [
          { corpus, pipeline, ...measured(0.7) },
          { corpus, pipeline: rival, ...measured(0.3) },
          ...(regresses
            ? []
            : [pipeline, rival].map((name) => ({ corpus, pipeline: name, ...measured(0.52, stream) }))),
        ],
        comparisons: [
          { corpus, pipeline: rival, against: pipeline, protocol: '5 folds', difference: gap(-0.4) },
        ],
      },
      {
        study: 'matrix',
        pipeline,
        corpora,
        cells: corpora.flatMap((train, row) =>
          corpora.map((test) => transfer([train], test, train === test ? 0.7 : 0.5 + row / 20)),
        ),
        leaveOneOut: corpora.map((test) =>
          transfer(
            corpora.filter((name) => name !== test),
            test,
            0.62,
          ),
        ),
        notes: [named('A note.')],
      },
      {
        study: 'audit',
        ...subject,
        splits: { random: score(0.9), unseen: score(0.6), gap: gap(0.3) },
        streams: regresses
          ? null
          : {
              learner: 'winnow',
              orders: ['shuffled', 'author'].map((order, at) => ({
                order,
                score: score(0.7 + at / 5),
                accuracy: 0.8,
                previousLabel: 0.5 + at * 0.49,
                gap: gap(at / 5),
              })),
            },
        masks: [{ mask: named('gender-marks'), unmasked: score(0.6), masked: score(0.55), gap: gap(0.05) }],
        markers: {
          examined: 9,
          marked: 1,
          examples: [
            {
              pack: 'word-counts',
              name: named('cheers'),
              author: named('writer-a'),
              label: labels[0],
              documents: 20,
              ownShare: 0.9,
              othersShare: 0.01,
            },
          ],
        },
        findings: [named('A finding.')],
      },
      {
        study: 'tuning',
        ...subject,
        protocol: '5 folds, unseen authors',
        axes,
        points: grid,
        best: grid.at(regresses ? 0 : -1),
        nested: { ...measured(0.58), chosen: [grid[1].settings, grid[5].settings] },
      },
      {
        study: 'ablation',
        ...subject,
        variants: ['all', 'only', 'without'].map((mode, at) => ({
          mode,
          group: at ? named('commas') : null,
          difference: at ? gap(-at / 20) : null,
          ...measured(0.7 - at / 20, repeated(0.7 - at / 20)),
        })),
      },
      {
        study: 'features',
        ...subject,
        top: ['the', 'of', 'we'].map((name, at) => ({
          name: named(name),
          label: labels[at % 2],
          strength: 1 - at / 4,
          authors: 9,
        })),
        minAuthors: 5,
        histograms: [
          {
            feature: named('style:commas'),
            edges: [0, 0.01, 0.02, 0.03],
            series: (regresses ? ['all'] : classes).map((label, at) => ({
              label,
              counts: [10, 30 + at, 20 - at],
            })),
          },
        ],
      },
    ],
    provenance: {
      seed: 1,
      node: 'v26.0.0',
      packages: [{ name: named('a-plugin'), version: '1.0.0', hash: 'cd'.repeat(32) }],
      pipelines: [{ name: pipeline, spec }],
    },
  };
}
