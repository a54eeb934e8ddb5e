import { IntLists } from './int-lists.ts';
import { Tally } from './tally.ts';
import type { TrainingSet } from './training-set.ts';

/** Which documents of a subset hold each word. Loading a subset takes time in its size, not the vocabulary's. */
export class WordIndex {
  /** In how many documents each word occurred when the subset was loaded. */
  readonly frequencies: Tally;
  readonly #set: TrainingSet;
  readonly #postings: IntLists;
  readonly #isMember: Uint8Array;
  readonly #matches: Tally;
  #loaded: readonly number[] = [];

  constructor(set: TrainingSet) {
    const capacities = new Int32Array(set.wordCount);
    for (let document = 0; document < set.size; document++) {
      for (const word of set.wordsOfDocument.at(document)) capacities[word]++;
    }
    this.frequencies = new Tally(set.wordCount);
    this.#set = set;
    this.#postings = new IntLists(capacities);
    this.#isMember = new Uint8Array(set.size);
    this.#matches = new Tally(set.size);
  }

  load(documents: readonly number[]): void {
    const { frequencies } = this;
    const postings = this.#postings;
    const { items, starts, ends } = this.#set.wordsOfDocument;
    for (const word of frequencies.seen()) postings.ends[word] = postings.starts[word];
    frequencies.clear();
    this.#loaded = documents;
    for (const document of documents) {
      this.#isMember[document] = 1;
      for (let at = starts[document]; at < ends[document]; at++) {
        frequencies.add(items[at]);
        postings.push(items[at], document);
      }
    }
  }

  drop(documents: readonly number[]): void {
    for (const document of documents) this.#isMember[document] = 0;
  }

  /** The documents loaded and not dropped since. */
  members(): number[] {
    return this.#loaded.filter((document) => this.#isMember[document]);
  }

  /** How many of the words each document holds. Valid until the next call. */
  match(words: readonly number[]): Tally {
    const matches = this.#matches;
    const isMember = this.#isMember;
    const { items, starts, ends } = this.#postings;
    matches.clear();
    for (const word of words) {
      // Dropped documents leave the list as they are met.
      let kept = starts[word];
      for (let at = kept, end = ends[word]; at < end; at++) {
        const document = items[at];
        if (!isMember[document]) continue;
        items[kept++] = document;
        matches.add(document);
      }
      ends[word] = kept;
    }
    return matches;
  }
}
