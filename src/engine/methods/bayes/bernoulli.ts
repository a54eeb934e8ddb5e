import type { Settings } from '../../settings.ts';
import type { TermCounts } from '../../statistics/term-counts.ts';
import type { FeatureSet } from './features.ts';
import { dampedLength, type Likelihood } from './likelihood.ts';

/** For a category of mean size. In proportion to size, it makes an unseen term cost the same in every category. */
const PSEUDOCOUNT = 0.1;

/** Equation 6, with 2 + N below the line so that it never reaches 1. */
export function presenceProbability(documents: number, categoryDocuments: number, pseudocount = 1): number {
  return (pseudocount + documents) / (2 * pseudocount + categoryDocuments);
}

/** Equation 5: every feature counts, by its presence or by its absence. */
export function bernoulliLikelihood(counts: TermCounts, features: FeatureSet, { asPublished }: Settings): Likelihood {
  const labelCount = features.categories.reduce((sum, category) => sum + counts.categoryDocuments(category), 0);
  const meanSize = labelCount / features.categories.length;
  const meanLength = features.documents.reduce((sum, documents) => sum + documents, 0) / labelCount;

  const probability = (category: number, documents: number): number => {
    const size = counts.categoryDocuments(category);
    return presenceProbability(documents, size, asPublished ? 1 : (PSEUDOCOUNT * size) / meanSize);
  };
  const logOdds = (category: number, documents: number): number => {
    const present = probability(category, documents);
    return Math.log(present / (1 - present));
  };

  const unseen = new Float64Array(counts.categoryLimit);
  const allAbsent = new Float64Array(counts.categoryLimit);
  for (const category of features.categories) {
    unseen[category] = logOdds(category, 0);
    features.spectra[category].forEach((featureCount, documents) => {
      if (featureCount > 0) allAbsent[category] += featureCount * Math.log1p(-probability(category, documents));
    });
  }

  return {
    priorWeight: 1,
    weight: () => 1,
    repetition: () => 1,
    unseen: (category) => unseen[category],
    lift: (category, documents) => logOdds(category, documents) - unseen[category],
    // A short text lacks most words of every category, which would favour the one with the shortest texts.
    baseline: (category, mass) => allAbsent[category] * (asPublished ? 1 : mass / meanLength),
    scale: dampedLength,
  };
}
