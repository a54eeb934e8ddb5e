import { addTo, dot, type Vector } from './vectors.ts';

const PENALTY = 2;
// More rows than these say little more about how the vectors vary.
const SAMPLE = 4000;

/** Ridge regression on fixed vectors, for any targets: w = (ZᵀZ + λI)⁻¹ Zᵀy, through the Cholesky factor L. */
export class Ridge {
  readonly #vectors: readonly Vector[];
  /** The rows of L. */
  readonly #factor: Vector[] = [];

  constructor(vectors: readonly Vector[]) {
    this.#vectors = vectors;
    const stride = Math.ceil(vectors.length / SAMPLE);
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
      entries[row] = Math.sqrt(Math.max(PENALTY, scale * dot(dimension, dimension) + PENALTY - dot(entries, entries)));
      this.#factor.push(entries);
    }
  }

  /** A weight vector for each column. `targets` has a row for each vector. */
  fit(targets: readonly Float64Array[]): Vector[] {
    const columns = targets[0].length;
    const sums = Array.from({ length: columns }, () => new Float32Array(this.#factor.length));
    for (const [row, vector] of this.#vectors.entries()) {
      for (let column = 0; column < columns; column++)
        if (targets[row][column] !== 0) addTo(sums[column], vector, targets[row][column]);
    }
    return sums.map((sum) => this.#backward(this.#forward(sum)));
  }

  /** How much of a vector's own target comes back in its fitted value. */
  leverage(vector: Vector): number {
    const whitened = this.#forward(vector);
    return dot(whitened, whitened);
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
