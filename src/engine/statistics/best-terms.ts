import { compareText } from '../text/normalise.ts';

export interface ScoredTerm {
  term: number;
  score: number;
}

/** A term's standing in one category, with n_ij to break ties. */
export interface RankedTerm extends ScoredTerm {
  documents: number;
}

/** The start of a ranking, and how long all of it is. */
export interface Ranked<T = RankedTerm> {
  best: T[];
  total: number;
}

/** Keeps the best `limit` of the terms offered. Trimming now and then keeps the sorts small, however many there are. */
export class BestTerms {
  readonly #termText: readonly string[];
  readonly #limit: number;
  #kept: RankedTerm[] = [];
  #floor = Number.NEGATIVE_INFINITY;
  #offered = 0;

  constructor(termText: readonly string[], limit = Number.POSITIVE_INFINITY) {
    this.#termText = termText;
    this.#limit = limit;
  }

  offer(term: number, score: number, documents: number): void {
    this.#offered++;
    if (score < this.#floor) return;
    if (this.#kept.push({ term, score, documents }) > 2 * this.#limit + 64)
      this.#floor = this.rank().best.at(-1)?.score ?? Number.POSITIVE_INFINITY;
  }

  /** Best first. */
  rank(): Ranked {
    this.#kept = this.#kept.sort((left, right) => this.#compare(left, right)).slice(0, this.#limit);
    return { best: this.#kept, total: this.#offered };
  }

  /** Term ids depend on history, so ties go to n_ij and then to the text. */
  #compare(left: RankedTerm, right: RankedTerm): number {
    return (
      right.score - left.score ||
      right.documents - left.documents ||
      compareText(this.#termText[left.term], this.#termText[right.term])
    );
  }
}
