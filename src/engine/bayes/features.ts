import type { Settings } from '../settings.ts';
import type { TermCounts } from '../statistics/term-counts.ts';
import { compareText } from '../text/normalise.ts';

export interface ScoredTerm {
  term: number;
  score: number;
}

/** A term's standing in one category, with n_ij to break ties. */
export interface RankedTerm extends ScoredTerm {
  documents: number;
}

/** The paper's accuracy peaks here. */
const PUBLISHED_FEATURE_LIMIT = 300;

/** CF = α·DF + (1 − α)·TF. */
export function combinedFrequency(documents: number, occurrences: number, alpha: number): number {
  return alpha * documents + (1 - alpha) * occurrences;
}

/** Sorts in place, best first. Term ids depend on history, so ties go to n_ij and then to the text. */
export function rankTerms<T extends RankedTerm>(terms: T[], termText: readonly string[]): T[] {
  return terms.sort(
    (a, b) => b.score - a.score || b.documents - a.documents || compareText(termText[a.term], termText[b.term]),
  );
}

const featureLimitOf = ({ featureLimit, asPublished }: Settings): number =>
  featureLimit ?? (asPublished ? PUBLISHED_FEATURE_LIMIT : Infinity);

function selectByCategory(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  only?: number,
): RankedTerm[][] {
  const limit = featureLimitOf(settings);
  const selected = Array.from({ length: counts.categoryLimit }, (): RankedTerm[] => []);
  const floors = new Float64Array(counts.categoryLimit);
  const trim = (terms: RankedTerm[]): RankedTerm[] => rankTerms(terms, termText).slice(0, limit);
  counts.forEachCell((term, category, documents, occurrences) => {
    const score = combinedFrequency(documents, occurrences, settings.alpha);
    if (score <= settings.cfThreshold || score < floors[category] || (only ?? category) !== category) return;
    if (selected[category].push({ term, score, documents }) <= 2 * limit) return;
    selected[category] = trim(selected[category]);
    floors[category] = selected[category].at(-1)?.score ?? Infinity;
  });
  return selected.map(trim);
}

/** One category's features, best first by CF. */
export function selectBayesFeatures(
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  category: number,
): ScoredTerm[] {
  const selected = selectByCategory(counts, termText, settings, category)[category] ?? [];
  return selected.map(({ term, score }) => ({ term, score }));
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
    if (!keepsAll) for (const { term } of selectByCategory(counts, termText, settings).flat()) isFeature[term] = 1;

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
