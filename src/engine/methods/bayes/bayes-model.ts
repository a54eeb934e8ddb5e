import type { Settings } from '../../settings.ts';
import type { TermBag, TermCounts } from '../../statistics/term-counts.ts';
import { bernoulliLikelihood } from './bernoulli.ts';
import { FeatureSet } from './features.ts';
import { type Likelihood, summable } from './likelihood.ts';
import { TermTable } from './term-table.ts';
import { publishedWeightedLikelihood, refinedWeightedLikelihood } from './weighted.ts';

export type BayesMethod = 'BAYES' | 'WEIGHTED_BAYES';

/** Naive Bayes read straight from the counts. Build a new one whenever they change. */
export class BayesModel {
  readonly featureCount: number;
  readonly #counts: TermCounts;
  readonly #features: FeatureSet;
  readonly #likelihood: Likelihood;
  readonly #table: TermTable;
  /** By category: the weighted log P(c), and what a feature that it has never held scores. */
  readonly #priors: Float64Array;
  readonly #unseen: Float64Array;

  constructor(counts: TermCounts, termText: readonly string[], settings: Settings, method: BayesMethod) {
    const features = new FeatureSet(counts, termText, settings);
    this.featureCount = features.size;
    this.#counts = counts;
    this.#features = features;
    if (method === 'BAYES') this.#likelihood = bernoulliLikelihood(counts, features, settings);
    else if (settings.asPublished) this.#likelihood = publishedWeightedLikelihood(counts, settings);
    else this.#likelihood = refinedWeightedLikelihood(counts, features, settings);
    this.#table = new TermTable(counts, this.#likelihood);
    this.#priors = new Float64Array(counts.categoryLimit);
    this.#unseen = new Float64Array(counts.categoryLimit);
    for (const category of features.categories) {
      this.#priors[category] =
        this.#likelihood.priorWeight * Math.log(counts.categoryDocuments(category) / counts.documentCount);
      this.#unseen[category] = this.#likelihood.unseen(category);
    }
  }

  /** A logit for each category, −∞ for an empty one. Null if the document has no feature. */
  score(terms: TermBag): Float64Array | null {
    const counts = this.#counts;
    const likelihood = this.#likelihood;
    const { weights, mass } = this.#weigh(terms);
    if (mass === 0) return null;

    const lifts = new Float64Array(counts.categoryLimit);
    for (let at = 0; at < weights.length; at++)
      if (weights[at] !== 0) this.#table.addLifts(terms.ids[at], weights[at], lifts);

    const scale = likelihood.scale(mass);
    const logits = new Float64Array(counts.categoryLimit).fill(-Infinity);
    for (const category of this.#features.categories) {
      const withoutLifts = likelihood.baseline(category, mass) + mass * this.#unseen[category];
      logits[category] = (this.#priors[category] + withoutLifts + lifts[category]) / scale;
    }
    return logits;
  }

  /** For each term, what it adds to the category's logit less what it adds to the others' on average. */
  contributions(terms: TermBag, category: number): Float64Array {
    const likelihood = this.#likelihood;
    const rivals = this.#features.categories.filter((other) => other !== category);
    const { weights, mass } = this.#weigh(terms);
    if (mass === 0 || rivals.length === 0 || this.#counts.categoryDocuments(category) === 0) return weights.fill(0);

    const asRival = (value: number): number => summable(value / rivals.length);
    const unseenLead = rivals.reduce(
      (lead, rival) => lead - asRival(this.#unseen[rival]),
      summable(this.#unseen[category]),
    );
    const scale = likelihood.scale(mass);
    return weights.map((weight, at) => {
      if (weight === 0) return 0;
      let lead = unseenLead;
      this.#counts.forEachCellOf(terms.ids[at], (_term, holder, documents, occurrences) => {
        const lift = likelihood.lift(holder, documents, occurrences);
        lead += holder === category ? summable(lift) : -asRival(lift);
      });
      return (weight * lead) / scale;
    });
  }

  #weigh({ ids, counts }: TermBag): { weights: Float64Array; mass: number } {
    const weights = new Float64Array(ids.length);
    let mass = 0;
    for (let at = 0; at < ids.length; at++) {
      if (this.#features.has(ids[at]))
        weights[at] = this.#table.weight(ids[at]) * this.#likelihood.repetition(counts[at]);
      mass += weights[at];
    }
    return { weights, mass };
  }
}
