import type { Corpus } from '../corpus.ts';
import type { Verdict } from '../decision.ts';
import type { Category } from '../hierarchy.ts';
import type { Progress } from '../methods/method.ts';
import type { MethodName } from '../methods/names.ts';
import type { Settings } from '../settings.ts';
import { type Answer, toAnswer } from './answers.ts';
import { contextOf, corpusRubric, DEFAULT_FOLDS, fitModel, foldCorpus, scoreHeldOut } from './evaluate.ts';
import { accuracyOf, RELEVANCE_STEPS, servedAccuracyOf } from './meter.ts';
import { Tally } from './tally.ts';

export type Tunable = 'THETA' | 'ALPHA' | 'CF_THRESHOLD' | 'FEATURE_LIMIT' | 'MIN_RELEVANCE';

export interface TuningPoint {
  value: number;
  accuracy: number;
  featureCount: number;
  recall: number | null;
  falseAlarms: number;
  falseAlarmRate: number | null;
}

export interface Tuning {
  setting: Tunable;
  method: MethodName;
  points: TuningPoint[];
  best: number;
  wantedRecall: number | null;
}

export interface TuneTask {
  setting: Tunable;
  /** Rising. */
  values: readonly number[];
  /** For MIN_RELEVANCE: the share of on-topic documents to keep. */
  recall?: number | null;
  /** The classifier's, for their parents. */
  categories: readonly Category[];
}

interface TunableSetting {
  name: keyof Settings;
  /** The method that it shapes. Without one, the classifier's. */
  method?: MethodName;
  /** The first step that reads it. The steps before are shared by all its values. */
  readIn: 'fitting' | 'scoring' | 'deciding';
  /** Those tried by default. */
  values: number[];
}

export const TUNABLES: Record<Tunable, TunableSetting> = {
  THETA: { name: 'theta', method: 'TREE', readIn: 'fitting', values: [0.2, 0.4, 0.6, 0.8, 1, 1.2, 1.4, 1.6] },
  ALPHA: { name: 'alpha', method: 'WEIGHTED_BAYES', readIn: 'scoring', values: [0, 0.2, 0.4, 0.5, 0.6, 0.8, 1] },
  CF_THRESHOLD: { name: 'cfThreshold', method: 'WEIGHTED_BAYES', readIn: 'scoring', values: [0, 1, 2, 4, 8, 16, 32] },
  FEATURE_LIMIT: {
    name: 'featureLimit',
    method: 'WEIGHTED_BAYES',
    readIn: 'scoring',
    values: [30, 100, 300, 1000, 3000, 10_000, 100_000],
  },
  MIN_RELEVANCE: { name: 'minRelevance', readIn: 'deciding', values: RELEVANCE_STEPS },
};

export const DEFAULT_RECALL = 0.95;

export const tunedMethod = (setting: Tunable, { method }: Settings): MethodName => TUNABLES[setting].method ?? method;

const mostAccurate = (points: readonly TuningPoint[]): TuningPoint =>
  points.toSorted((left, right) => right.accuracy - left.accuracy || left.featureCount - right.featureCount)[0];

/** The strictest threshold that keeps the wanted recall or, where none does, as much recall as there is. */
function strictest(points: readonly TuningPoint[], wanted: number): TuningPoint {
  const needed = Math.min(wanted, points[0].recall ?? 0);
  return points.findLast(({ recall }) => (recall ?? 0) >= needed) as TuningPoint;
}

/** Cross-validates each of the values. */
export function tune(corpus: Corpus, { setting, values, recall, categories }: TuneTask, report: Progress): Tuning {
  const { name, readIn } = TUNABLES[setting];
  const method = tunedMethod(setting, corpus.settings);
  const splits = foldCorpus(corpus, DEFAULT_FOLDS);
  const rubric = corpusRubric(corpus, categories);
  const trials = values.map((value) => ({ value, answers: [] as Answer[], features: 0 }));
  for (const [number, split] of splits.entries()) {
    const shared = readIn === 'fitting' ? null : fitModel(split, method);
    let verdicts: Verdict[] | undefined;
    for (const [at, trial] of trials.entries()) {
      const settings = { ...split.settings, [name]: trial.value };
      const tried = { ...split, settings };
      const model = readIn === 'fitting' ? fitModel(tried, method) : shared;
      const context = contextOf(tried, method);
      if (!verdicts || readIn !== 'deciding') verdicts = scoreHeldOut(tried, method, model, context);
      const marking = { ...rubric, thresholds: settings };
      for (const [index, verdict] of verdicts.entries())
        trial.answers.push(toAnswer(split.heldOut[index], verdict, marking));
      trial.features += (model?.featureCount(context) ?? 0) / splits.length;
      report((number + (at + 1) / values.length) / splits.length);
    }
  }

  const isThreshold = readIn === 'deciding';
  const points = trials.map(({ value, answers, features }): TuningPoint => {
    const tally = new Tally();
    for (const { expected, accepted } of answers) tally.add(expected, expected, accepted);
    // Off-topic examples would reward a model for knowing too few words to answer at all.
    const onTopic = answers.filter(({ expected }) => expected.length > 0);
    const accuracy = isThreshold ? servedAccuracyOf(answers) : accuracyOf(onTopic);
    const { topicRecall, falseAlarms, falseAlarmRate } = tally;
    return { value, accuracy, featureCount: Math.round(features), recall: topicRecall, falseAlarms, falseAlarmRate };
  });
  const wantedRecall = isThreshold ? (recall ?? DEFAULT_RECALL) : null;
  const best = wantedRecall === null ? mostAccurate(points) : strictest(points, wantedRecall);
  return { setting, method, points, best: best.value, wantedRecall };
}
