import { FeatureSums, groupRows, type Problem } from './feature-sums.ts';
import { byCount, isCharacterKey } from './vocabulary.ts';
import { Weights } from './weights.ts';

const SMOOTHING = 0.5;
const MIN_CONCENTRATION = 1e-3;
const PRESENCE = byCount(() => 1);

/** A character says less than a pair does, and occurs in both of its pairs. */
export const kindScale = (key: number): number => (isCharacterKey(key) ? 0.75 : 1);

const entropyTerm = (share: number): number => share * Math.log(share);

/**
 * Zero weights whose scales are √(idf · concentration) over the given rows, with each feature's document count.
 * Concentration is 1 − H/ln K for the feature's smoothed, size-corrected spread over the K categories.
 * Documents with no category count as one more.
 */
export function scaleFeatures(problem: Problem, rows: readonly number[]): { weights: Weights; support: Int32Array } {
  const { matrix } = problem;
  const { keys } = matrix;
  const groups = groupRows(problem, rows)
    .map((members) => ({ members, size: members.reduce((sum, index) => sum + matrix.knownFeatures(index), 0) }))
    .filter(({ size }) => size > 0);
  const present = Math.max(2, groups.length);
  const meanSize = groups.reduce((sum, { size }) => sum + size, 0) / present;
  const floor = SMOOTHING / present;
  const floorTerm = entropyTerm(floor);

  // By feature, what the groups that hold it add to Σp and to Σ p·ln p, beyond the floor that every group has.
  const spreads = new Float64Array(2 * keys.length);
  const documents = new FeatureSums(matrix);
  for (const { members, size } of groups) {
    for (const index of members) documents.add(index, PRESENCE, 1);
    addSpread(spreads, documents, meanSize / size, floor);
    documents.clear();
  }

  const scaleOf = (count: number, sum: number, terms: number): number => {
    const total = sum + SMOOTHING;
    const entropy = Math.log(total) - (terms + present * floorTerm) / total;
    const concentration = Math.max(MIN_CONCENTRATION, 1 - entropy / Math.log(present));
    return Math.sqrt((Math.log((rows.length + 1) / (count + 1)) + 1) * concentration);
  };
  const weights = new Weights(problem.columns, scaleOf(1, 1, entropyTerm(1 + floor) - floorTerm));
  const support = countDocuments(problem, rows);
  weights.grow(keys.length);
  for (let id = 0; id < keys.length; id++) {
    const scale =
      support[id] > 0
        ? scaleOf(support[id], spreads[2 * id], spreads[2 * id + 1]) * kindScale(keys[id])
        : weights.unknownScale;
    weights.setScale(id, scale);
  }
  return { weights, support };
}

function addSpread(
  spreads: Float64Array,
  { sums, held, length }: FeatureSums,
  correction: number,
  floor: number,
): void {
  const floorTerm = entropyTerm(floor);
  for (let at = 0; at < length; at++) {
    const id = held[at];
    const share = sums[id] * correction;
    spreads[2 * id] += share;
    spreads[2 * id + 1] += entropyTerm(share + floor) - floorTerm;
  }
}

function countDocuments({ matrix }: Problem, rows: readonly number[]): Int32Array {
  const support = new Int32Array(matrix.keys.length);
  for (const index of rows) {
    const { ids, start, end } = matrix.row(index);
    for (let at = start; at < end; at++) support[ids[at]]++;
  }
  return support;
}
