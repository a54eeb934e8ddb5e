import { largest } from '../../evaluation/calibration.ts';
import { addTo, type Vector } from './vectors.ts';

/** A row for each text, and a column for each category. */
export type Table = Float64Array[];

// Smaller odds against the best are dropped, which saves most of the work where there are many categories.
const LEAST_ODDS = 0.02;

export function addRow(sum: Float64Array, row: Float64Array, factor: number): Float64Array {
  for (let at = 0; at < sum.length; at++) sum[at] += factor * row[at];
  return sum;
}

export function sumOf(row: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < row.length; at++) sum += row[at];
  return sum;
}

/** The tables' weighted sum, after each is scaled so that its rows spread by 1 about their means. */
export function mix(...parts: [table: Table, weight: number][]): Table {
  const mixed = parts[0][0].map(({ length }) => new Float64Array(length));
  for (const [table, weight] of parts) {
    let squares = 0;
    for (const row of table) {
      const middle = sumOf(row) / row.length;
      for (let at = 0; at < row.length; at++) squares += (row[at] - middle) ** 2 / row.length;
    }
    const factor = weight / (Math.sqrt(squares / table.length) || 1);
    for (const [at, row] of table.entries()) addRow(mixed[at], row, factor);
  }
  return mixed;
}

/** Turns scores, in place, into shares that sum to 1. */
export function toShares(scores: Float64Array): Float64Array {
  const best = largest(scores);
  for (let at = 0; at < scores.length; at++) {
    const odds = Math.exp(scores[at] - best);
    scores[at] = odds < LEAST_ODDS ? 0 : odds;
  }
  const total = sumOf(scores);
  for (let at = 0; at < scores.length; at++) scores[at] /= total;
  return scores;
}

export function sharesOf(own: readonly number[], columns: number, weight = 1): Float64Array {
  const shares = new Float64Array(columns);
  for (const column of own) shares[column] = weight;
  return shares;
}

/** Brings the categories' totals towards equal: wholly at a `power` of 1, and not at all at 0. */
export function evenOut(shares: Table, power: number): Table {
  const totals = shares.reduce((sum, row) => addRow(sum, row, 1), new Float64Array(shares[0].length));
  const usual = sumOf(totals) / totals.length;
  const factors = totals.map((total) => (total > 0 ? (usual / total) ** power : 0));
  return shares.map((row) => {
    const evened = row.slice();
    for (let at = 0; at < row.length; at++) evened[at] *= factors[at];
    return evened;
  });
}

/** For each column, the sum of the vectors by their shares in it. */
export function sumByColumn(vectors: readonly Vector[], shares: Table): Vector[] {
  const sums = Array.from(shares[0], () => new Float32Array(vectors[0].length));
  for (const [row, vector] of vectors.entries()) {
    for (let column = 0; column < sums.length; column++)
      if (shares[row][column] !== 0) addTo(sums[column], vector, shares[row][column]);
  }
  return sums;
}
