import { type Random, softmax } from '@stylome/core';
import { AdamWeights } from './adam.js';
import { LEFT_BLOCK, multiply, RIGHT_BLOCK, roundUp } from './multiply.js';

export const BATCH = 64;

export interface Examples {
  /** Standardised full rows of `width` numbers. */
  readonly cells: Float32Array;
  readonly width: number;
  /** A class's place among the outputs, or a standardised number. */
  readonly targets: Float64Array;
  readonly weights: Float64Array;
  readonly numeric: boolean;
  readonly outputCount: number;
}

/** The output layer has a row for each output: a weight for each unit, and then the bias. */
export function outputsFrom(
  layer: ArrayLike<number>,
  sums: Float64Array,
  first: number,
  units: number,
): number[] {
  const outputs: number[] = [];
  for (let cell = 0; cell < layer.length; cell += units + 1) {
    let output = layer[cell + units];
    for (let unit = 0; unit < units; unit++) {
      const sum = sums[first + unit];
      output += layer[cell + unit] * (sum + Math.abs(sum)) * 0.5;
    }
    outputs.push(output);
  }
  return outputs;
}

/** One hidden layer of ReLUs, in training. Sizes are padded with zeros to suit `multiply`. */
export class Network {
  /** A row of `inputCount` for each unit: a weight for each input, and then the bias. */
  readonly hidden: AdamWeights;
  readonly output: AdamWeights;
  readonly inputCount: number;
  private readonly examples: Examples;
  private readonly units: number;
  private readonly paddedUnits: number;
  /** For one batch: inputs by row and by input, the units' sums by row, and their errors by unit. */
  private readonly inputs: Float64Array;
  private readonly transposed: Float64Array;
  private readonly sums: Float64Array;
  private readonly errors: Float64Array;

  constructor(examples: Examples, units: number, random: Random) {
    const { width, outputCount } = examples;
    this.examples = examples;
    this.units = units;
    this.paddedUnits = roundUp(units, LEFT_BLOCK);
    this.inputCount = roundUp(width + 1, RIGHT_BLOCK);
    const draw = (count: number, fanIn: number): Float64Array =>
      Float64Array.from({ length: count }, () => (2 * random() - 1) / Math.sqrt(fanIn));
    this.hidden = new AdamWeights(new Float64Array(this.paddedUnits * this.inputCount));
    this.hidden.values.set(draw(units * this.inputCount, width + 1));
    this.output = new AdamWeights(draw(outputCount * (units + 1), units + 1));
    this.inputs = new Float64Array(BATCH * this.inputCount);
    this.transposed = new Float64Array(BATCH * this.inputCount);
    this.sums = new Float64Array(BATCH * this.paddedUnits);
    this.errors = new Float64Array(BATCH * this.paddedUnits);
  }

  /** The weighted sum of the rows' cross-entropy or squared error. */
  loss(rows: Int32Array): number {
    const { targets, weights, numeric } = this.examples;
    let total = 0;
    for (let first = 0; first < rows.length; first += BATCH) {
      const batch = rows.subarray(first, first + BATCH);
      this.forward(batch);
      for (const [at, row] of batch.entries()) {
        const errors = this.outputErrors(at, row);
        total += weights[row] * (numeric ? errors[0] ** 2 / 2 : -Math.log(1 + errors[targets[row]] + 1e-6));
      }
    }
    return total;
  }

  /** One step on at most `BATCH` rows. */
  learn(batch: Int32Array, rate: number, decay: number): void {
    const { hidden, output, units, paddedUnits, sums, errors } = this;
    const { values, gradient } = output;
    this.forward(batch);
    errors.fill(0);
    gradient.fill(0);
    for (let at = 0; at < batch.length; at++) {
      const outputErrors = this.outputErrors(at, batch[at]);
      for (let index = 0; index < outputErrors.length; index++) {
        const error = (outputErrors[index] * this.examples.weights[batch[at]]) / BATCH;
        const cell = index * (units + 1);
        gradient[cell + units] += error;
        for (let unit = 0; unit < units; unit++) {
          const sum = sums[at * paddedUnits + unit];
          const passed = error * Number(sum > 0);
          gradient[cell + unit] += passed * sum;
          errors[unit * BATCH + at] += passed * values[cell + unit];
        }
      }
    }
    multiply(errors, this.transposed, BATCH, hidden.gradient);
    hidden.step(rate, decay);
    output.step(rate, decay);
  }

  private forward(batch: Int32Array): void {
    const { inputs, transposed, inputCount } = this;
    const { cells, width } = this.examples;
    for (let at = 0; at < batch.length; at++) {
      const source = batch[at] * width;
      const target = at * inputCount;
      for (let input = 0; input < width; input++)
        inputs[target + input] = transposed[input * BATCH + at] = cells[source + input];
      inputs[target + width] = transposed[width * BATCH + at] = 1;
    }
    multiply(inputs, this.hidden.values, inputCount, this.sums);
  }

  /** The loss's slope at each output, for the row at this place in the batch. */
  private outputErrors(at: number, row: number): number[] {
    const { targets, numeric } = this.examples;
    const outputs = outputsFrom(this.output.values, this.sums, at * this.paddedUnits, this.units);
    if (numeric) return [outputs[0] - targets[row]];
    const errors = softmax(outputs);
    errors[targets[row]] -= 1;
    return errors;
  }
}
