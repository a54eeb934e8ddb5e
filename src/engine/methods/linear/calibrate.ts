import { fitCorrection, fitSigmoid, fitTemperature, type Trial } from '../../evaluation/calibration.ts';
import type { Fold } from '../../evaluation/folds.ts';
import { applyBalance, fitBalance } from './balance.ts';
import { addBayesWeights } from './bayes-weights.ts';
import { columnSizes, type Problem } from './feature-sums.ts';
import { fitRelevance, type MeasuredTrial } from './relevance.ts';
import { DEFAULT_CALIBRATION, type LinearCalibration } from './snapshot.ts';
import { fitSvm, scoreRow } from './svm.ts';
import { lengthOf } from './vocabulary.ts';

/** A row's scores from a model that had not learned it, before and after adding the whole Bayes part. */
export interface PartScores {
  index: number;
  svm: Float64Array;
  withBayes: Float64Array;
}

// Enough to score much as the final model will.
const TRIAL_PASSES = 2;
const BAYES_SHARES = [0, 0.75, 1.5];
// The log loss that a larger share must save, so that a small corpus keeps the plain SVM.
const REQUIRED_GAIN = 2;

export function scoreFolds(problem: Problem, folds: readonly Fold[]): PartScores[] {
  return folds.flatMap(({ training, validation }) => {
    const svm = fitSvm(problem, training, TRIAL_PASSES);
    const alone = validation.map((index) => scoreRow(problem, svm.weights, index));
    addBayesWeights(problem, training, svm, 1);
    return validation.map((index, at) => ({ index, svm: alone[at], withBayes: scoreRow(problem, svm.weights, index) }));
  });
}

export function blend({ svm, withBayes }: PartScores, bayesShare: number): Float64Array {
  if (bayesShare === 0) return svm;
  const scores = new Float64Array(svm.length);
  for (let column = 0; column < svm.length; column++)
    scores[column] = svm[column] + bayesShare * (withBayes[column] - svm[column]);
  return scores;
}

/** Chooses the Bayes share, the probabilities and the relevance on held-back training documents. */
export function calibrate(problem: Problem, multiLabel: boolean, parts: readonly PartScores[]): LinearCalibration {
  let best = { calibration: DEFAULT_CALIBRATION, loss: Number.POSITIVE_INFINITY, trials: [] as MeasuredTrial[] };
  for (const bayesShare of BAYES_SHARES) {
    const trials = parts.map((part) => ({
      scores: blend(part, bayesShare),
      columns: problem.labels[part.index],
      length: lengthOf(problem.matrix.row(part.index)),
    }));
    const { loss, ...fitted } = multiLabel
      ? withSigmoid(trials, best.calibration)
      : fitTemperature(trials, best.calibration.temperature);
    if (loss > best.loss - REQUIRED_GAIN) break;
    best = { calibration: { ...best.calibration, ...fitted, bayesShare }, loss, trials };
  }
  const calibration = { ...best.calibration, relevance: fitRelevance(best.trials) };
  return multiLabel ? calibration : { ...calibration, ...withSoftmax(problem, best.trials, calibration) };
}

function withSoftmax(
  problem: Problem,
  trials: readonly MeasuredTrial[],
  plain: LinearCalibration,
): Partial<LinearCalibration> {
  const balance = plain.relevance && fitBalance(trials, columnSizes(problem), plain.relevance);
  if (!balance) return { correction: fitCorrection(trials, plain.temperature) };
  const balanced = trials.map(({ scores, columns }) => ({ scores: applyBalance(scores.slice(), balance), columns }));
  const { temperature } = fitTemperature(balanced, plain.temperature);
  return { balance, temperature, correction: fitCorrection(balanced, temperature) };
}

function withSigmoid(
  trials: readonly Trial[],
  prior: LinearCalibration,
): Pick<LinearCalibration, 'sigmoid'> & { loss: number } {
  const { loss, ...sigmoid } = fitSigmoid(trials, prior.sigmoid);
  return { loss, sigmoid };
}
