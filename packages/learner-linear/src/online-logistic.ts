import {
  ABSENT_SCORE,
  marginBehind,
  type OnlineLearner,
  type OnlineScorer,
  type Outputs,
  type ScoreParts,
  type SparseVector,
  scoresFromMargins,
} from '@stylome/core';
import { z } from 'zod';
import { assertRoom } from './linear-scorer.js';
import { type MachineState, OnlineMachine, STRIDE } from './online-machine.js';

/** The newest class comes first, so that the oldest one's machine also serves the second. */
type OnlineState = { readonly outputs: Outputs; readonly machines: readonly MachineState[] };

class OnlineLogistic implements OnlineScorer {
  private outputs: Outputs;
  private readonly machines: OnlineMachine[];
  private readonly rate: number;

  constructor({ outputs, machines }: OnlineState, rate: number) {
    this.outputs = outputs;
    this.machines = machines.map((state) => new OnlineMachine(state));
    this.rate = rate;
  }

  score(vector: SparseVector): number[] {
    if (this.machines.length === 0) return [];
    const margins = this.machines.map((machine) => {
      const { intercept, scale, product } = machine.terms(vector);
      return intercept + scale * product;
    });
    return scoresFromMargins(this.outputs, margins);
  }

  learn(vector: SparseVector, label: number, weight: number): void {
    if (!this.outputs.classes.includes(label)) this.addClass(label);
    const { machines, outputs } = this;
    const skipped = outputs.classes.length - machines.length;
    for (let index = 0; index < machines.length; index++) {
      machines[index].learn(vector, Number(outputs.classes[index + skipped] === label), weight, this.rate);
      assertRoom(machines.length, machines[index].columnCount, STRIDE);
    }
  }

  explain(vector: SparseVector, output: number): ScoreParts {
    const { columns, values, start, end } = vector;
    const parts = new Float64Array(end - start);
    const source = marginBehind(this.outputs, output);
    if (!source) return { intercept: ABSENT_SCORE, parts };
    const [margin, factor] = source;
    const machine = this.machines[margin];
    const { intercept, scale } = machine.terms(vector);
    for (let at = start; at < end; at++)
      parts[at - start] = factor * scale * machine.weightOf(columns[at]) * Math.sqrt(values[at]);
    return { intercept: factor * intercept, parts };
  }

  importances(): Float64Array {
    const sizes = new Float64Array(Math.max(0, ...this.machines.map(({ columnCount }) => columnCount)));
    for (const machine of this.machines)
      for (let column = 0; column < sizes.length; column++)
        sizes[column] += Math.abs(machine.weightOf(column));
    return sizes;
  }

  state(): OnlineState {
    return { outputs: this.outputs, machines: this.machines.map((machine) => machine.state()) };
  }

  private addClass(label: number): void {
    const { classCount, classes } = this.outputs;
    if (classes.length === 2) this.machines.unshift(this.machines[0].mirrored());
    if (classes.length !== 1) this.machines.unshift(new OnlineMachine());
    this.outputs = { classCount: Math.max(classCount, label + 1), classes: [label, ...classes] };
  }
}

export const onlineLogistic: OnlineLearner<{ rate: number }> = {
  id: 'online-logistic',
  description: 'One-pass logistic regression on raw counts, which balances the classes itself',
  needsNonNegative: true,
  options: z.strictObject({
    rate: z
      .number()
      .positive()
      .max(100)
      .default(0.2)
      .describe("The size of a weight's first step; later steps shrink"),
  }),
  start: ({ rate }) => new OnlineLogistic({ outputs: { classCount: 0, classes: [] }, machines: [] }, rate),
  restore: (state, { rate }) => new OnlineLogistic(state as OnlineState, rate),
};
