import type { Problem } from './scales.ts';
import { Weights } from './weights.ts';

const SMOOTHING = 0.03;

/**
 * Multinomial Bayes over the same feature values, as weights centred on zero for each feature.
 * It errs differently from the SVM, so on short texts their sum is more accurate than either.
 */
export function bayesWeights({ matrix, labels, columns }: Problem, rows: readonly number[], like: Weights): Weights {
  const weights = new Weights(columns, like.scales, like.unknownScale);
  const masses = new Float64Array(columns);
  for (const index of rows) {
    const row = matrix.row(index);
    const factor = weights.load(row);
    for (const column of labels[index]) {
      weights.add(column, factor);
      masses[column] += Math.sqrt(row.end - row.start);
    }
  }

  const meanMass = masses.reduce((sum, mass) => sum + mass, 0) / columns;
  const gains = masses.map((mass) => (mass > 0 ? meanMass / mass / SMOOTHING : 0));
  const unit = 1 / Math.max(10, columns);
  const { cells } = weights;
  for (let offset = 0; offset < cells.length; offset += columns) {
    let sum = 0;
    for (let column = 0; column < columns; column++) {
      if (cells[offset + column] === 0) continue;
      cells[offset + column] = unit * Math.log(1 + cells[offset + column] * gains[column]);
      sum += cells[offset + column];
    }
    const mean = sum / columns;
    for (let column = 0; column < columns; column++) cells[offset + column] -= mean;
  }
  return weights;
}
