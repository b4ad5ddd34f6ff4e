/** A convex loss on one row's score. Its slope changes by at most 1 for a unit of score. */
export interface Loss {
  slope(row: number, score: number): number;
  /** The slope at the score `s` that solves s = start − reach · slope(s): the loss's proximal step. */
  settledSlope(row: number, start: number, reach: number): number;
}

/** Half the squared distance from the score to a row's band: squared hinge, squared error or a tube. */
export class BandLoss implements Loss {
  private readonly lows: Float64Array;
  private readonly highs: Float64Array;

  constructor(lows: Float64Array, highs: Float64Array) {
    this.lows = lows;
    this.highs = highs;
  }

  slope(row: number, score: number): number {
    return score - Math.min(this.highs[row], Math.max(this.lows[row], score));
  }

  settledSlope(row: number, start: number, reach: number): number {
    return this.slope(row, start) / (1 + reach);
  }
}

/** log(1 + exp(−2 · sign · score)): a score is half the log-odds, as it roughly is under a band loss. */
export class LogisticLoss implements Loss {
  private readonly signs: Float64Array;

  constructor(signs: Float64Array) {
    this.signs = signs;
  }

  slope(row: number, score: number): number {
    const sign = this.signs[row];
    return (-2 * sign) / (1 + Math.exp(2 * sign * score));
  }

  settledSlope(row: number, start: number, reach: number): number {
    // The equation's one inflection is at 0, so Newton's method from there never overshoots.
    let score = 0;
    for (let step = Infinity; Math.abs(step) > 1e-4; score -= step) {
      const slope = this.slope(row, score);
      const size = Math.abs(slope);
      step = (score - start + reach * slope) / (1 + reach * size * (2 - size));
    }
    return this.slope(row, score);
  }
}
