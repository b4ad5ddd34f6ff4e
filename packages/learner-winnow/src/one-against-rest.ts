import type { OnlineScorer, ScoreParts, SparseVector } from '@stylome/core';
import { Machine, type MachineState, type Rule } from './machine.js';

export type WinnowState = { readonly classCount: number; readonly machines: readonly MachineState[] };

/** One machine serves two classes. From a third on, each class has its own. */
export class OneAgainstRest implements OnlineScorer {
  private readonly rule: Rule;
  private readonly machines: Machine[];
  private classCount: number;

  constructor(rule: Rule, state?: WinnowState) {
    this.rule = rule;
    this.machines = state?.machines.map((machine) => new Machine(rule, machine)) ?? [new Machine(rule)];
    this.classCount = state?.classCount ?? 0;
  }

  score(vector: SparseVector): number[] {
    if (this.classCount > 2) return this.machines.map((machine) => machine.score(vector));
    const score = this.machines[0].score(vector);
    return this.classCount === 2 ? [score, -score] : [score];
  }

  explain(vector: SparseVector, output: number): ScoreParts {
    if (output < this.machines.length) return this.machines[output].explain(vector);
    const { intercept, parts } = this.machines[0].explain(vector);
    return { intercept: -intercept, parts: parts.map((part) => -part) };
  }

  learn(vector: SparseVector, label: number, weight: number): void {
    const { machines } = this;
    this.classCount = Math.max(this.classCount, label + 1);
    while (this.classCount > 2 && machines.length < this.classCount) {
      machines.push(machines.length === 1 ? machines[0].mirror() : new Machine(this.rule));
    }
    for (let own = 0; own < machines.length; own++) machines[own].learn(vector, own === label, weight);
  }

  state(): WinnowState {
    return { classCount: this.classCount, machines: this.machines.map((machine) => machine.state()) };
  }
}
