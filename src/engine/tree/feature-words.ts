import type { Settings } from '../settings.ts';
import { BestTerms, type Ranked, type RankedTerm } from '../statistics/best-terms.ts';
import type { TermCounts } from '../statistics/term-counts.ts';

export interface FeatureWord extends RankedTerm {
  /** n_ij / (n_j + 1): the category's share of the word's documents, discounted for a rare word. */
  precision: number;
}

const PUBLISHED_THETA = 1.2;

/** ln(n_ij·N / (n_i·n_j)): how much likelier the term is in the category than in the corpus. */
export function association(nij: number, ni: number, nj: number, n: number): number {
  return Math.log((nij * n) / (ni * nj));
}

function thresholdsFor(size: number, corpusSize: number, settings: Settings): { theta: number; support: number } {
  const { theta, minTermDocuments, asPublished } = settings;
  if (asPublished) return { theta: theta ?? PUBLISHED_THETA, support: minTermDocuments };
  return {
    // Half of the most that a word can score.
    theta: theta ?? Math.log(corpusSize / size) / 2,
    support: Math.min(minTermDocuments, Math.ceil(size / 2)),
  };
}

/** Each category's feature words, best first; or only those of one category. */
export function featureWordsByCategory(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  only?: number,
): FeatureWord[][] {
  const corpusSize = counts.documentCount;
  const sizes = Array.from({ length: counts.categoryLimit }, (_, category) => counts.categoryDocuments(category));
  const thresholds = sizes.map((size) => thresholdsFor(size, corpusSize, settings));
  const selected = sizes.map(() => new BestTerms(termText));
  counts.forEachCell((term, category, documents) => {
    if (documents < thresholds[category].support || (only ?? category) !== category) return;
    const score = association(documents, sizes[category], counts.documentFrequency(term), corpusSize);
    if (score > thresholds[category].theta) selected[category].offer(term, score, documents);
  });
  return selected.map((terms) =>
    terms.rank().best.map(({ term, score, documents }) => ({
      term,
      score,
      documents,
      precision: documents / (counts.documentFrequency(term) + 1),
    })),
  );
}

/** The terms whose association with the category passes θ, best first. */
export function selectFeatureWords(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  category: number,
): Ranked {
  const best = featureWordsByCategory(counts, termText, settings, category)[category] ?? [];
  return { best, total: best.length };
}
