import type { Corpus, CorpusDocument } from '../corpus.ts';
import type { Method } from '../decision.ts';
import { stratifiedFolds } from './folds.ts';
import { type Answer, measure, type Scores, toAnswer } from './meter.ts';
import { labelsOf, type Predictor, Predictors } from './predictors.ts';

export interface MethodScore extends Scores {
  method: Method;
}

export interface Evaluation {
  folds: number | null;
  documentCount: number;
  methods: MethodScore[];
}

/** Told the share of the work done. */
export type Progress = (share: number) => void;

export const DEFAULT_FOLDS = 5;

/** One corpus a fold, each holding that fold out. */
export function foldCorpus(corpus: Corpus, folds: number): Corpus[] {
  const pick = (indexes: number[]): CorpusDocument[] => indexes.map((index) => corpus.documents[index]);
  return stratifiedFolds(labelsOf(corpus), folds).map(({ training, validation }) => ({
    ...corpus,
    documents: pick(training),
    heldOut: pick(validation),
  }));
}

export const answerHeldOut = ({ heldOut, settings }: Corpus, { predict }: Predictor): Answer[] =>
  heldOut.map((document) => toAnswer(document, predict(document), settings));

/** Scores the held-out documents or, given `folds` or with none held out, cross-validates. */
export function evaluate(
  corpus: Corpus,
  methods: readonly Method[],
  folds: number | null,
  report: Progress,
): Evaluation {
  const isHeldOut = folds === null && corpus.heldOut.length > 0;
  const splits = isHeldOut ? [corpus] : foldCorpus(corpus, folds ?? DEFAULT_FOLDS);
  const answers: Answer[][][] = methods.map(() => []);
  for (const [number, split] of splits.entries()) {
    const predictors = new Predictors(split);
    for (const [at, method] of methods.entries()) {
      answers[at].push(answerHeldOut(split, predictors.fit(method)));
      report((number + (at + 1) / methods.length) / splits.length);
    }
  }
  return {
    folds: isHeldOut ? null : splits.length,
    documentCount: splits.reduce((sum, { heldOut }) => sum + heldOut.length, 0),
    methods: methods.map((method, at) => ({ method, ...measure(answers[at].flat(), corpus.categoryNames) })),
  };
}
