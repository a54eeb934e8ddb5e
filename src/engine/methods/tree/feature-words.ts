import type { Settings } from '../../settings.ts';
import { BestTerms, type Ranked, type RankedTerm } from '../../statistics/best-terms.ts';
import type { TermCounts } from '../../statistics/term-counts.ts';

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

function rankByCategory(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  only?: number,
  first?: number,
): Ranked[] {
  const corpusSize = counts.documentCount;
  const sizes = Array.from({ length: counts.categoryLimit }, (_, category) => counts.categoryDocuments(category));
  const thresholds = sizes.map((size) => thresholdsFor(size, corpusSize, settings));
  const selected = sizes.map(() => new BestTerms(termText, first));
  counts.forEachCell((term, category, documents) => {
    if (documents < thresholds[category].support || (only ?? category) !== category) return;
    const score = association(documents, sizes[category], counts.documentFrequency(term), corpusSize);
    if (score > thresholds[category].theta) selected[category].offer(term, score, documents);
  });
  return selected.map((terms) => terms.rank());
}

/** Each category's feature words, best first. */
export function featureWordsByCategory(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
): FeatureWord[][] {
  return rankByCategory(counts, termText, settings).map(({ best }) =>
    best.map(({ term, score, documents }) => ({
      term,
      score,
      documents,
      precision: documents / (counts.documentFrequency(term) + 1),
    })),
  );
}

/** The `first` of the terms whose association with the category passes θ, best first. */
export function selectFeatureWords(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  category: number,
  first?: number,
): Ranked {
  return rankByCategory(counts, termText, settings, category, first)[category] ?? { best: [], total: 0 };
}
