const K1 = 1.2;
const B = 0.75;

export interface Match {
  characters: number;
  /** How often each word of the search occurs. */
  counts: readonly number[];
}

/**
 * Okapi BM25 of each match, whose length is measured against the mean of those given.
 * `frequencies` are those of the search's words, among all `documentCount` stored documents.
 */
export function bm25(matches: readonly Match[], frequencies: readonly number[], documentCount: number): number[] {
  const meanLength = matches.reduce((sum, { characters }) => sum + characters, 0) / matches.length;
  const idfs = frequencies.map((frequency) =>
    Math.log(1 + (Math.max(0, documentCount - frequency) + 0.5) / (frequency + 0.5)),
  );
  return matches.map(({ characters, counts }) => {
    const damping = K1 * (1 - B + (B * characters) / meanLength);
    return counts.reduce((score, count, at) => score + (idfs[at] * count * (K1 + 1)) / (count + damping), 0);
  });
}
