import type { Settings } from '../../settings.ts';
import { BestTerms, type Ranked } from '../../statistics/best-terms.ts';
import type { TermCounts } from '../../statistics/term-counts.ts';

/** The paper's accuracy peaks here. */
const PUBLISHED_FEATURE_LIMIT = 300;

/** CF = α·DF + (1 − α)·TF. */
export function combinedFrequency(documents: number, occurrences: number, alpha: number): number {
  return alpha * documents + (1 - alpha) * occurrences;
}

const featureLimitOf = ({ featureLimit, asPublished }: Settings): number =>
  featureLimit ?? (asPublished ? PUBLISHED_FEATURE_LIMIT : Infinity);

function selectByCategory(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  only?: number,
  first = Infinity,
): Ranked[] {
  const limit = featureLimitOf(settings);
  const selected = Array.from({ length: counts.categoryLimit }, () => new BestTerms(termText, Math.min(first, limit)));
  counts.forEachCell((term, category, documents, occurrences) => {
    if ((only ?? category) !== category) return;
    const score = combinedFrequency(documents, occurrences, settings.alpha);
    if (score > settings.cfThreshold) selected[category].offer(term, score, documents);
  });
  return selected.map((terms) => terms.rank()).map(({ best, total }) => ({ best, total: Math.min(total, limit) }));
}

/** The `first` of one category's features, best first by CF. */
export function selectBayesFeatures(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  category: number,
  first?: number,
): Ranked {
  return selectByCategory(counts, termText, settings, category, first)[category] ?? { best: [], total: 0 };
}

/** The terms that some category selects, and each category's totals over all of them. */
export class FeatureSet {
  readonly size: number;
  /** The categories that have documents. */
  readonly categories: number[] = [];
  /** By category: at index n, how many features occur in exactly n of its documents. */
  readonly spectra: Int32Array[] = [];
  /** By category: the sum of DF over the features. */
  readonly documents: Float64Array;
  /** By category: the sum of TF over the features. */
  readonly occurrences: Float64Array;
  readonly #isFeature: Uint8Array;

  constructor(counts: TermCounts, termText: readonly string[], settings: Settings) {
    const { spectra } = this;
    for (let category = 0; category < counts.categoryLimit; category++) {
      spectra.push(new Int32Array(counts.categoryDocuments(category) + 1));
      if (counts.categoryDocuments(category) > 0) this.categories.push(category);
    }

    const isFeature = new Uint8Array(counts.termLimit);
    // CF is at least 1, so without a limit or a threshold there is nothing to rank.
    const keepsAll = featureLimitOf(settings) === Infinity && settings.cfThreshold < 1;
    if (!keepsAll)
      for (const { term } of selectByCategory(counts, termText, settings).flatMap(({ best }) => best))
        isFeature[term] = 1;

    const documentTotals = new Float64Array(counts.categoryLimit);
    const occurrenceTotals = new Float64Array(counts.categoryLimit);
    const tally = (term: number, category: number, documents: number, occurrences: number): void => {
      isFeature[term] = 1;
      spectra[category][documents]++;
      documentTotals[category] += documents;
      occurrenceTotals[category] += occurrences;
    };
    let size = 0;
    for (let term = 0; term < isFeature.length; term++) {
      if (keepsAll || isFeature[term]) counts.forEachCellOf(term, tally);
      size += isFeature[term];
    }
    for (const category of this.categories) {
      spectra[category][0] = spectra[category].reduce((unseen, seen) => unseen - seen, size);
    }

    this.size = size;
    this.documents = documentTotals;
    this.occurrences = occurrenceTotals;
    this.#isFeature = isFeature;
  }

  has(term: number): boolean {
    return this.#isFeature[term] === 1;
  }
}
