import type { FeatureMatrix } from './feature-matrix.ts';
import { isCharacterKey } from './vocabulary.ts';
import { Weights } from './weights.ts';

/** A corpus ready to fit: each row's categories are columns below `columns`. */
export interface Problem {
  matrix: FeatureMatrix;
  labels: readonly (readonly number[])[];
  columns: number;
}

const SMOOTHING = 0.5;
const MIN_CONCENTRATION = 1e-3;

/** A character says less than a pair does, and occurs in both of its pairs. */
export const kindScale = (key: number): number => (isCharacterKey(key) ? 0.75 : 1);

/**
 * Zero weights whose scales are √(idf · concentration) over the given rows, with each feature's document count.
 * Concentration is 1 − H/ln K for the feature's smoothed, size-corrected spread over the K categories.
 */
export function scaleFeatures(problem: Problem, rows: readonly number[]): { weights: Weights; support: Int32Array } {
  const { keys } = problem.matrix;
  const { support, spread, sizes } = countFeatures(problem, rows);
  const groups = sizes.length;
  const present = Math.max(2, sizes.filter((size) => size > 0).length);
  const meanSize = sizes.reduce((sum, size) => sum + size) / present;
  const corrections = sizes.map((size) => (size > 0 ? meanSize / size : 0));
  const floor = SMOOTHING / present;
  const floorTerm = floor * Math.log(floor);

  // `sum` is Σp and `terms` is Σ p·ln p over the `seen` categories that hold the feature.
  const scaleOf = (documents: number, seen: number, sum: number, terms: number): number => {
    const total = sum + (present - seen) * floor;
    const entropy = Math.log(total) - (terms + (present - seen) * floorTerm) / total;
    const concentration = Math.max(MIN_CONCENTRATION, 1 - entropy / Math.log(present));
    return Math.sqrt((Math.log((rows.length + 1) / (documents + 1)) + 1) * concentration);
  };
  const unknownScale = scaleOf(1, 1, 1 + floor, (1 + floor) * Math.log(1 + floor));

  const scales = new Float32Array(keys.length);
  for (let id = 0; id < keys.length; id++) {
    let seen = 0;
    let sum = 0;
    let terms = 0;
    for (let group = 0; group < groups; group++) {
      const documents = spread[id * groups + group];
      if (documents === 0) continue;
      const share = documents * corrections[group] + floor;
      seen++;
      sum += share;
      terms += share * Math.log(share);
    }
    scales[id] = seen === 0 ? unknownScale : scaleOf(support[id], seen, sum, terms) * kindScale(keys[id]);
  }
  return { weights: new Weights(problem.columns, scales, unknownScale), support };
}

/** Documents with no category form one more group, after the categories. */
function countFeatures(
  { matrix, labels, columns }: Problem,
  rows: readonly number[],
): { support: Int32Array; spread: Int32Array; sizes: Float64Array } {
  const groups = columns + 1;
  const offTopic = [columns];
  const support = new Int32Array(matrix.keys.length);
  const spread = new Int32Array(matrix.keys.length * groups);
  const sizes = new Float64Array(groups);
  for (const index of rows) {
    const { ids, start, end } = matrix.row(index);
    for (let at = start; at < end; at++) support[ids[at]]++;
    for (const group of labels[index].length > 0 ? labels[index] : offTopic) {
      sizes[group] += end - start;
      for (let at = start; at < end; at++) spread[ids[at] * groups + group]++;
    }
  }
  return { support, spread, sizes };
}
