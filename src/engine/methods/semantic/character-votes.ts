import type { FeatureMatrix } from '../linear/feature-matrix.ts';
import { addRow, sumOf, type Table } from './shares.ts';

// The weight that every feature has before any text holds it, spread evenly over the categories.
const SMOOTHING = 0.1;

/** A text's features with their TF-IDF values, scaled so that the whole text has length 1. */
interface Features {
  ids: Int32Array;
  values: Float32Array;
}

/** Passes categories between texts through the characters and pairs that they share. */
export class CharacterVotes {
  readonly #texts: Features[];
  #featureCount = 0;

  constructor(matrix: FeatureMatrix, rows: number) {
    const holders = new Int32Array(matrix.keys.length);
    for (let index = 0; index < rows; index++) {
      const { ids, start, end } = matrix.row(index);
      for (let at = start; at < end; at++) holders[ids[at]]++;
    }
    // A feature that only one text holds links no texts, and is dropped.
    const numbers = holders.map((held) => (held > 1 ? this.#featureCount++ : -1));
    const rarities = new Float32Array(holders).map((held) => 1 + Math.log((rows + 1) / (held + 1)));
    this.#texts = Array.from({ length: rows }, (_, index) => {
      const { ids, counts, start, end } = matrix.row(index);
      const shared = new Int32Array(end - start);
      const values = new Float32Array(end - start);
      let length = 0;
      let squares = 0;
      for (let at = start; at < end; at++) {
        const value = (1 + Math.log(counts[at])) * rarities[ids[at]];
        squares += value * value;
        shared[length] = numbers[ids[at]];
        values[length] = value;
        if (shared[length] >= 0) length++;
      }
      for (let at = 0; at < length; at++) values[at] /= Math.sqrt(squares);
      return { ids: shared.subarray(0, length), values: values.subarray(0, length) };
    });
  }

  /** For each text from `first` on, a share for each category: the vote of the other texts that have its features. */
  count(shares: Table, first: number): Table {
    const columns = shares[0].length;
    const sums = this.#sumByFeature(shares);
    const voices = voicesOf(sums, columns);
    return this.#texts.slice(first).map(({ ids, values }, row) => {
      const votes = new Float64Array(columns);
      let own = 0;
      for (let at = 0; at < ids.length; at++) {
        const weight = values[at] * voices[ids[at]];
        const from = ids[at] * columns;
        own += weight * values[at];
        for (let column = 0; column < columns; column++) votes[column] += weight * sums[from + column];
      }
      const total = sumOf(addRow(votes, shares[first + row], -own));
      return addRow(new Float64Array(columns), votes, 1 / Math.max(1e-4, total));
    });
  }

  /** A row of `columns` for each feature. */
  #sumByFeature(shares: Table): Float32Array {
    const columns = shares[0].length;
    const sums = new Float32Array(this.#featureCount * columns);
    for (const [row, { ids, values }] of this.#texts.entries()) {
      for (let column = 0; column < columns; column++) {
        const share = shares[row][column];
        if (share === 0) continue;
        for (let at = 0; at < ids.length; at++) sums[ids[at] * columns + column] += share * values[at];
      }
    }
    return sums;
  }
}

/**
 * Each feature's voting weight: its concentration 1 − H/ln K over its total. One spread evenly over the categories has
 * almost none.
 */
function voicesOf(sums: Float32Array, columns: number): Float32Array {
  const floor = SMOOTHING / columns;
  const floorTerm = floor * Math.log(floor);
  const voices = new Float32Array(sums.length / columns);
  for (let id = 0; id < voices.length; id++) {
    let total = SMOOTHING;
    let terms = 0;
    for (let at = id * columns; at < (id + 1) * columns; at++) {
      total += sums[at];
      terms += sums[at] > 0 ? (sums[at] + floor) * Math.log(sums[at] + floor) : floorTerm;
    }
    const entropy = Math.log(total) - terms / total;
    voices[id] = Math.max(1e-3, 1 - entropy / Math.log(columns)) / total;
  }
  return voices;
}
