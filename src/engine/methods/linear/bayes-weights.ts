import { FeatureSums, groupRows, type Problem } from './feature-sums.ts';
import type { Svm } from './svm.ts';
import { byCount } from './vocabulary.ts';
import { dampCount, type Weights } from './weights.ts';

const SMOOTHING = 0.03;
const DAMPED = byCount(dampCount);

/**
 * Adds `share` of a multinomial Bayes model of the same feature values, centred on zero for each feature.
 * It errs differently from the SVM, so on short texts their sum is more accurate than either.
 */
export function addBayesWeights(problem: Problem, rows: readonly number[], svm: Svm, share: number): void {
  const { matrix, columns } = problem;
  const { weights, factors } = svm;
  const groups = groupRows(problem, rows).slice(0, columns);
  const masses = groups.map((members) =>
    members.reduce((sum, index) => sum + Math.sqrt(matrix.knownFeatures(index)), 0),
  );
  const meanMass = masses.reduce((sum, mass) => sum + mass, 0) / columns;
  const unit = share / Math.max(10, columns);

  const added = new Float32Array(matrix.keys.length);
  const values = new FeatureSums(matrix);
  for (const [column, members] of groups.entries()) {
    for (const index of members) values.add(index, DAMPED, factors[index]);
    addColumn(weights, column, values, meanMass / masses[column] / SMOOTHING, unit, added);
    values.clear();
  }
  for (let id = 0; id < added.length; id++) weights.addToEveryColumn(id, -added[id] / columns);
}

function addColumn(
  weights: Weights,
  column: number,
  { sums, held, length }: FeatureSums,
  gain: number,
  unit: number,
  added: Float32Array,
): void {
  for (let at = 0; at < length; at++) {
    const id = held[at];
    const scale = weights.scale(id);
    added[id] += weights.add(id, column, unit * scale * Math.log(1 + gain * scale * sums[id]));
  }
}
