import { ABSENT_SCORE, rowOf } from '@stylome/core';

/** Scores each class by how near a vector is to the class's mean. `means` is all that a model file holds. */
function scorer(means) {
  const halfSquares = means.map((mean) => mean?.reduce((total, value) => total + (value * value) / 2, 0));
  return {
    score({ columns, values, start, end }) {
      const scores = means.map((mean, label) => {
        if (!mean) return undefined;
        let score = -halfSquares[label];
        // A column that training never had counts for nothing.
        for (let entry = start; entry < end; entry++) score += values[entry] * (mean[columns[entry]] ?? 0);
        return score;
      });
      const best = Math.max(...scores.filter((score) => score !== undefined));
      return scores.map((score) => (score === undefined ? ABSENT_SCORE : score - best));
    },
    state: () => means,
  };
}

/** @type {import('@stylome/core').BatchLearner} */
const learner = {
  id: '__ID__',
  description: 'The class with the nearest mean',
  fit({ matrix, targets, weights, classCount }) {
    const sums = Array.from({ length: classCount }, () => new Float64Array(matrix.columnCount));
    const totals = new Float64Array(classCount);
    for (let row = 0; row < matrix.rowCount; row++) {
      const { columns, values, start, end } = rowOf(matrix, row);
      for (let entry = start; entry < end; entry++)
        sums[targets[row]][columns[entry]] += weights[row] * values[entry];
      totals[targets[row]] += weights[row];
    }
    // A class may have no rows in a fold.
    return scorer(
      sums.map((sum, label) => (totals[label] > 0 ? sum.map((value) => value / totals[label]) : null)),
    );
  },
  restore: scorer,
};

export default { name: '__PACKAGE__', contract: 1, learners: [learner] };
