import { fitSigmoid, largest, type Trial } from '../../evaluation/calibration.ts';
import { fitLeniency, type MeasuredTrial, type RelevanceCurve } from './relevance.ts';

/**
 * A category that has most of the documents, such as 其他, scores high on nearly any text, and a small one scores low even
 * on its own. So the large one's score becomes gain · score + offset before they are compared.
 */
export interface Balance {
  column: number;
  gain: number;
  offset: number;
  /** Where another category wins, the off-topic floor is multiplied by this, since the large one set it. */
  leniency: number;
}

const LEAST_SHARE = 0.6;
const LEAST_DOCUMENTS = 100;
const LEAST_IMBALANCE = 4;
const GAINS = [0, 0.5, 1];
// The log loss that a larger gain must save.
const REQUIRED_GAIN = 2;
const PRIOR = { slope: 5, intercept: 1 };
const PRIOR_STRENGTH = 0.1;
// Missing a rare category's text costs more than a false alarm: its odds are raised by the imbalance to this power.
const FAVOUR = 0.2;

function bestOther(scores: Float64Array, column: number): number {
  return Math.max(largest(scores, column), largest(scores.subarray(column + 1)));
}

/** Changes the scores in place. */
export function applyBalance(scores: Float64Array, { column, gain, offset }: Balance): Float64Array {
  scores[column] = gain * scores[column] + offset;
  return scores;
}

/** What the floor is multiplied by, for scores that are balanced. */
export const leniencyFor = (scores: Float64Array, { column, leniency }: Balance): number =>
  largest(scores) > scores[column] ? leniency : 1;

/** Platt scaling of whether a trial belongs to another category than `column`. */
function fitContest(trials: readonly Trial[], column: number, gain: number): ReturnType<typeof fitSigmoid> {
  const contests = trials.map(({ scores, columns }) => ({
    scores: Float64Array.of(bestOther(scores, column) - gain * scores[column]),
    columns: columns.includes(column) ? [] : [0],
  }));
  return fitSigmoid(contests, PRIOR, PRIOR_STRENGTH);
}

/** Null unless one category outweighs all the others. */
export function fitBalance(trials: readonly MeasuredTrial[], sizes: Int32Array, curve: RelevanceCurve): Balance | null {
  const size = largest(sizes);
  const rest = sizes.reduce((sum, own) => sum + own, 0) - size;
  const imbalance = (size * (sizes.length - 1)) / rest;
  if (size < LEAST_DOCUMENTS || size < LEAST_SHARE * (size + rest) || !(imbalance >= LEAST_IMBALANCE)) return null;
  const column = sizes.indexOf(size);
  const onTopic = trials.filter(({ columns }) => columns.length > 0);
  const others = onTopic.filter(({ columns }) => columns[0] !== column);
  if (others.length === 0) return null;

  const { gain, slope, intercept } = GAINS.map((own) => ({ gain: own, ...fitContest(onTopic, column, own) })).reduce(
    (best, next) => (next.loss < best.loss - REQUIRED_GAIN ? next : best),
  );
  const offset = -(intercept + FAVOUR * Math.log(size / rest)) / slope;
  const won = others.filter(({ scores }) => bestOther(scores, column) > gain * scores[column] + offset);
  return { column, gain, offset, leniency: fitLeniency(curve, won) };
}
