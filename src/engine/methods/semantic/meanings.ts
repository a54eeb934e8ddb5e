import type { Example } from './example.ts';
import { Ridge } from './ridge.ts';
import { evenOut, sharesOf, sumByColumn } from './shares.ts';
import { addTo, mean, unit, type Vector } from './vectors.ts';

/** Each example's categories, as columns. Undefined for one that is not to be learned. */
export type Labels = readonly (readonly number[] | undefined)[];

export const MEANING_PENALTY = 2;
const EVENING = 0.5;
// At this many examples a category, the `FEW` and `MANY` weights count equally.
const FADING_EXAMPLES = 30;
// Regression needs many examples. With few, it does better to ask which category's middle is nearest.
const FEW = { regression: 0.5, middle: 0.6 };
const MANY = { regression: 1.1 };

/** 1 with no examples, falling towards 0 as each category gets more. */
export const fewnessOf = (examples: number, categories: number): number =>
  FADING_EXAMPLES / (FADING_EXAMPLES + examples / categories);

/**
 * For each column, the weights that turn a vector into an addition to the characters' score. They sum to zero over the
 * columns, so the mean score is unchanged. Passing a `ridge` of all the examples saves factorising another.
 */
export function fitMeanings(examples: readonly Example[], labels: Labels, columns: number, ridge?: Ridge): Vector[] {
  const learned = examples.flatMap(({ vector }, row) => (labels[row] ? { vector, own: labels[row] } : []));
  const vectors = learned.map(({ vector }) => vector);
  const targets = evenOut(
    learned.map(({ own }) => sharesOf(own, columns)),
    EVENING,
  );
  const sums = sumByColumn(vectors, targets);
  const solver = ridge ?? new Ridge(vectors, MEANING_PENALTY);
  const fewness = fewnessOf(learned.length, columns);
  const weights = sums.map((sum) => {
    const regression = solver
      .solve(sum)
      .map((weight) => weight * (fewness * FEW.regression + (1 - fewness) * MANY.regression));
    return addTo(regression, unit(sum), fewness * FEW.middle);
  });
  const middle = mean(weights);
  return weights.map((each) => addTo(each, middle, -1));
}
