import { Tally } from './tally.ts';
import type { Candidate, TrainingSet } from './training-set.ts';
import { MAX_STRING_WORDS, Y } from './tree-data.ts';
import type { WordIndex } from './word-index.ts';

const SHORT_LENGTHS = [1, 3, 6];

/** Makes strings for one node, from the feature words that best mark each category among that node's documents. */
export class NodeStrings {
  readonly #set: TrainingSet;
  /** By category and feature word: the share of the word's documents that are in the category. */
  readonly #precisions: Map<number, number>[];
  readonly #inCategory: Tally;

  constructor(set: TrainingSet, precisions: Map<number, number>[]) {
    this.#set = set;
    this.#precisions = precisions;
    this.#inCategory = new Tally(set.wordCount);
  }

  /** The index must hold these documents. */
  propose(documents: readonly number[], index: WordIndex): Candidate[] {
    const strings: Candidate[] = [];
    for (const [category, members] of [...this.#set.byCategory(documents)].sort(([a], [b]) => a - b)) {
      const ranked = this.#rank(category, members, members.length / documents.length, index);
      for (const length of SHORT_LENGTHS) {
        if (length < ranked.length) strings.push({ category, words: ranked.slice(0, length) });
      }
      for (let at = 0; at < ranked.length && at < Y.chunks * MAX_STRING_WORDS; at += MAX_STRING_WORDS) {
        strings.push({ category, words: ranked.slice(at, at + MAX_STRING_WORDS) });
      }
    }
    return strings;
  }

  #rank(category: number, members: readonly number[], share: number, index: WordIndex): number[] {
    const { items, starts, ends } = this.#set.wordsOfDocument;
    const inCategory = this.#inCategory;
    inCategory.clear();
    for (const document of members)
      for (let at = starts[document]; at < ends[document]; at++) inCategory.add(items[at]);

    const scored: { word: number; score: number }[] = [];
    for (const word of inCategory.seen()) {
      const overall = this.#precisions[category].get(word);
      if (overall === undefined) continue;
      const hits = inCategory.counts[word];
      const precision = (hits + Y.prior * overall) / (index.frequencies.counts[word] + Y.prior);
      const p0 = share * Y.disc;
      if (precision <= p0) continue;
      const score = hits ** (Y.hp ?? 1) * (precision - p0) ** (1 + Y.pw);
      scored.push({ word, score });
    }
    return scored.sort((a, b) => b.score - a.score || a.word - b.word).map(({ word }) => word);
  }
}
