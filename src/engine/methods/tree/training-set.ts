import type { RankedTerm } from '../../statistics/best-terms.ts';
import type { TermDocument } from '../../statistics/term-counts.ts';
import { IntLists } from './int-lists.ts';

/** A word string in the training set's numbering. */
export interface Candidate {
  category: number;
  words: number[];
}

/**
 * Documents reduced to their feature words. Words are numbered by category and rank, so that nothing
 * downstream sees a term id. Each distinct set of categories, the empty one too, is one class to tell apart.
 */
export class TrainingSet {
  readonly termOfWord: number[] = [];
  /** By category, best first. */
  readonly featureWords: number[][];
  readonly wordsOfDocument: IntLists;
  readonly classOfDocument: Int32Array;
  readonly categoriesOfClass: (readonly number[])[] = [];

  constructor(documents: readonly TermDocument[], features: readonly RankedTerm[][], termLimit: number) {
    const wordOfTerm = new Int32Array(termLimit).fill(-1);
    this.featureWords = features.map((terms) =>
      terms.map(({ term }) => {
        if (wordOfTerm[term] < 0) wordOfTerm[term] = this.termOfWord.push(term) - 1;
        return wordOfTerm[term];
      }),
    );

    this.wordsOfDocument = new IntLists(documents.map(({ terms }) => terms.ids.length));
    documents.forEach(({ terms: { ids } }, document) => {
      for (let at = 0; at < ids.length; at++) {
        if (wordOfTerm[ids[at]] >= 0) this.wordsOfDocument.push(document, wordOfTerm[ids[at]]);
      }
    });

    const classes = new Map<string, number>();
    this.classOfDocument = Int32Array.from(documents, ({ categories }) => {
      const key = categories.toSorted().join();
      const known = classes.get(key) ?? this.categoriesOfClass.push(categories) - 1;
      classes.set(key, known);
      return known;
    });
  }

  get size(): number {
    return this.classOfDocument.length;
  }

  get wordCount(): number {
    return this.termOfWord.length;
  }

  categoriesOf(document: number): readonly number[] {
    return this.categoriesOfClass[this.classOfDocument[document]];
  }

  /** The given documents under each of their categories. */
  byCategory(documents: Iterable<number>): Map<number, number[]> {
    const members = new Map<number, number[]>();
    for (const document of documents) {
      for (const category of this.categoriesOf(document)) {
        if (!members.get(category)?.push(document)) members.set(category, [document]);
      }
    }
    return members;
  }
}
