import type { FeatureWord } from './feature-words.ts';
import { Tally } from './tally.ts';
import type { Candidate, TrainingSet } from './training-set.ts';
import { MAX_STRING_WORDS } from './tree-data.ts';
import type { WordIndex } from './word-index.ts';

/** Longest first: of two strings that split alike, the longer will match more new documents. */
const SHORT_LENGTHS = [6, 3, 1];
const MAX_RANKED_WORDS = 200;
/** A word's precision at a node is drawn towards its precision in the corpus, as if by this many documents. */
const CORPUS_WEIGHT = 10;

/** Makes strings for one node, from the feature words that best mark each category among that node's documents. */
export class NodeStrings {
  readonly #set: TrainingSet;
  readonly #index: WordIndex;
  /** By category and feature word. */
  readonly #corpusPrecisions: Map<number, number>[];
  readonly #hits: Tally;

  constructor(set: TrainingSet, index: WordIndex, features: readonly FeatureWord[][]) {
    this.#set = set;
    this.#index = index;
    this.#corpusPrecisions = set.featureWords.map(
      (words, category) => new Map(words.map((word, at) => [word, features[category][at].precision])),
    );
    this.#hits = new Tally(set.wordCount);
  }

  /** For each category, its best words ten at a time, and its very best few. The index must hold the documents. */
  propose(documents: readonly number[]): Candidate[] {
    const strings: Candidate[] = [];
    for (const [category, members] of [...this.#set.byCategory(documents)].sort(([a], [b]) => a - b)) {
      const ranked = this.#rank(category, members, members.length / documents.length).slice(0, MAX_RANKED_WORDS);
      for (let at = 0; at < ranked.length; at += MAX_STRING_WORDS) {
        strings.push({ category, words: ranked.slice(at, at + MAX_STRING_WORDS) });
      }
      for (const length of SHORT_LENGTHS) {
        if (length < ranked.length) strings.push({ category, words: ranked.slice(0, length) });
      }
    }
    return strings;
  }

  #rank(category: number, members: readonly number[], share: number): number[] {
    const { items, starts, ends } = this.#set.wordsOfDocument;
    const hits = this.#hits;
    hits.clear();
    for (const document of members) for (let at = starts[document]; at < ends[document]; at++) hits.add(items[at]);

    const scored: { word: number; score: number }[] = [];
    for (const word of hits.seen()) {
      const inCorpus = this.#corpusPrecisions[category].get(word);
      if (inCorpus === undefined) continue;
      const precision =
        (hits.counts[word] + CORPUS_WEIGHT * inCorpus) / (this.#index.frequencies.counts[word] + CORPUS_WEIGHT);
      const lead = precision - share;
      // One loose word spoils a whole string, so precision counts for much more than reach.
      if (lead > 0) scored.push({ word, score: hits.counts[word] * (lead * lead) * (lead * lead) });
    }
    return scored.sort((a, b) => b.score - a.score || a.word - b.word).map(({ word }) => word);
  }
}
