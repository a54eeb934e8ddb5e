import { dot, type Vector } from './vectors.ts';

// More rows than these say little more about how the vectors vary.
const SAMPLE = 12_000;
const LEVERAGE_SAMPLE = 100;

/** Ridge regression on fixed vectors, for any targets: w = (ZᵀZ + λI)⁻¹ Zᵀy, through the Cholesky factor L. */
export class Ridge {
  /** The rows of L. */
  readonly #factor: Vector[] = [];

  constructor(vectors: readonly Vector[], penalty: number, sampleSize = SAMPLE) {
    const stride = Math.ceil(vectors.length / sampleSize);
    const sample = vectors.filter((_, at) => at % stride === 0);
    const dimensions = Array.from(vectors[0], () => new Float32Array(sample.length));
    for (const [row, vector] of sample.entries())
      for (let at = 0; at < vector.length; at++) dimensions[at][row] = vector[at];

    const scale = vectors.length / sample.length;
    for (const [row, dimension] of dimensions.entries()) {
      const entries = new Float32Array(row + 1);
      for (let at = 0; at < row; at++) {
        const earlier = this.#factor[at];
        entries[at] = (scale * dot(dimension, dimensions[at]) - dot(entries, earlier, at)) / earlier[at];
      }
      entries[row] = Math.sqrt(Math.max(penalty, scale * dot(dimension, dimension) + penalty - dot(entries, entries)));
      this.#factor.push(entries);
    }
  }

  /** The weights w for targets y, given their sum Zᵀy. */
  solve(sum: Vector): Vector {
    return this.#backward(this.#forward(sum));
  }

  /**
   * The share of a vector's own target in its fitted value. It varies little between vectors of one length, so a mean
   * serves.
   */
  meanLeverage(vectors: readonly Vector[]): number {
    const whitened = vectors.slice(0, LEVERAGE_SAMPLE).map((vector) => this.#forward(vector));
    return whitened.reduce((sum, each) => sum + dot(each, each), 0) / whitened.length;
  }

  #forward(values: Vector): Vector {
    const solved = new Float32Array(values.length);
    for (let row = 0; row < solved.length; row++)
      solved[row] = (values[row] - dot(this.#factor[row], solved, row)) / this.#factor[row][row];
    return solved;
  }

  #backward(values: Vector): Vector {
    for (let row = values.length - 1; row >= 0; row--) {
      const entries = this.#factor[row];
      values[row] /= entries[row];
      for (let at = 0; at < row; at++) values[at] -= values[row] * entries[at];
    }
    return values;
  }
}
