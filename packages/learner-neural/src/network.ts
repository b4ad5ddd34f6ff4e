import { type Random, range, type SparseMatrix, selectRows, softmax } from '@stylome/core';
import { AdamWeights } from './adam.js';
import { BLOCK, multiply } from './multiply.js';

export const BATCH = 64;

export interface Examples {
  /** Each row's rise above the floor, and then the floor: see `Inputs`. */
  readonly matrix: SparseMatrix;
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

/** One hidden layer of ReLUs, in training. The units are padded with zeros to suit `multiply`. */
export class Network {
  readonly output: AdamWeights;
  /** A row for each input, and then for the bias, with a weight for each unit. */
  private readonly hidden: AdamWeights;
  private readonly examples: Examples;
  private readonly units: number;
  private readonly paddedUnits: number;
  /** For the floor and then each row of one batch: the inputs by input, the units' sums and their errors. */
  private readonly transposed: SparseMatrix;
  private readonly sums: Float64Array;
  private readonly errors: Float64Array;

  constructor(examples: Examples, units: number, random: Random) {
    const inputCount = examples.matrix.columnCount;
    const paddedUnits = Math.ceil(units / BLOCK) * BLOCK;
    this.examples = examples;
    this.units = units;
    this.paddedUnits = paddedUnits;
    const draw = (fanIn: number): number => (2 * random() - 1) / Math.sqrt(fanIn);
    this.hidden = new AdamWeights(
      new Float64Array(inputCount * paddedUnits).map((_, at) =>
        at % paddedUnits < units ? draw(inputCount) : 0,
      ),
    );
    this.output = new AdamWeights(
      new Float64Array(examples.outputCount * (units + 1)).map(() => draw(units + 1)),
    );
    const room = BATCH + 1;
    this.transposed = {
      rowCount: inputCount,
      columnCount: room,
      starts: range(inputCount).map((input) => input * room),
      ends: new Int32Array(inputCount),
      columns: new Int32Array(inputCount * room),
      values: new Float32Array(inputCount * room),
    };
    this.sums = new Float64Array(room * paddedUnits);
    this.errors = new Float64Array(room * paddedUnits);
  }

  /** A row for each unit: a weight for each input, and then the bias. */
  hiddenByUnit(): Float32Array {
    const { hidden, units, paddedUnits } = this;
    const inputCount = this.examples.matrix.columnCount;
    const weights = new Float32Array(units * inputCount);
    for (let unit = 0; unit < units; unit++)
      for (let input = 0; input < inputCount; input++)
        weights[unit * inputCount + input] = hidden.values[input * paddedUnits + unit];
    return weights;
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
    this.transpose(this.forward(batch));
    errors.fill(0);
    gradient.fill(0);
    for (let at = 0; at < batch.length; at++) {
      const outputErrors = this.outputErrors(at, batch[at]);
      for (let index = 0; index < outputErrors.length; index++) {
        const error = (outputErrors[index] * this.examples.weights[batch[at]]) / BATCH;
        const cell = index * (units + 1);
        gradient[cell + units] += error;
        for (let unit = 0, first = (at + 1) * paddedUnits; unit < units; unit++) {
          const sum = sums[first + unit];
          const passed = error * Number(sum > 0);
          gradient[cell + unit] += passed * sum;
          errors[first + unit] += passed * values[cell + unit];
          errors[unit] += passed * values[cell + unit];
        }
      }
    }
    multiply(this.transposed, errors, paddedUnits, hidden.gradient);
    hidden.step(rate, decay);
    output.step(rate, decay);
  }

  /** Fills `sums`, and returns the rows that it read. */
  private forward(batch: Int32Array): SparseMatrix {
    const { sums, paddedUnits } = this;
    const { matrix } = this.examples;
    const rows = selectRows(matrix, [matrix.rowCount - 1, ...batch]);
    multiply(rows, this.hidden.values, paddedUnits, sums);
    for (let row = 1; row < rows.rowCount; row++)
      for (let unit = 0; unit < paddedUnits; unit++) sums[row * paddedUnits + unit] += sums[unit];
    return rows;
  }

  private transpose({ rowCount, starts, ends, columns, values }: SparseMatrix): void {
    const { ends: next, columns: rows, values: moved } = this.transposed;
    next.set(this.transposed.starts);
    for (let row = 0; row < rowCount; row++) {
      for (let at = starts[row], end = ends[row]; at < end; at++) {
        const place = next[columns[at]]++;
        rows[place] = row;
        moved[place] = values[at];
      }
    }
  }

  /** The loss's slope at each output, for the row at this place in the batch. */
  private outputErrors(at: number, row: number): number[] {
    const { targets, numeric } = this.examples;
    const outputs = outputsFrom(this.output.values, this.sums, (at + 1) * this.paddedUnits, this.units);
    if (numeric) return [outputs[0] - targets[row]];
    const errors = softmax(outputs);
    errors[targets[row]] -= 1;
    return errors;
  }
}
