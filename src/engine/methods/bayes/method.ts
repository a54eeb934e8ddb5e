import type { Corpus } from '../../corpus.ts';
import { NO_EVIDENCE, type Verdict } from '../../decision.ts';
import { fitTemperature, largest, softmax } from '../../evaluation/calibration.ts';
import { calibrationFolds } from '../../evaluation/folds.ts';
import { foldGroups } from '../../reprints/fold-groups.ts';
import { renumber, type TermBag } from '../../statistics/term-counts.ts';
import type { RelevanceCurve } from '../linear/relevance.ts';
import type { Context, Method, Model, ReadText, TermStatistics } from '../method.ts';
import { pack, unpack } from '../packing.ts';
import { countsOf } from '../statistics.ts';
import { type BayesMethod, BayesModel } from './bayes-model.ts';
import { fitTypicalityCurve, relevanceFrom, type TypicalityTrial } from './relevance.ts';
import { Typicality } from './typicality.ts';

/** All that is fitted. The rest of a Bayes model is read from the term statistics. */
interface BayesCalibration {
  temperature: number;
  /** Null where there was nothing to set it by. */
  relevance: RelevanceCurve | null;
}

const DEFAULT_TEMPERATURE = 0.5;
const UNKNOWN_TERM = 2 ** 31 - 1;

const bestOf = (logits: Float64Array): number => logits.indexOf(largest(logits));

/** Fits the temperature and the relevance on documents that are taken out of the counts meanwhile. */
function calibrate(corpus: Corpus, name: BayesMethod): BayesCalibration {
  const { documents, termText, settings } = corpus;
  const counts = countsOf(corpus);
  const trials: TypicalityTrial[] = [];
  const labels = documents.map(({ categories }) => categories);
  for (const { validation } of calibrationFolds(labels, foldGroups(documents))) {
    const heldBack = validation.map((index) => documents[index]);
    for (const document of heldBack) counts.remove(document);
    const model = new BayesModel(counts, termText, settings, name);
    const typical = new Typicality(counts, settings.multiLabel);
    for (const { terms, categories } of heldBack) {
      const scores = model.score(terms);
      if (scores) trials.push({ scores, columns: categories, typicality: typical.of(terms, bestOf(scores)) });
    }
    for (const document of heldBack) counts.add(document);
  }
  return {
    temperature: fitTemperature(trials, DEFAULT_TEMPERATURE).temperature,
    relevance: fitTypicalityCurve(trials),
  };
}

/** What is worked out from the statistics and the settings, and holds until either changes. */
interface Derived extends Context {
  statistics: TermStatistics;
  version: number;
  model: BayesModel;
  typicality: Typicality;
  /** Those of `categories` that have documents in the counts. */
  populated: number[];
}

class CalibratedBayes implements Model {
  readonly bytes = 0;
  readonly #name: BayesMethod;
  readonly #calibration: BayesCalibration;
  readonly #termIdsOfBatch = new WeakMap<readonly string[], Int32Array>();
  #derived: Derived | undefined;

  constructor(name: BayesMethod, calibration: BayesCalibration) {
    this.#name = name;
    this.#calibration = calibration;
  }

  score(text: ReadText, context: Context): Verdict {
    const { model, typicality, populated, statistics, settings } = this.#derive(context);
    const terms = this.#termsOf(text, statistics);
    const logits = populated.length > 0 ? model.score(terms) : null;
    if (!logits) return NO_EVIDENCE;
    const probabilities = softmax(logits, populated, this.#calibration.temperature);
    // As published, the methods have no test for off-topic text.
    const relevance = settings.asPublished
      ? 1
      : relevanceFrom(typicality.of(terms, bestOf(logits)), this.#calibration.relevance);
    return { categories: populated, probabilities, relevance, refusal: null, isMultiLabel: false };
  }

  explain(text: ReadText, category: number, _: unknown, context: Context): [string, number][] {
    const { model, statistics } = this.#derive(context);
    const { terms, words } = text as Required<ReadText>;
    const weights = model.contributions(this.#termsOf(text, statistics), category);
    return Array.from(weights, (weight, at) => [words[terms.ids[at]], weight]);
  }

  featureCount(context: Context): number {
    return this.#derive(context).model.featureCount;
  }

  #derive(context: Context): Derived {
    const { settings, categories } = context;
    const statistics = context.statistics as TermStatistics;
    const { counts, termText } = statistics;
    const known = this.#derived;
    const isCurrent =
      known?.statistics === statistics && known.version === counts.version && known.settings === settings;
    if (isCurrent && known.categories === categories) return known;
    this.#derived = {
      settings,
      categories,
      statistics,
      version: counts.version,
      model: isCurrent ? known.model : new BayesModel(counts, termText, settings, this.#name),
      typicality: new Typicality(counts, settings.multiLabel),
      populated: categories.filter((id) => counts.categoryDocuments(id) > 0),
    };
    return this.#derived;
  }

  /** The text's terms under the ids of the statistics. */
  #termsOf(text: ReadText, statistics: TermStatistics): TermBag {
    const { terms, words } = text as Required<ReadText>;
    if (words === statistics.termText) return terms;
    let idOf = this.#termIdsOfBatch.get(words);
    if (!idOf) {
      idOf = Int32Array.from(words, (word) => statistics.termIds.get(word) ?? UNKNOWN_TERM);
      this.#termIdsOfBatch.set(words, idOf);
    }
    return renumber(terms, idOf);
  }
}

export const bayesMethod = (name: BayesMethod): Method<BayesCalibration> => ({
  format: 2,
  reads: ['terms'],
  readsStatistics: true,
  fit: (corpus) => calibrate(corpus, name),
  unfitted: () => ({ temperature: DEFAULT_TEMPERATURE, relevance: null }),
  encode: pack,
  decode: unpack,
  open: (calibration) => new CalibratedBayes(name, calibration),
});
