import { describe, expect, it } from 'vitest';
import { matrixFromRows } from './sparse.js';
import { correlationP, correlator, criticalR } from './statistics.js';

describe('correlationP', () => {
  // From SciPy's regularised incomplete beta function.
  it.each([
    [0.5, 3, 0.6666666666666666],
    [0.3, 10, 0.39969146875000017],
    [0.001, 50, 0.9945008500298683],
    [-0.2, 100, 0.04603628646005406],
    [0.6, 556, 1.1542848429969135e-55],
    [0.9, 500, 1.0193140088262093e-181],
    [0.002, 1_000_000, 0.04550031788718317],
    [0.03, 1_000_000, 8.020752173407938e-198],
    [0.999999, 5, 1.200421574884557e-9],
  ])('is exact for r = %d among %d', (r, count, p) => {
    expect(correlationP(r, count) / p).toBeCloseTo(1, 8);
  });

  it('covers the ends of the range, and too few pairs', () => {
    expect([correlationP(0, 20), correlationP(-1, 20), correlationP(1, 2)]).toEqual([1, 0, 1]);
  });

  it('is the inverse of criticalR', () => {
    expect(correlationP(criticalR(0.05, 30), 30)).toBeCloseTo(0.05, 10);
  });
});

describe('correlator', () => {
  const labelled = (rows, targets, authors, classCount = 0) => ({
    matrix: matrixFromRows(rows),
    targets: Float64Array.from(targets),
    authors: Int32Array.from(authors),
    classCount,
  });

  it("averages each author's rows first, and gives a constant 0", () => {
    const rows = [0, 2, 2, 3, 1, 7, 4].map((value) => [value, 0.1]);
    const correlations = correlator(labelled(rows, [1, 1, 3, 2, 4, 4, 4], [0, 0, 1, 2, 3, 3, 3]));
    expect(correlations.count).toBe(4);
    expect([...correlations.against()]).toEqual([expect.closeTo(0.8, 10), 0]);
  });

  it('counts an author once in each of their classes', () => {
    const correlations = correlator(labelled([[1], [5], [1], [5]], [0, 1, 0, 1], [0, 0, 1, 1], 2));
    expect(correlations.count).toBe(4);
    expect([correlations.against(0)[0], correlations.against(1)[0]]).toEqual([-1, 1]);
  });
});
