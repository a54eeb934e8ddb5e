import type { Corpus, CorpusDocument } from '../corpus.ts';
import type { Method, Verdict } from '../decision.ts';
import { type BayesMethod, BayesModel } from '../methods/bayes/bayes-model.ts';
import { fitLinear } from '../methods/linear/fit-linear.ts';
import { LinearModel } from '../methods/linear/linear-model.ts';
import { DecisionTree } from '../methods/tree/decision-tree.ts';
import { fitTree } from '../methods/tree/fit-tree.ts';
import { TermCounts, wordsOf } from '../statistics/term-counts.ts';
import { bayesVerdict, DEFAULT_TEMPERATURES, type Temperatures, treeVerdict } from '../verdicts.ts';
import { fitTemperature, type Trial } from './calibration.ts';
import { calibrationFolds } from './folds.ts';

export interface Predictor {
  predict: (document: CorpusDocument) => Verdict;
  featureCount: number;
}

export const labelsOf = (corpus: Corpus): (readonly number[])[] => corpus.documents.map(({ categories }) => categories);

/** Fits both Bayes methods' temperatures on held-back documents. `counts` covers the corpus, before and after. */
export function calibrateBayes(corpus: Corpus, counts: TermCounts): Temperatures {
  const trials: Record<BayesMethod, Trial[]> = { BAYES: [], WEIGHTED_BAYES: [] };
  const methods = Object.keys(trials) as BayesMethod[];
  for (const { validation } of calibrationFolds(labelsOf(corpus))) {
    const heldBack = validation.map((index) => corpus.documents[index]);
    for (const document of heldBack) counts.remove(document);
    for (const method of methods) {
      const model = new BayesModel(counts, corpus.termText, corpus.settings, method);
      for (const { terms, categories } of heldBack) {
        const scores = model.score(terms);
        if (scores) trials[method].push({ scores, columns: categories });
      }
    }
    for (const document of heldBack) counts.add(document);
  }
  const fit = (method: BayesMethod): number => fitTemperature(trials[method], DEFAULT_TEMPERATURES[method]).temperature;
  return { BAYES: fit('BAYES'), WEIGHTED_BAYES: fit('WEIGHTED_BAYES') };
}

/** Fits methods to one corpus from scratch, features and calibration included, sharing what they have in common. */
export class Predictors {
  readonly #corpus: Corpus;
  #counts: TermCounts | undefined;
  #temperatures: Temperatures | undefined;

  constructor(corpus: Corpus) {
    this.#corpus = corpus;
  }

  /** `settings` may differ from the corpus's in what is being tuned; the temperatures do not change a ranking. */
  fit(method: Method, settings: Corpus['settings'] = this.#corpus.settings): Predictor {
    const { documents, termText } = this.#corpus;
    if (method === 'LINEAR') {
      const snapshot = fitLinear(documents, settings.multiLabel);
      const model = new LinearModel(snapshot);
      return {
        predict: (document) => model.classify(document, settings.multiLabel),
        featureCount: snapshot.keys.length,
      };
    }

    this.#counts ??= TermCounts.of(documents);
    const counts = this.#counts;
    if (method === 'TREE') {
      const data = fitTree(documents, counts, termText, settings);
      const tree = new DecisionTree(data);
      return {
        predict: ({ terms }) => treeVerdict(tree, data.nodes, wordsOf(terms, termText)),
        featureCount: data.featureCount,
      };
    }

    this.#temperatures ??= calibrateBayes(this.#corpus, counts);
    const temperature = this.#temperatures[method];
    const model = new BayesModel(counts, termText, settings, method);
    const categories = [...this.#corpus.categoryIds.keys()].filter((number) => counts.categoryDocuments(number) > 0);
    return {
      predict: ({ terms }) => bayesVerdict(model, terms, categories, temperature),
      featureCount: model.featureCount,
    };
  }
}
