import type { TermCounts } from '../../statistics/term-counts.ts';
import { withRoom } from '../../typed-arrays.ts';

/** What is kept for a term, and for each category that holds it. */
export interface TermValues {
  weight(term: number): number;
  /** `weight` is the term's. */
  lift(category: number, documents: number, occurrences: number, weight: number): number;
}

/**
 * Each term's weight and lifts, worked out when first needed.
 * Layout: from a term's start, its weight, where its entry ends, and then pairs of a category and the lift there.
 */
export class TermTable {
  readonly #counts: TermCounts;
  readonly #values: TermValues;
  readonly #starts: Int32Array;
  #entries = new Float64Array(1024);
  // No entry starts at 0, which stands for none.
  #end = 1;

  constructor(counts: TermCounts, values: TermValues) {
    this.#counts = counts;
    this.#values = values;
    this.#starts = new Int32Array(counts.termLimit);
  }

  weight(term: number): number {
    const start = this.#startOf(term);
    return this.#entries[start];
  }

  /** Adds `weight` times the term's lift to each category that holds it. */
  addLifts(term: number, weight: number, sums: Float64Array): void {
    const start = this.#startOf(term);
    const entries = this.#entries;
    for (let at = start + 2, end = entries[start + 1] | 0; at < end; at += 2)
      sums[entries[at] | 0] += weight * entries[at + 1];
  }

  /** Undefined if the category does not hold the term. */
  lift(term: number, category: number): number | undefined {
    const start = this.#startOf(term);
    const entries = this.#entries;
    for (let at = start + 2, end = entries[start + 1] | 0; at < end; at += 2)
      if (entries[at] === category) return entries[at + 1];
    return undefined;
  }

  #startOf(term: number): number {
    return this.#starts[term] || this.#enter(term);
  }

  #enter(term: number): number {
    const start = this.#end;
    const entries = withRoom(this.#entries, start + 2 + 2 * this.#counts.categoryLimit);
    const weight = this.#values.weight(term);
    let end = start + 2;
    this.#counts.forEachCellOf(term, (_, category, documents, occurrences) => {
      entries[end++] = category;
      entries[end++] = this.#values.lift(category, documents, occurrences, weight);
    });
    entries[start] = weight;
    entries[start + 1] = end;
    this.#entries = entries;
    this.#end = end;
    this.#starts[term] = start;
    return start;
  }
}
