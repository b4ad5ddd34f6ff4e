const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;

/** Weights that learn by Adam with decoupled weight decay (Kingma and Ba 2015; Loshchilov and Hutter 2019). */
export class AdamWeights {
  readonly values: Float64Array;
  readonly gradient: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private steps = 0;

  constructor(values: Float64Array) {
    this.values = values;
    this.gradient = new Float64Array(values.length);
    this.means = new Float64Array(values.length);
    this.squares = new Float64Array(values.length);
  }

  step(rate: number, decay: number): void {
    const { values, gradient, means, squares } = this;
    this.steps++;
    const size = (rate * Math.sqrt(1 - SQUARE_DECAY ** this.steps)) / (1 - MEAN_DECAY ** this.steps);
    const kept = 1 - rate * decay;
    for (let at = 0; at < values.length; at++) {
      const slope = gradient[at];
      const mean = (means[at] = MEAN_DECAY * means[at] + (1 - MEAN_DECAY) * slope);
      const square = (squares[at] = SQUARE_DECAY * squares[at] + (1 - SQUARE_DECAY) * slope * slope);
      values[at] = kept * values[at] - (size * mean) / (Math.sqrt(square) + 1e-8);
    }
  }
}
