import {
  ABSENT_SCORE,
  InputError,
  marginBehind,
  type Outputs,
  type ScoreParts,
  type Scorer,
  type SparseVector,
  type State,
  scoresFromMargins,
} from '@stylome/core';

const MAX_NUMBERS = 2 ** 28;

export type Line = { readonly weights: Float32Array; readonly intercept: number };

/** A line for each margin. */
type LinearModel = { readonly outputs: Outputs; readonly lines: readonly Line[] };

/** Refuses a model of more than 1 GB. */
export function assertRoom(classCount: number, columnCount: number, numbersEach = 1): void {
  if (classCount * columnCount * numbersEach <= MAX_NUMBERS) return;
  throw new InputError(
    `A linear model of ${classCount} classes and ${columnCount} features would take more than 1 GB. ` +
      "Lower the vocabulary's capacity, or choose a label with fewer classes.",
  );
}

/** The line times `factor`, plus `offset`. It reuses the weights. */
export function rescaled({ weights, intercept }: Line, factor: number, offset: number): Line {
  for (let column = 0; column < weights.length; column++) weights[column] *= factor;
  return { weights, intercept: intercept * factor + offset };
}

function marginOf({ weights, intercept }: Line, { columns, values, start, end }: SparseVector): number {
  let margin = intercept;
  for (let at = start; at < end; at++)
    if (columns[at] < weights.length) margin += weights[columns[at]] * values[at];
  return margin;
}

export function linearScorer(model: LinearModel): Scorer {
  const { outputs, lines } = model;
  return {
    score: (vector) =>
      scoresFromMargins(
        outputs,
        lines.map((line) => marginOf(line, vector)),
      ),
    state: () => model,
    explain({ columns, values, start, end }, output): ScoreParts {
      const parts = new Float64Array(end - start);
      const source = marginBehind(outputs, output);
      if (!source) return { intercept: ABSENT_SCORE, parts };
      const [margin, factor] = source;
      const { weights, intercept } = lines[margin];
      for (let at = start; at < end; at++)
        parts[at - start] = factor * (weights[columns[at]] ?? 0) * values[at];
      return { intercept: factor * intercept, parts };
    },
    importances() {
      const sizes = new Float64Array(lines[0].weights.length);
      for (const { weights } of lines)
        for (let column = 0; column < sizes.length; column++) sizes[column] += Math.abs(weights[column]);
      return sizes;
    },
  };
}

export function restoreLinear(state: State): Scorer {
  return linearScorer(state as LinearModel);
}
