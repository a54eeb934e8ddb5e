import type { Corpus, CorpusDocument } from '../corpus.ts';
import { NO_EVIDENCE, type Verdict } from '../decision.ts';
import { type Category, Hierarchy } from '../hierarchy.ts';
import { METHODS } from '../methods/index.ts';
import type { Context, Model, Progress } from '../methods/method.ts';
import type { MethodName } from '../methods/names.ts';
import { countsOf, withVocabulary } from '../methods/statistics.ts';
import { foldGroups } from '../reprints/fold-groups.ts';
import { countReprints } from '../reprints/groups.ts';
import { type Answer, type Rubric, rubricOf, toAnswer } from './answers.ts';
import { stratifiedFolds } from './folds.ts';
import { Meter, type Scores } from './meter.ts';

export interface MethodScore extends Scores {
  method: MethodName;
}

export interface Evaluation {
  folds: number | null;
  documentCount: number;
  /** Held-out documents that are reprints of training ones. Folds keep reprints together, and so have none. */
  reprintCount: number;
  methods: MethodScore[];
}

export interface EvaluateTask {
  methods: readonly MethodName[];
  folds: number | null;
  /** The classifier's, for their parents. */
  categories: readonly Category[];
}

export const DEFAULT_FOLDS = 5;

/** One corpus a fold, each holding that fold out. */
export function foldCorpus(corpus: Corpus, folds: number): Corpus[] {
  const pick = (indexes: number[]): CorpusDocument[] => indexes.map((index) => corpus.documents[index]);
  const labels = corpus.documents.map(({ categories }) => categories);
  return stratifiedFolds(labels, folds, folds, foldGroups(corpus.documents)).map(({ training, validation }) => ({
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
  for (const { id } of corpus.categoryTexts ?? []) learned.add(id);
  return {
    settings: corpus.settings,
    categories: [...learned].sort((left, right) => left - right),
    statistics: METHODS[method].readsStatistics ? withVocabulary(countsOf(corpus), corpus.termText) : undefined,
  };
}

export function corpusRubric(corpus: Corpus, categories: readonly Category[] = []): Rubric {
  const labels = corpus.categoryIds.map((id, number) => ({ id, name: corpus.categoryNames[number] }));
  return rubricOf(labels, corpus.settings, new Hierarchy(categories));
}

/** A verdict for each held-out document. */
export function scoreHeldOut(
  corpus: Corpus,
  method: MethodName,
  model: Model | null = fitModel(corpus, method),
  context: Context = contextOf(corpus, method),
): Verdict[] {
  return corpus.heldOut.map(
    (document) => model?.score({ ...document, words: corpus.termText }, context) ?? NO_EVIDENCE,
  );
}

export function answerHeldOut(corpus: Corpus, method: MethodName): Answer[] {
  const rubric = corpusRubric(corpus);
  return scoreHeldOut(corpus, method).map((verdict, at) => toAnswer(corpus.heldOut[at], verdict, rubric));
}

/** Scores the held-out documents or, given `folds` or with none held out, cross-validates. */
export function evaluate(corpus: Corpus, { methods, folds, categories }: EvaluateTask, report: Progress): Evaluation {
  const isHeldOut = folds === null && corpus.heldOut.length > 0;
  const splits = isHeldOut ? [corpus] : foldCorpus(corpus, folds ?? DEFAULT_FOLDS);
  const rubric = corpusRubric(corpus, categories);
  const meters = methods.map(() => new Meter(rubric));
  for (const [number, split] of splits.entries()) {
    for (const [at, method] of methods.entries()) {
      for (const [index, verdict] of scoreHeldOut(split, method).entries())
        meters[at].add(split.heldOut[index], verdict);
      report((number + (at + 1) / methods.length) / splits.length);
    }
  }
  return {
    folds: isHeldOut ? null : splits.length,
    documentCount: splits.reduce((sum, { heldOut }) => sum + heldOut.length, 0),
    reprintCount: isHeldOut ? countReprints(corpus.heldOut, corpus.documents) : 0,
    methods: methods.map((method, at) => ({ method, ...meters[at].scores() })),
  };
}
