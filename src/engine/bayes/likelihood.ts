/**
 * log P(d|c), arranged so that a term costs only the categories that hold it:
 * baseline(c) + Σ weight(t) · (unseen(c) + lift(t, c)) over the document's features.
 */
export interface Likelihood {
  /** W_t, for a term that occurs `count` times in the document. */
  weight(term: number, count: number): number;
  /** What a feature scores in a category that has never held it. */
  unseen(category: number): number;
  /** How much more it scores, given its counts in the category. */
  lift(category: number, documents: number, occurrences: number): number;
  /** The part that does not depend on which features occur. `mass` is the sum of their weights. */
  baseline(category: number, mass: number): number;
  /** What to divide the logits by, so that one temperature suits short and long documents. */
  scale(mass: number): number;
}

const GRID = 2 ** 40;

/** Rounds to a grid on which sums below 8,192 are exact, and so the same in any order. */
export const summable = (value: number): number => Math.round(value * GRID) / GRID;
export const X: Record<string, number> = {
  bs: 0.1,
  br: 1,
  bl: 1,
  bg: 0.5,
  ws: 0.1,
  wr: 1,
  wp: 1,
  wg: 0.5,
  prior: 1,
  wt: 1,
};
