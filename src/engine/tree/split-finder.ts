import type { Gain } from './information-gain.ts';
import type { Tally } from './tally.ts';
import type { Candidate } from './training-set.ts';
import type { WordIndex } from './word-index.ts';

export interface Split extends Gain {
  string: Candidate;
}

/** What differs between the published search for a split and the refined one. */
export interface SplitRules {
  /** The strings to try on these documents, which the index holds. Ties go to the earlier. */
  propose(documents: readonly number[]): Candidate[];
  measure(matches: Tally): Gain;
  /** The bits that a string must gain to be worth a node. */
  cost(string: Candidate): number;
  /** Whether a string's gain at the parent may stand in for its gain here until it looks best. */
  isLazy: boolean;
}

interface Entry {
  string: Candidate;
  profit: number;
}

/** Strings are proposed and measured afresh once the documents have shrunk to this share. */
const RENEWAL_SHARE = 0.8;

/** Finds the best split at each node down one path of the tree, keeping what it can from the node above. */
export class SplitFinder {
  readonly #index: WordIndex;
  readonly #rules: SplitRules;
  #entries: Entry[] = [];
  #loadedSize = Infinity;

  constructor(index: WordIndex, rules: SplitRules) {
    this.#index = index;
    this.#rules = rules;
  }

  /** `documents` are those of the last call, less any dropped from the index since. */
  find(documents: readonly number[]): Split | null {
    const kept = documents.length > RENEWAL_SHARE * this.#loadedSize ? this.#best() : null;
    if (kept) return kept;
    this.#index.load(documents);
    this.#loadedSize = documents.length;
    this.#entries = this.#rules.propose(documents).map((string) => ({ string, profit: Infinity }));
    return this.#best();
  }

  #best(): Split | null {
    const rules = this.#rules;
    let best: Split | null = null;
    let bestProfit = 0;
    for (const entry of this.#entries) {
      if (rules.isLazy && entry.profit <= bestProfit) break;
      const gain = rules.measure(this.#index.match(entry.string.words));
      entry.profit = gain.bits - rules.cost(entry.string);
      if (entry.profit <= bestProfit) continue;
      bestProfit = entry.profit;
      best = { ...gain, string: entry.string };
    }
    if (rules.isLazy) this.#entries.sort((a, b) => b.profit - a.profit);
    return best;
  }
}
