import { InputError, type ScoreParts, type SparseVector, withCapacity } from '@stylome/core';

export interface Rule {
  readonly alpha: number;
  readonly beta: number;
  readonly threshold: number;
  readonly margin: number;
  readonly voting: boolean;
  readonly initialPositive: number;
  /** 0 for plain Winnow, which has one weight vector. */
  readonly initialNegative: number;
  /** Whether an update also multiplies by 1 ± x, as Modified Balanced Winnow's does. */
  readonly byValue: boolean;
}

export type MachineState = {
  readonly weights: Float64Array;
  readonly votes: Float64Array;
  readonly survived: number;
  /** −1 if the machine's own class is on its negative side. */
  readonly side: number;
};

const LARGEST = 2 ** 200;
const SMALLEST = 2 ** -200;

function bounded(weight: number): number {
  return weight > LARGEST ? LARGEST : weight < SMALLEST ? SMALLEST : weight;
}

/** The branch also keeps V8 from moving the power into the loop that uses it. */
function weighted(rate: number, weight: number): number {
  return weight === 1 ? rate : rate ** weight;
}

/** Where a column's pair of numbers starts. The bias has the first pair. */
function pairOf(column: number): number {
  return (column + 1) << 1;
}

function weightAt(weights: Float64Array, votes: Float64Array, pair: number, perSurvival: number): number {
  const current = weights[pair] - weights[pair | 1];
  return perSurvival === 0 ? current : current - votes[pair >> 1] * perSurvival;
}

/** One class against the rest (Carvalho and Cohen 2006). */
export class Machine {
  private readonly rule: Rule;
  /** For each feature, u and v. A u of 0 marks a feature that has not been learned. */
  private weights: Float64Array;
  /**
   * For each feature, the sum of its changes, each times the survivals before it. The voted weight is then
   * u − v − votes / survived (Daumé's averaging), so only the features in an update are touched.
   */
  private votes: Float64Array;
  /** The examples that all hypotheses so far have got right. */
  private survived: number;
  private readonly side: number;
  /** How much of `weights` is in use. */
  private used: number;

  constructor(rule: Rule, state?: MachineState) {
    this.rule = rule;
    this.weights = state?.weights.slice() ?? Float64Array.of(rule.initialPositive, rule.initialNegative);
    this.votes = state?.votes.slice() ?? new Float64Array(rule.voting ? 1 : 0);
    this.survived = state?.survived ?? 0;
    this.side = state?.side ?? 1;
    this.used = this.weights.length;
  }

  /** Unknown features are dropped before the bias is added and the vector normalised. */
  score({ columns, values, start, end }: SparseVector): number {
    const { weights, votes, used } = this;
    const perSurvival = this.perSurvival();
    let total = 1;
    let product = weightAt(this.weights, this.votes, 0, perSurvival);
    for (let entry = start; entry < end; entry++) {
      const pair = pairOf(columns[entry]);
      if (pair >= used || weights[pair] === 0) continue;
      total += values[entry];
      product += values[entry] * weightAt(weights, votes, pair, perSurvival);
    }
    return this.side * (product / total - this.rule.threshold);
  }

  explain({ columns, values, start, end }: SparseVector): ScoreParts {
    const perSurvival = this.perSurvival();
    const parts = new Float64Array(end - start);
    let total = 1;
    for (let entry = start; entry < end; entry++) {
      const pair = pairOf(columns[entry]);
      if (!this.weights[pair]) continue;
      total += values[entry];
      parts[entry - start] = values[entry] * weightAt(this.weights, this.votes, pair, perSurvival);
    }
    return {
      intercept:
        this.side * (weightAt(this.weights, this.votes, 0, perSurvival) / total - this.rule.threshold),
      parts: parts.map((part) => (this.side * part) / total),
    };
  }

  learn(vector: SparseVector, isOwnClass: boolean, weight: number): void {
    const { columns, values, start, end } = vector;
    const { rule } = this;
    let { weights, used } = this;
    let total = 1;
    let product = weights[0] - weights[1];
    for (let entry = start; entry < end; entry++) {
      const pair = pairOf(columns[entry]);
      if (pair >= used || weights[pair] === 0) {
        weights = this.introduce(pair);
        used = this.used;
      }
      total += values[entry];
      product += values[entry] * (weights[pair] - weights[pair | 1]);
    }
    const sign = isOwnClass ? this.side : -this.side;
    if (sign * (product / total - rule.threshold) > rule.margin) {
      this.survived += weight;
      return;
    }
    // With no other feature the bias has x = 1, and 1 − x would wipe out its weight.
    if (total !== 1 || !rule.byValue) this.update(vector, sign, total, weight);
  }

  /** The machine for the other one of two classes. */
  mirror(): Machine {
    return new Machine(this.rule, { ...this.state(), side: -this.side });
  }

  state(): MachineState {
    const { survived, side, used } = this;
    return { weights: this.weights.slice(0, used), votes: this.votes.slice(0, used / 2), survived, side };
  }

  private perSurvival(): number {
    return this.rule.voting && this.survived > 0 ? 1 / this.survived : 0;
  }

  private introduce(pair: number): Float64Array {
    this.used = Math.max(this.used, pair + 2);
    this.weights = withCapacity(this.weights, this.used);
    if (this.rule.voting) this.votes = withCapacity(this.votes, this.used / 2);
    this.weights[pair] = this.rule.initialPositive;
    this.weights[pair + 1] = this.rule.initialNegative;
    return this.weights;
  }

  private update(
    { columns, values, start, end }: SparseVector,
    sign: number,
    total: number,
    weight: number,
  ): void {
    const { weights, votes, survived } = this;
    const { alpha, beta, byValue, voting, initialNegative } = this.rule;
    const positiveRate = weighted(sign > 0 ? alpha : beta, weight);
    const negativeRate = weighted(sign > 0 ? beta : alpha, weight);
    const perValue = byValue ? sign / total : 0;
    // The entry before the first stands for the bias.
    for (let entry = start - 1; entry < end; entry++) {
      const value = entry < start ? 1 : values[entry];
      if (value === 0) continue;
      if (value < 0)
        throw new InputError('Winnow cannot take negative values. Use --set scale.method=range.');
      const pair = entry < start ? 0 : pairOf(columns[entry]);
      const x = value * perValue;
      const positive = bounded(weights[pair] * positiveRate * (1 + x));
      const negative = initialNegative === 0 ? 0 : bounded(weights[pair + 1] * negativeRate * (1 - x));
      if (voting) votes[pair >> 1] += survived * (positive - negative - (weights[pair] - weights[pair + 1]));
      weights[pair] = positive;
      weights[pair + 1] = negative;
    }
  }
}
