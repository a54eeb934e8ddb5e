import type { Corpus, CorpusDocument } from '../corpus.ts';
import { NO_EVIDENCE } from '../decision.ts';
import { METHODS } from '../methods/index.ts';
import type { Context, Model, Progress } from '../methods/method.ts';
import type { MethodName } from '../methods/names.ts';
import { countsOf, withVocabulary } from '../methods/statistics.ts';
import { reprintGroups } from '../reprints/groups.ts';
import { stratifiedFolds } from './folds.ts';
import { type Answer, measure, type Scores, toAnswer } from './meter.ts';

export interface MethodScore extends Scores {
  method: MethodName;
}

export interface Evaluation {
  folds: number | null;
  documentCount: number;
  methods: MethodScore[];
}

export const DEFAULT_FOLDS = 5;

/** One corpus a fold, each holding that fold out. */
export function foldCorpus(corpus: Corpus, folds: number): Corpus[] {
  const pick = (indexes: number[]): CorpusDocument[] => indexes.map((index) => corpus.documents[index]);
  const labels = corpus.documents.map(({ categories }) => categories);
  return stratifiedFolds(labels, folds, folds, reprintGroups(corpus.documents)).map(({ training, validation }) => ({
    ...corpus,
    documents: pick(training),
    heldOut: pick(validation),
  }));
}

/** Fits a method from scratch, as a settle does. The model names categories by their numbers in the corpus. */
export function fitModel(corpus: Corpus, method: MethodName): Model | null {
  const fitted = METHODS[method].fit({ ...corpus, categoryIds: [...corpus.categoryIds.keys()] }, () => {});
  return fitted === null ? null : METHODS[method].open(fitted);
}

export function contextOf(corpus: Corpus, method: MethodName): Context {
  const learned = new Set(corpus.documents.flatMap(({ categories }) => categories));
  return {
    settings: corpus.settings,
    categories: [...learned].sort((left, right) => left - right),
    statistics: METHODS[method].readsStatistics ? withVocabulary(countsOf(corpus), corpus.termText) : undefined,
  };
}

export function answerHeldOut(
  corpus: Corpus,
  method: MethodName,
  model: Model | null = fitModel(corpus, method),
  context: Context = contextOf(corpus, method),
): Answer[] {
  return corpus.heldOut.map((document) => {
    const verdict = model?.score({ ...document, words: corpus.termText }, context) ?? NO_EVIDENCE;
    return toAnswer(document, verdict, corpus.settings);
  });
}

/** Scores the held-out documents or, given `folds` or with none held out, cross-validates. */
export function evaluate(
  corpus: Corpus,
  methods: readonly MethodName[],
  folds: number | null,
  report: Progress,
): Evaluation {
  const isHeldOut = folds === null && corpus.heldOut.length > 0;
  const splits = isHeldOut ? [corpus] : foldCorpus(corpus, folds ?? DEFAULT_FOLDS);
  const answers: Answer[][][] = methods.map(() => []);
  for (const [number, split] of splits.entries()) {
    for (const [at, method] of methods.entries()) {
      answers[at].push(answerHeldOut(split, method));
      report((number + (at + 1) / methods.length) / splits.length);
    }
  }
  return {
    folds: isHeldOut ? null : splits.length,
    documentCount: splits.reduce((sum, { heldOut }) => sum + heldOut.length, 0),
    methods: methods.map((method, at) => ({ method, ...measure(answers[at].flat(), corpus.categoryNames) })),
  };
}
