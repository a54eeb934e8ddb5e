import { seededRandom, shuffle } from '../random.ts';
import { dualStep, type Slack } from './dual-step.ts';
import { type Problem, scaleFeatures } from './scales.ts';
import type { Weights } from './weights.ts';

export interface Svm {
  weights: Weights;
  support: Int32Array;
  /** α·y, a row for each row of the matrix. */
  alphas: Float32Array;
  /** 1/‖x‖ for each row. */
  factors: Float32Array;
}

// C is 4 for a document's own categories and 1 for the rest, which outnumber them.
const SLACK: Slack = { own: 0.125, other: 0.5 };
const PASSES = 3;

/** Fits one-against-rest squared-hinge SVMs to the given rows, in an order that depends only on theirs. */
export function fitSvm(problem: Problem, rows: readonly number[], passes: number = PASSES): Svm {
  const { matrix, labels, columns } = problem;
  const { weights, support } = scaleFeatures(problem, rows);
  const alphas = new Float32Array(labels.length * columns);
  const factors = new Float32Array(labels.length);
  const order = [...rows];
  const random = seededRandom(1);
  for (let pass = 0; pass < passes; pass++) {
    for (const index of shuffle(order, random)) {
      factors[index] = weights.load(matrix.row(index));
      dualStep(weights, factors[index], labels[index], alphas, index * columns, SLACK);
    }
  }
  return { weights, support, alphas, factors };
}

export function scoreRow({ matrix, columns }: Problem, weights: Weights, index: number): Float64Array {
  const scores = new Float64Array(columns);
  weights.score(weights.load(matrix.row(index)), scores);
  return scores;
}
