import type { TermBag } from './term-counts.ts';

const K1 = 1.2;
const B = 0.75;

export interface SearchTerm {
  id: number;
  /** Among all `documentCount` stored documents. */
  documentFrequency: number;
}

/** Okapi BM25 of each document, whose length is measured against the mean of those given. */
export function bm25(
  documents: readonly { terms: TermBag; tokens: number }[],
  search: readonly SearchTerm[],
  documentCount: number,
): number[] {
  const meanTokens = documents.reduce((sum, { tokens }) => sum + tokens, 0) / documents.length;
  const idfs = search.map(({ documentFrequency }) =>
    Math.log(1 + (Math.max(0, documentCount - documentFrequency) + 0.5) / (documentFrequency + 0.5)),
  );
  return documents.map(({ terms, tokens }) => {
    const damping = K1 * (1 - B + (B * tokens) / meanTokens);
    return search.reduce((score, { id }, at) => {
      const count = terms.counts[terms.ids.indexOf(id)] ?? 0;
      return score + (idfs[at] * count * (K1 + 1)) / (count + damping);
    }, 0);
  });
}
