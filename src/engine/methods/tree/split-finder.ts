import type { Gain } from './information-gain.ts';
import type { Candidate } from './training-set.ts';
import type { WordIndex } from './word-index.ts';

export interface Split extends Gain {
  string: Candidate;
}

/** What differs between the published search for a split and the refined one. */
export interface SplitRules {
  /** The strings to try on these documents, which the index holds. Ties go to the earlier. */
  propose(documents: readonly number[]): Candidate[];
  measure(string: Candidate): Gain;
  /** Whether a string's merit at an ancestor may stand in for its merit here, until it looks the best. */
  isLazy: boolean;
}

/** Strings are proposed afresh once the documents have shrunk to this share, so that a long path stays cheap. */
const RENEWAL_SHARE = 0.8;

/** Finds the best split at each node down one path of the tree, keeping what it can from the node above. */
export class SplitFinder {
  readonly #index: WordIndex;
  readonly #rules: SplitRules;
  #entries: { string: Candidate; merit: number }[] = [];
  #loadedSize = 0;

  constructor(index: WordIndex, rules: SplitRules) {
    this.#index = index;
    this.#rules = rules;
  }

  /** Starts a path at a node with these documents. */
  start(documents: readonly number[]): Split | null {
    this.#index.load(documents);
    this.#loadedSize = documents.length;
    this.#entries = this.#rules.propose(documents).map((string) => ({ string, merit: Infinity }));
    return this.#best();
  }

  /** Goes on to the node of the `size` documents that are left in the index. */
  next(size: number): Split | null {
    return (size > RENEWAL_SHARE * this.#loadedSize && this.#best()) || this.start(this.#index.members());
  }

  #best(): Split | null {
    const rules = this.#rules;
    let best: Split | null = null;
    let bestMerit = 0;
    for (const entry of this.#entries) {
      if (rules.isLazy && entry.merit <= bestMerit) break;
      const gain = rules.measure(entry.string);
      entry.merit = gain.merit;
      if (gain.merit <= bestMerit) continue;
      bestMerit = gain.merit;
      best = { ...gain, string: entry.string };
    }
    if (rules.isLazy) this.#entries = this.#entries.filter(({ merit }) => merit > 0).sort((a, b) => b.merit - a.merit);
    return best;
  }
}
