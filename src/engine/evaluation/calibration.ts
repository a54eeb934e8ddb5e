/** The scores that a model gave a document it had not learned, and the document's true columns. */
export interface Trial {
  scores: Float64Array;
  columns: readonly number[];
}

/** P = 1 / (1 + e^−(slope·score + intercept)). */
export interface Sigmoid {
  slope: number;
  intercept: number;
}

// How many documents the default counts for: a tiny separable corpus would drive the temperature to zero.
const PRIOR_STRENGTH = 4;
const NEGLIGIBLE_LOGIT = -20;
// Dividing by less could overflow.
const LEAST_ODDS = 1e-300;

export function largest(scores: ArrayLike<number>, length: number = scores.length): number {
  let best = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < length; at++) if (scores[at] > best) best = scores[at];
  return best;
}

/**
 * Softmax over the scores at `columns`. A `correction` changes the best probability, and the others share the rest in
 * their order. `doubt` is the part of it that is then withheld, however clear the scores.
 */
export function softmax(
  scores: Float64Array,
  columns: readonly number[],
  temperature: number,
  correction?: Sigmoid,
  doubt = 0,
): number[] {
  const { length } = columns;
  let best = 0;
  let top = Number.NEGATIVE_INFINITY;
  let second = top;
  for (let at = 0; at < length; at++) {
    const score = scores[columns[at]];
    if (score <= second) continue;
    second = Math.min(score, top);
    if (score <= top) continue;
    top = score;
    best = at;
  }

  // First each one's odds against the best, whose sum for the others is `rest`.
  const probabilities = new Array<number>(length);
  const sharpness = 1 / temperature;
  let rest = 0;
  for (let at = 0; at < length; at++) {
    const odds = Math.exp((scores[columns[at]] - top) * sharpness);
    probabilities[at] = odds;
    if (at !== best) rest += odds;
  }
  let confidence = 1 / (1 + rest);
  let share = confidence;
  if (correction && rest > LEAST_ODDS) {
    const runnerUp = Math.exp((second - top) * sharpness);
    const tie = runnerUp / (rest + runnerUp);
    confidence = Math.max((1 - doubt) * sigmoid(logOddsOf(confidence), correction), tie + (confidence - tie) / 10);
    share = (1 - confidence) / rest;
  }
  for (let at = 0; at < length; at++) probabilities[at] *= share;
  if (length > 0) probabilities[best] = confidence;
  return probabilities;
}

export const sigmoid = (score: number, { slope, intercept }: Sigmoid): number =>
  1 / (1 + Math.exp(-(slope * score + intercept)));

/** `sigmoid` of the scores at `columns`. */
export function sigmoids(scores: Float64Array, columns: readonly number[], curve: Sigmoid): number[] {
  const probabilities = new Array<number>(columns.length);
  for (let at = 0; at < columns.length; at++) probabilities[at] = sigmoid(scores[columns[at]], curve);
  return probabilities;
}

/**
 * The temperature at which the best score's probability best predicts whether it is right, shrunk towards `prior`.
 * `loss` is the log loss over all categories there, for comparing models.
 */
export function fitTemperature(trials: readonly Trial[], prior: number): { temperature: number; loss: number } {
  let sharpness = 1 / prior;
  let loss = 0;
  // Fisher scoring on ln(sharpness), which keeps it positive.
  for (let round = 0; round < 20; round++) {
    let slope = 0;
    let curvature = 0;
    loss = 0;
    for (const { scores, columns } of trials) {
      if (columns.length === 0) continue;
      const best = largest(scores);
      let sum = 0;
      let mean = 0;
      for (let column = 0; column < scores.length; column++) {
        const logit = (scores[column] - best) * sharpness;
        if (logit < NEGLIGIBLE_LOGIT) continue;
        const odds = Math.exp(logit);
        sum += odds;
        mean += odds * logit;
      }
      const own = (largest(columns.map((column) => scores[column])) - best) * sharpness;
      loss += Math.log(sum) - own;
      const confidence = 1 / sum;
      const doubt = Math.max(1e-9, 1 - confidence);
      const pull = sum > 1 ? -mean / sum / doubt : -NEGLIGIBLE_LOGIT;
      slope += (confidence - (own === 0 ? 1 : 0)) * pull;
      curvature += confidence * doubt * pull * pull;
    }
    const step = (slope + PRIOR_STRENGTH * Math.log(sharpness * prior)) / (curvature + PRIOR_STRENGTH);
    sharpness *= Math.exp(-Math.max(-0.7, Math.min(0.7, step)));
    if (Math.abs(step) < 0.02) break;
  }
  return { temperature: 1 / sharpness, loss };
}

/** Platt scaling with one sigmoid for all categories, shrunk towards `prior`, and its log loss. */
export function fitSigmoid(trials: readonly Trial[], prior: Sigmoid, strength = 1): Sigmoid & { loss: number } {
  const fit = { ...prior, loss: 0 };
  for (let round = 0; round < 20; round++) {
    let bySlope = strength * (fit.slope - prior.slope);
    let byIntercept = strength * (fit.intercept - prior.intercept);
    let [slopeSlope, slopeIntercept, interceptIntercept] = [strength, 0, strength];
    fit.loss = 0;
    for (const { scores, columns } of trials) {
      for (let column = 0; column < scores.length; column++) {
        const score = scores[column];
        const probability = sigmoid(score, fit);
        const error = probability - (columns.includes(column) ? 1 : 0);
        const variance = probability * (1 - probability);
        fit.loss -= Math.log(Math.max(1e-12, 1 - Math.abs(error)));
        bySlope += error * score;
        byIntercept += error;
        slopeSlope += variance * score * score;
        slopeIntercept += variance * score;
        interceptIntercept += variance;
      }
    }
    const determinant = slopeSlope * interceptIntercept - slopeIntercept ** 2;
    const slopeStep = (interceptIntercept * bySlope - slopeIntercept * byIntercept) / determinant;
    const interceptStep = (slopeSlope * byIntercept - slopeIntercept * bySlope) / determinant;
    const size = Math.hypot(slopeStep, interceptStep);
    fit.slope = Math.max(0.1, fit.slope - slopeStep / Math.max(1, size));
    fit.intercept -= interceptStep / Math.max(1, size);
    if (size < 0.02) break;
  }
  return fit;
}

const logOddsOf = (probability: number): number => Math.log(probability / Math.max(1e-12, 1 - probability));

/** Platt scaling of the best probability against whether it was right. */
export function fitCorrection(trials: readonly Trial[], temperature: number): Sigmoid {
  const columns = [...(trials[0]?.scores.keys() ?? [])];
  const outcomes = trials
    .filter((trial) => trial.columns.length > 0)
    .map((trial) => {
      const probabilities = softmax(trial.scores, columns, temperature);
      const best = largest(probabilities);
      const isRight = trial.columns.includes(probabilities.indexOf(best));
      return { scores: Float64Array.of(logOddsOf(best)), columns: isRight ? [0] : [] };
    });
  const { slope, intercept } = fitSigmoid(outcomes, { slope: 1, intercept: 0 }, 3 * PRIOR_STRENGTH);
  return { slope, intercept };
}
