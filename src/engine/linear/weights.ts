import { withRoom } from '../typed-arrays.ts';
import { type FeatureRow, MAX_COUNT } from './vocabulary.ts';

/** Every score starts here, so a new category says no to everything and unknown text fits nothing. */
export const BIAS = -1;

export const DAMPED_COUNT = Float32Array.from({ length: MAX_COUNT + 1 }, (_, count) => count && 1 + Math.log(count));

// The loaded row: where each feature's weights begin, and its value. Padded with zeros to a multiple of four.
let rowOffsets = new Int32Array(1024);
let rowValues = new Float32Array(1024);
let rowLength = 0;

/**
 * The weights of one-against-rest classifiers, and the scales that turn counts into feature values.
 * Layout: one row a feature and one column a category, so that a feature's weights share a cache line.
 */
export class Weights {
  columns: number;
  cells: Float32Array;
  scales: Float32Array;
  /** The scale of a feature that no training document held. */
  readonly unknownScale: number;

  constructor(columns: number, scales: Float32Array, unknownScale: number, cells?: Float32Array) {
    this.columns = columns;
    this.scales = scales;
    this.unknownScale = unknownScale;
    this.cells = cells ?? new Float32Array(scales.length * columns);
  }

  /**
   * Makes `row`, less its features from `limit` up, the x that `score` and `add` use, and returns 1/‖x‖.
   * Unknown features count in the length, so that a text which is mostly unknown scores low.
   */
  load({ ids, counts, start, end, unknown }: FeatureRow, limit: number = this.scales.length): number {
    rowOffsets = withRoom(rowOffsets, end - start + 4);
    rowValues = withRoom(rowValues, end - start + 4);
    const offsets = rowOffsets;
    const values = rowValues;
    const { scales, columns } = this;
    let squares = unknown * this.unknownScale * this.unknownScale;
    let length = 0;
    for (let at = start; at < end; at++) {
      const id = ids[at];
      if (id >= limit) continue;
      const value = DAMPED_COUNT[counts[at]] * scales[id];
      squares += value * value;
      offsets[length] = id * columns;
      values[length++] = value;
    }
    for (; length % 4 !== 0; length++) {
      offsets[length] = 0;
      values[length] = 0;
    }
    rowLength = length;
    return squares > 0 ? 1 / Math.sqrt(squares) : 0;
  }

  /** Writes factor · w·x + BIAS for every column. */
  score(factor: number, scores: Float64Array): void {
    const { cells, columns } = this;
    const offsets = rowOffsets;
    const values = rowValues;
    for (let column = 0; column < columns; column++) scores[column] = 0;
    // Four features at a time quarters the traffic to `scores`.
    for (let at = 0, length = rowLength; at < length; at += 4) {
      const a = offsets[at];
      const b = offsets[at + 1];
      const c = offsets[at + 2];
      const d = offsets[at + 3];
      const valueA = values[at];
      const valueB = values[at + 1];
      const valueC = values[at + 2];
      const valueD = values[at + 3];
      for (let column = 0; column < columns; column++) {
        scores[column] +=
          cells[(a + column) | 0] * valueA +
          cells[(b + column) | 0] * valueB +
          (cells[(c + column) | 0] * valueC + cells[(d + column) | 0] * valueD);
      }
    }
    for (let column = 0; column < columns; column++) scores[column] = scores[column] * factor + BIAS;
  }

  /** w += step · x, in one column. */
  add(column: number, step: number): void {
    const cells = this.cells;
    const offsets = rowOffsets;
    const values = rowValues;
    for (let at = 0, length = rowLength; at < length; at++) cells[(offsets[at] + column) | 0] += step * values[at];
  }

  /** Makes room for more features, whose weights start at zero. */
  grow(features: number): void {
    this.scales = withRoom(this.scales, features);
    this.cells = withRoom(this.cells, this.scales.length * this.columns);
  }

  /** Keeps the first `features` rows, and adds columns of zeros. */
  widen(features: number, columns: number): void {
    const cells = new Float32Array(features * columns);
    for (let row = 0; row < features; row++) {
      for (let column = 0; column < this.columns; column++)
        cells[row * columns + column] = this.cells[row * this.columns + column];
    }
    Object.assign(this, { cells, columns, scales: this.scales.slice(0, features) });
  }
}
