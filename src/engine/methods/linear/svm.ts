import { seededRandom, shuffle } from '../../random.ts';
import { dualStep, type Slack } from './dual-step.ts';
import type { Problem } from './feature-sums.ts';
import { scaleFeatures } from './scales.ts';
import type { Weights } from './weights.ts';

export interface Svm {
  weights: Weights;
  support: Int32Array;
  /** α·y/‖x‖, a row for each row of the matrix. */
  steps: Float32Array;
  /** 1/‖x‖ for each row. */
  factors: Float32Array;
}

// C is 4 for a document's own categories and 1 for the rest, which outnumber them.
const SLACK: Slack = { own: 0.125, other: 0.5 };
const PASSES = 3;
// Rows are shuffled in runs, which lie together in memory. A corpus is in the order of its hashes, so a run is mixed.
const RUN = 16;

/** Fits one-against-rest squared-hinge SVMs to the given rows, in an order that depends only on theirs. */
export function fitSvm(problem: Problem, rows: readonly number[], passes: number = PASSES): Svm {
  const { matrix, labels, columns } = problem;
  const { weights, support } = scaleFeatures(problem, rows);
  const steps = new Float32Array(labels.length * columns);
  const factors = new Float32Array(labels.length);
  const runs = [...rows.keys()].filter((at) => at % RUN === 0);
  const random = seededRandom(1);
  for (let pass = 0; pass < passes; pass++) {
    for (const first of shuffle(runs, random)) {
      for (const index of rows.slice(first, first + RUN))
        factors[index] = dualStep(weights, matrix.row(index), labels[index], steps, index * columns, SLACK);
    }
  }
  return { weights, support, steps, factors };
}

export function scoreRow({ matrix, columns }: Problem, weights: Weights, index: number): Float64Array {
  weights.score(matrix.row(index));
  return weights.scores.slice(0, columns);
}
