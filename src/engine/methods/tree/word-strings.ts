import { Tally } from './tally.ts';
import type { Candidate, TrainingSet } from './training-set.ts';
import { MAX_STRING_WORDS } from './tree-data.ts';
import type { WordIndex } from './word-index.ts';

/** The few items that come first, in order, without sorting the rest. */
function leading(items: Iterable<number>, limit: number, precedes: (a: number, b: number) => boolean): number[] {
  const best: number[] = [];
  for (const item of items) {
    let at = best.length;
    while (at > 0 && precedes(item, best[at - 1])) at--;
    if (at < limit) best.splice(at, 0, item);
    if (best.length > limit) best.pop();
  }
  return best;
}

/** Section 2.1: the best word left joins those that it shares most of the category's documents with. */
export function combineWords(
  set: TrainingSet,
  index: WordIndex,
  minCooccurrence: number,
  limitPerCategory: number,
): Candidate[] {
  const strings: Candidate[] = [];
  const members = set.byCategory(set.classOfDocument.keys());
  const { items, starts, ends } = set.wordsOfDocument;
  const shared = new Tally(set.wordCount);
  // From 1; 0 for a word that is not in the pool.
  const rank = new Int32Array(set.wordCount);
  const precedes = (a: number, b: number): boolean => (shared.counts[b] - shared.counts[a] || rank[a] - rank[b]) < 0;

  set.featureWords.forEach((pool, category) => {
    index.load(members.get(category) ?? []);
    for (const [at, word] of pool.entries()) rank[word] = at + 1;
    const limit = strings.length + limitPerCategory;
    for (const first of pool) {
      const isInPool = rank[first] > 0;
      rank[first] = 0;
      if (!isInPool || strings.length >= limit) continue;
      shared.clear();
      for (const document of index.match([first]).seen()) {
        for (let at = starts[document]; at < ends[document]; at++) if (rank[items[at]] > 0) shared.add(items[at]);
      }
      const partners = leading(shared.seen(), MAX_STRING_WORDS - 1, precedes).filter(
        (word) => shared.counts[word] >= minCooccurrence,
      );
      for (const word of partners) rank[word] = 0;
      if (partners.length > 0) strings.push({ category, words: [first, ...partners] });
    }
  });
  return strings;
}
