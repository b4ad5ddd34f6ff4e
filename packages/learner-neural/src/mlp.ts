import {
  ABSENT_SCORE,
  type BatchLearner,
  ColumnSubset,
  centreAndSpread,
  type Outputs,
  outputsOf,
  type Scorer,
  seededRandom,
  shuffle,
  type TrainingSet,
} from '@stylome/core';
import { z } from 'zod';
import { fullRows } from './full-rows.js';
import { standardise } from './inputs.js';
import { BATCH, type Examples, Network, outputsFrom } from './network.js';
import { holdOutAuthors } from './validation.js';

/** The fewest steps between two checks of the loss. */
const CHECK_STEPS = 4;
/** No check comes sooner: on a few held-out authors, a network that knows nothing can have the least loss. */
const MIN_EPOCHS = 3;
const MIN_GAIN = 0.001;

const options = z.strictObject({
  units: z.int().min(1).max(1000).default(26).describe('How many ReLUs the hidden layer has'),
  rate: z.number().positive().max(1).default(0.003).describe("Adam's step size"),
  decay: z.number().min(0).max(1).default(0.1).describe('Weight decay, as a share of the step size'),
  validation: z
    .number()
    .min(0)
    .max(0.5)
    .default(0.1)
    .describe(
      'The share of documents, by whole authors, that decides when to stop; with 0, the training loss does',
    ),
  patience: z.int().min(1).default(4).describe('Stop after this many checks with no gain'),
  maxEpochs: z.int().min(1).default(200).describe('The most passes over the training data'),
});
type Options = z.output<typeof options>;

type Layers = { readonly hidden: Float32Array; readonly output: Float32Array };

type Model = Layers & {
  readonly outputs: Outputs;
  readonly units: number;
  /** For each input: its column, and what standardises it. */
  readonly columns: Int32Array;
  readonly centres: Float32Array;
  readonly factors: Float32Array;
  readonly targetScale: readonly [centre: number, spread: number];
};

function networkScorer(model: Model): Scorer {
  const { outputs, units, columns, centres, factors, hidden, output, targetScale } = model;
  const subset = new ColumnSubset(columns);
  const inputs = new Float64Array(columns.length);
  const sums = new Float64Array(units);
  const stride = hidden.length / units;
  return {
    score(vector) {
      subset.read(vector, inputs);
      for (let input = 0; input < inputs.length; input++)
        inputs[input] = (inputs[input] - centres[input]) * factors[input];
      for (let unit = 0; unit < units; unit++) {
        const first = unit * stride;
        let sum = hidden[first + inputs.length];
        for (let input = 0; input < inputs.length; input++) sum += hidden[first + input] * inputs[input];
        sums[unit] = sum;
      }
      const results = outputsFrom(output, sums, 0, units);
      if (outputs.classCount === 0) return [targetScale[0] + targetScale[1] * results[0]];
      const absent = Math.min(...results) + ABSENT_SCORE;
      return Array.from(
        { length: outputs.classCount },
        (_, label) => results[outputs.classes.indexOf(label)] ?? absent,
      );
    },
    state: () => model,
  };
}

/** The layers as they were at the check with the least loss. */
function train(data: TrainingSet, examples: Examples, settings: Options): Layers {
  const random = seededRandom(data.seed);
  const { training, validation } = holdOutAuthors(data, settings.validation, random);
  const watched = validation.length > 0 ? validation : training.slice();
  const network = new Network(examples, settings.units, random);
  const snapshot = (): Layers => ({
    hidden: network.hiddenByUnit(),
    output: new Float32Array(network.output.values),
  });
  const epochSteps = Math.ceil(training.length / BATCH);
  // A small corpus is checked after each pass, and a large one up to five times in a pass.
  const interval = Math.max(CHECK_STEPS, Math.ceil(Math.min(epochSteps, 12 + epochSteps / 5)));
  const lastStep = settings.maxEpochs * epochSteps;
  let best: Layers | undefined;
  let bestLoss = Infinity;
  for (let step = 1, idleChecks = 0; step <= lastStep && idleChecks < settings.patience; step++) {
    const first = ((step - 1) % epochSteps) * BATCH;
    if (first === 0) shuffle(training, random);
    network.learn(training.subarray(first, first + BATCH), settings.rate, settings.decay);
    if ((step % interval !== 0 || step < MIN_EPOCHS * epochSteps) && step < lastStep) continue;
    const loss = network.loss(watched) / watched.length;
    idleChecks = loss < bestLoss - MIN_GAIN ? 0 : idleChecks + 1;
    if (loss < bestLoss) [best, bestLoss] = [snapshot(), loss];
  }
  return best ?? snapshot();
}

export const mlp: BatchLearner<Options> = {
  id: 'mlp',
  description: 'Neural network with one hidden layer of ReLUs, stopped early on held-out authors',
  regresses: true,
  options,
  fit(data, settings) {
    const outputs = outputsOf(data);
    const numeric = data.classCount === 0;
    const { columns, cells } = fullRows(data.matrix, 'mlp');
    const { matrix, ...inputScales } = standardise(cells, data.matrix.rowCount);
    const targetScale = centreAndSpread(data.targets, data.weights);
    const targets = data.targets.map((target) =>
      numeric ? (target - targetScale[0]) / targetScale[1] : outputs.classes.indexOf(target),
    );
    const outputCount = numeric ? 1 : outputs.classes.length;
    const examples = { matrix, targets, weights: data.weights, numeric, outputCount };
    return networkScorer({
      outputs,
      units: settings.units,
      columns,
      targetScale,
      ...inputScales,
      ...train(data, examples, settings),
    });
  },
  restore: (state) => networkScorer(state as Model),
};
