import type { Settings } from '../../settings.ts';
import type { TermCounts } from '../../statistics/term-counts.ts';
import { presenceProbability } from './bernoulli.ts';
import { combinedFrequency, type FeatureSet } from './features.ts';
import { dampedLength, type Likelihood, summable } from './likelihood.ts';

/** For a category of mean total CF; others get it in proportion. */
const PSEUDOCOUNT = 0.3;

/** Equations 8 and 9: W_t is the term's CF over all categories, and P(x|c) is equation 6. */
export function publishedWeightedLikelihood(counts: TermCounts, { alpha }: Settings): Likelihood {
  return {
    priorWeight: 1,
    weight(term) {
      let allDocuments = 0;
      let allOccurrences = 0;
      counts.forEachCellOf(term, (_term, _category, documents, occurrences) => {
        allDocuments += documents;
        allOccurrences += occurrences;
      });
      return combinedFrequency(allDocuments, allOccurrences, alpha);
    },
    repetition: () => 1,
    unseen: (category) => Math.log(presenceProbability(0, counts.categoryDocuments(category))),
    lift: (_category, documents) => Math.log1p(documents),
    baseline: () => 0,
    scale: (mass) => mass,
  };
}

/** Equation 9 with P(x|c) a share of the category's CF, and W_t high where one category holds most of the term. */
export function refinedWeightedLikelihood(counts: TermCounts, features: FeatureSet, { alpha }: Settings): Likelihood {
  const sum = (values: Float64Array): number => values.reduce((total, value) => total + value, 0);
  const totals = features.documents.map((documents, category) =>
    combinedFrequency(documents, features.occurrences[category], alpha),
  );
  const meanTotal =
    combinedFrequency(sum(features.documents), sum(features.occurrences), alpha) / features.categories.length;
  const pseudocounts = totals.map((total) => (PSEUDOCOUNT * Math.max(total, 1)) / meanTotal);

  return {
    // Most weights are under 1, so the full prior would outweigh a short text.
    priorWeight: 0.5,
    weight(term) {
      let largest = 0;
      let all = 0;
      counts.forEachCellOf(term, (_term, category, documents, occurrences) => {
        const share = summable(combinedFrequency(documents, occurrences, alpha) / totals[category]);
        largest = Math.max(largest, share);
        all += share;
      });
      return largest / all;
    },
    repetition: (count) => (count === 1 ? 1 : 1 + Math.log(count)),
    unseen: (category) =>
      Math.log(pseudocounts[category] / (totals[category] + pseudocounts[category] * features.size)),
    lift: (category, documents, occurrences) =>
      Math.log1p(combinedFrequency(documents, occurrences, alpha) / pseudocounts[category]),
    baseline: () => 0,
    scale: dampedLength,
  };
}
