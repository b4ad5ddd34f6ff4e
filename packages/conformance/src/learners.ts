import {
  argmax,
  type Learner,
  type OnlineLearner,
  type OnlineScorer,
  type Scorer,
  type SparseVector,
  sum,
  trainLearner,
} from '@stylome/core';
import {
  type Checks,
  checkOptions,
  ensure,
  ensureSame,
  optionsOf,
  orRefusal,
  type Setting,
  saved,
} from './check.js';
import { emptyVector, heldOut, type Problem, spoil, trainingSet, vectorsOf, withUnseen } from './examples.js';
import { ensureLinear } from './growth.js';

const THREE_CLASSES: Problem = { targets: [0, 1, 2], classCount: 3 };
const NUMBERS: Problem = { targets: [0, 2], classCount: 0 };

function scoresOf(scorer: Scorer, vectors: readonly SparseVector[] = heldOut()): number[][] {
  return vectors.map((vector) => {
    const scores = [...scorer.score(vector)];
    ensure(scores.every(Number.isFinite), `It gave the scores ${scores.join(', ')}`);
    return scores;
  });
}

function ensureLearned(scorer: Scorer, problem: Problem): void {
  const { targets = [0, 1], classCount = 2 } = problem;
  const all = scoresOf(scorer, heldOut(problem));
  const length = Math.max(1, classCount);
  ensure(all[0].length === length, `It gave ${all[0].length} scores where ${length} are due`);
  const right = all.filter((scores, row) => {
    const answer = classCount === 0 ? scores[0] : argmax(scores);
    return Math.abs(answer - targets[row % targets.length]) < 1;
  }).length;
  ensure(
    right >= 0.75 * all.length,
    `It got ${right} of ${all.length} right on an easy problem with targets ${targets.join(', ')}`,
  );
}

function onlineChecks(learner: OnlineLearner, options: () => unknown): Checks {
  function teach(scorer: OnlineScorer, problem: Problem): OnlineScorer {
    const data = trainingSet(problem);
    vectorsOf(data).forEach((vector, row) => scorer.learn(vector, data.targets[row], 1));
    return scorer;
  }
  return {
    'new class in a stream'() {
      const scorer = learner.start(options());
      scoresOf(scorer);
      ensureLearned(teach(teach(scorer, {}), THREE_CLASSES), THREE_CLASSES);
    },
    'save, load and go on'() {
      const later = { ...THREE_CLASSES, seed: 3 };
      const unbroken = teach(learner.start(options()), {});
      const resumed = learner.restore(saved(unbroken.state()), options());
      ensureSame(
        scoresOf(teach(unbroken, later)),
        scoresOf(teach(resumed, later)),
        'A resumed run differs from an unbroken one',
      );
    },
  };
}

export function learnerChecks(learner: Learner, setting: Setting): Checks {
  const options = (): unknown => optionsOf(learner, setting);
  const train = (problem?: Problem): Scorer => trainLearner(learner, options(), trainingSet(problem));
  const problems = 'fit' in learner && learner.regresses ? [{}, NUMBERS] : [{}];
  return {
    options: () => checkOptions(learner, setting),
    learning() {
      for (const problem of problems) ensureLearned(train(problem), problem);
    },
    determinism() {
      ensureSame(scoresOf(train()), scoresOf(train()), 'A second run with the same seed differs');
    },
    'document order'() {
      const scorer = train();
      const backward = scoresOf(scorer, heldOut().toReversed());
      ensureSame(scoresOf(scorer), backward.toReversed(), 'A score depends on earlier documents');
    },
    'borrowed arrays'() {
      const data = trainingSet();
      const scorer = trainLearner(learner, options(), data);
      const vectors = heldOut();
      const before = scoresOf(scorer, vectors);
      ensureSame([trainingSet(), heldOut()[0]], [data, vectors[0]], 'It changes its input');
      spoil(data);
      ensureSame(before, scoresOf(scorer), 'It keeps the training arrays, which are reused. Copy them');
    },
    async 'odd values'() {
      scoresOf(train(), [emptyVector(), ...heldOut({ value: (value) => value * 1e6 })]);
      const rewrites = [() => 0, (value: number) => value * 1e4];
      if (!learner.needsNonNegative) rewrites.push((value) => value - 0.5);
      for (const value of rewrites) await orRefusal(() => scoresOf(train({ value }), heldOut({ value })));
    },
    'unseen features'() {
      const scorer = train();
      const wider = heldOut().map((vector) => withUnseen(vector, 3, 500_000));
      ensureSame(scoresOf(scorer), scoresOf(scorer, wider), 'Columns that it has not seen change its scores');
    },
    async 'unseen classes'() {
      for (const problem of [THREE_CLASSES, { targets: [0, 2], classCount: 3 }]) {
        await orRefusal(() => ensureLearned(train(problem), problem));
      }
      await orRefusal(() => scoresOf(train({ targets: [0] })));
    },
    'save and load'() {
      for (const scorer of problems.map(train)) {
        const loaded = learner.restore(saved(scorer.state()), options());
        ensureSame(scoresOf(scorer), scoresOf(loaded), 'A loaded model scores differently');
      }
    },
    explanation() {
      const scorer = train();
      for (const vector of heldOut()) {
        scorer.score(vector).forEach((score, output) => {
          const explained = scorer.explain?.(vector, output);
          const total = explained ? explained.intercept + sum(explained.parts) : score;
          ensure(
            Math.abs(total - score) <= 1e-4 * (1 + Math.abs(score)),
            `The parts add up to ${total}, and the score is ${score}`,
          );
        });
      }
      const importances = scorer.importances?.() ?? [];
      ensure(
        [...importances].every((one) => one >= 0 && one < Infinity),
        'An importance is negative or not finite',
      );
    },
    async 'linear time'() {
      const trained = train();
      await ensureLinear('a vector', (size) => {
        const vector = withUnseen(heldOut()[0], size);
        if ('fit' in learner) return () => trained.score(vector);
        const scorer = learner.start(options());
        return () => [0, 1].map((label) => [scorer.learn(vector, label, 1), scorer.score(vector)]);
      });
    },
    ...('start' in learner ? onlineChecks(learner, options) : {}),
  };
}
