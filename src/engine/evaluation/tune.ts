import type { Corpus } from '../corpus.ts';
import type { Progress } from '../methods/method.ts';
import type { MethodName } from '../methods/names.ts';
import type { Settings } from '../settings.ts';
import { answerHeldOut, contextOf, DEFAULT_FOLDS, fitModel, foldCorpus } from './evaluate.ts';
import { type Answer, accuracyOf } from './meter.ts';

export type Tunable = 'THETA' | 'ALPHA' | 'CF_THRESHOLD' | 'FEATURE_LIMIT';

export interface Tuning {
  setting: Tunable;
  points: { value: number; accuracy: number; featureCount: number }[];
  best: number;
}

interface TunableSetting {
  name: keyof Settings;
  /** The method that it shapes. */
  method: MethodName;
  /** Whether each value needs a fit of its own. The others are read when a text is scored. */
  needsFit?: boolean;
  /** Those tried by default. */
  values: number[];
}

export const TUNABLES: Record<Tunable, TunableSetting> = {
  THETA: { name: 'theta', method: 'TREE', needsFit: true, values: [0.2, 0.4, 0.6, 0.8, 1, 1.2, 1.4, 1.6] },
  ALPHA: { name: 'alpha', method: 'WEIGHTED_BAYES', values: [0, 0.2, 0.4, 0.5, 0.6, 0.8, 1] },
  CF_THRESHOLD: { name: 'cfThreshold', method: 'WEIGHTED_BAYES', values: [0, 1, 2, 4, 8, 16, 32] },
  FEATURE_LIMIT: {
    name: 'featureLimit',
    method: 'WEIGHTED_BAYES',
    values: [30, 100, 300, 1000, 3000, 10_000, 100_000],
  },
};

/** Cross-validated accuracy for each of `values`, which rise. */
export function tune(corpus: Corpus, setting: Tunable, values: readonly number[], report: Progress): Tuning {
  const { name, method, needsFit } = TUNABLES[setting];
  const splits = foldCorpus(corpus, DEFAULT_FOLDS);
  const trials = values.map((value) => ({ value, answers: [] as Answer[][], features: 0 }));
  for (const [number, split] of splits.entries()) {
    const shared = needsFit ? null : fitModel(split, method);
    for (const [at, trial] of trials.entries()) {
      const tried = { ...split, settings: { ...split.settings, [name]: trial.value } };
      const model = shared ?? fitModel(tried, method);
      const context = contextOf(tried, method);
      trial.answers.push(answerHeldOut(tried, method, model, context));
      trial.features += (model?.featureCount(context) ?? 0) / splits.length;
      report((number + (at + 1) / values.length) / splits.length);
    }
  }
  const points = trials.map(({ value, answers, features }) => ({
    value,
    // Off-topic examples would reward a model for knowing too few words to answer at all.
    accuracy: accuracyOf(answers.flat().filter(({ expected }) => expected.length > 0)),
    featureCount: Math.round(features),
  }));
  const [best] = points.toSorted((a, b) => b.accuracy - a.accuracy || a.featureCount - b.featureCount);
  return { setting, points, best: best.value };
}
