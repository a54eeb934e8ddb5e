import { fitCorrection, fitSigmoid, fitTemperature, type Trial } from '../evaluation/calibration.ts';
import { calibrationFolds, type Fold } from '../evaluation/folds.ts';
import { bayesWeights } from './bayes-weights.ts';
import { offTopicFloor } from './floor.ts';
import type { Problem } from './scales.ts';
import { DEFAULT_CALIBRATION, type LinearCalibration } from './snapshot.ts';
import { fitSvm, scoreRow } from './svm.ts';
import { BIAS } from './weights.ts';

/** A row's scores from the two parts of a model that had not learned it. */
export interface PartScores {
  index: number;
  svm: Float64Array;
  bayes: Float64Array;
}

// Enough to score much as the final model will.
const TRIAL_PASSES = 2;
const BAYES_SHARES = [0, 0.75, 1.5];
// The log loss that a larger share must save, so that a small corpus keeps the plain SVM.
const REQUIRED_GAIN = 2;

export function scoreFolds(problem: Problem, folds: readonly Fold[]): PartScores[] {
  return folds.flatMap(({ training, validation }) => {
    const { weights } = fitSvm(problem, training, TRIAL_PASSES);
    const bayes = bayesWeights(problem, training, weights);
    return validation.map((index) => ({
      index,
      svm: scoreRow(problem, weights, index),
      bayes: scoreRow(problem, bayes, index),
    }));
  });
}

export function blend({ svm, bayes }: PartScores, bayesShare: number): Float64Array {
  if (bayesShare === 0) return svm;
  const scores = new Float64Array(svm.length);
  for (let column = 0; column < svm.length; column++)
    scores[column] = svm[column] + bayesShare * (bayes[column] - BIAS);
  return scores;
}

/** Chooses the Bayes share, the probabilities and the off-topic floor on held-back training documents. */
export function calibrate(
  problem: Problem,
  multiLabel: boolean,
  parts: readonly PartScores[] = scoreFolds(problem, calibrationFolds(problem.labels)),
): LinearCalibration {
  const trialsFor = (bayesShare: number): Trial[] =>
    parts.map((part) => ({ scores: blend(part, bayesShare), columns: problem.labels[part.index] }));
  let best = { calibration: DEFAULT_CALIBRATION, loss: Number.POSITIVE_INFINITY };
  for (const bayesShare of BAYES_SHARES) {
    const trials = trialsFor(bayesShare);
    const { loss, ...fitted } = multiLabel
      ? withSigmoid(trials, best.calibration)
      : fitTemperature(trials, best.calibration.temperature);
    if (loss > best.loss - REQUIRED_GAIN) break;
    best = { calibration: { ...best.calibration, ...fitted, bayesShare, floor: offTopicFloor(trials) }, loss };
  }
  if (multiLabel) return best.calibration;
  const { bayesShare, temperature } = best.calibration;
  return { ...best.calibration, correction: fitCorrection(trialsFor(bayesShare), temperature) };
}

function withSigmoid(
  trials: readonly Trial[],
  prior: LinearCalibration,
): Pick<LinearCalibration, 'sigmoid'> & { loss: number } {
  const { loss, ...sigmoid } = fitSigmoid(trials, prior.sigmoid);
  return { loss, sigmoid };
}
