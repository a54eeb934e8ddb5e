import type { TermBag, TermCounts } from './term-counts.ts';

/** How often each term occurs in one set of documents. Layout: arrays indexed by term. */
export class Profile {
  documentCount = 0;
  readonly documents: Int32Array;
  readonly occurrences: Float64Array;

  constructor(termLimit: number) {
    this.documents = new Int32Array(termLimit);
    this.occurrences = new Float64Array(termLimit);
  }

  /** The categories must share no document. */
  static ofCategories(counts: TermCounts, categories: readonly number[]): Profile {
    const profile = new Profile(counts.termLimit);
    const isWanted = new Uint8Array(counts.categoryLimit);
    for (const category of categories) {
      isWanted[category] = 1;
      profile.documentCount += counts.categoryDocuments(category);
    }
    counts.forEachCell((term, category, documents, occurrences) => {
      if (!isWanted[category]) return;
      profile.documents[term] += documents;
      profile.occurrences[term] += occurrences;
    });
    return profile;
  }

  add({ ids, counts }: TermBag, sign: 1 | -1 = 1): void {
    const { documents, occurrences } = this;
    this.documentCount += sign;
    for (let at = 0; at < ids.length; at++) {
      documents[ids[at]] += sign;
      occurrences[ids[at]] += sign * counts[at];
    }
  }

  sizes(): { tokens: number; distinctTerms: number } {
    let tokens = 0;
    let distinctTerms = 0;
    for (let term = 0; term < this.documents.length; term++) {
      if (this.documents[term] > 0) distinctTerms++;
      tokens += this.occurrences[term];
    }
    return { tokens, distinctTerms };
  }
}

/** The documents that a profile is compared with. */
export interface Background {
  documentCount: number;
  documentFrequency(term: number): number;
}

export const asBackground = ({ documentCount, documents }: Profile): Background => ({
  documentCount,
  documentFrequency: (term) => documents[term] ?? 0,
});

/** What remains of `whole` without `part`. */
export const without = (whole: Background, part: Profile): Background => ({
  documentCount: Math.max(0, whole.documentCount - part.documentCount),
  documentFrequency: (term) => Math.max(0, whole.documentFrequency(term) - (part.documents[term] ?? 0)),
});
