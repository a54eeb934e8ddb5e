/**
 * log P(d|c), arranged so that a term costs only the categories that hold it:
 * baseline(c) + Σ weight(t) · (unseen(c) + lift(t, c)) over the document's features.
 */
export interface Likelihood {
  /** How much log P(c) counts. */
  priorWeight: number;
  /** W_t, for a term that occurs once in the document. */
  weight(term: number): number;
  /** What multiplies it when the term occurs `count` times. */
  repetition(count: number): number;
  /** What a feature scores in a category that has never held it. */
  unseen(category: number): number;
  /** How much more it scores, given its counts in the category. */
  lift(category: number, documents: number, occurrences: number): number;
  /** The part that does not depend on which features occur. `mass` is the sum of their weights. */
  baseline(category: number, mass: number): number;
  /** What to divide the logits by, so that one temperature suits short and long documents. */
  scale(mass: number): number;
}

/** Terms repeat each other's evidence, so certainty grows more slowly than length. */
export const dampedLength = (mass: number): number => mass ** 0.75;

const GRID = 2 ** 40;

/** Rounds to a grid on which sums below 8,192 are exact, and so the same in any order. */
export const summable = (value: number): number => Math.round(value * GRID) / GRID;
