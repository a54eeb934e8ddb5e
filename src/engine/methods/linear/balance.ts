import { fitSigmoid, largest, type Trial } from '../../evaluation/calibration.ts';
import { fitLeniency, type MeasuredTrial, oddsFavour, type RelevanceCurve } from './relevance.ts';

/** A column's score becomes gain · score + offset. */
interface Adjustment {
  column: number;
  gain: number;
  offset: number;
}

/**
 * A category that has most of the documents, such as 其他, scores high on nearly any text, and a rare one scores low even
 * on its own. So their scores are adjusted before they are compared.
 */
export interface Balance {
  adjustments: Adjustment[];
  /** The category that has most of the documents. Where another wins, the off-topic floor is multiplied by `leniency`. */
  dominant: { column: number; leniency: number } | null;
}

const DOMINANT = { share: 0.6, documents: 100, imbalance: 4 };
// A rare category is this many times smaller than that of the median document, and has enough trials to go by.
const RARE = { imbalance: 4, trials: 8 };
const GAINS = [0, 0.5, 1];
// The log loss that a larger gain must save.
const REQUIRED_GAIN = 2;
const PRIOR = { slope: 5, intercept: 0 };
const PRIOR_STRENGTH = 0.1;

function bestOther(scores: Float64Array, column: number): number {
  return Math.max(largest(scores, column), largest(scores.subarray(column + 1)));
}

/** Changes the scores in place. */
export function applyBalance(scores: Float64Array, { adjustments }: Pick<Balance, 'adjustments'>): Float64Array {
  for (const { column, gain, offset } of adjustments) scores[column] = gain * scores[column] + offset;
  return scores;
}

/** What the floor is multiplied by, for scores that are balanced. */
export const leniencyFor = (scores: Float64Array, { dominant }: Balance): number =>
  dominant && largest(scores) > scores[dominant.column] ? dominant.leniency : 1;

/** Makes a column win where its odds against the others, by Platt scaling and multiplied by `favour`, are even. */
function fitAdjustment(trials: readonly Trial[], column: number, gains: readonly number[], favour: number): Adjustment {
  const fits = gains.map((gain) => {
    const contests = trials.map(({ scores, columns }) => ({
      scores: Float64Array.of(gain * scores[column] - bestOther(scores, column)),
      columns: columns.includes(column) ? [0] : [],
    }));
    return { gain, ...fitSigmoid(contests, PRIOR, PRIOR_STRENGTH) };
  });
  const { gain, slope, intercept } = fits.reduce((best, next) => (next.loss < best.loss - REQUIRED_GAIN ? next : best));
  return { column, gain, offset: (intercept + Math.log(favour)) / slope };
}

const sumOf = (sizes: Int32Array): number => sizes.reduce((sum, size) => sum + size, 0);

/** With the documents in order of their categories' sizes, the size of the middle one's. */
function medianDocumentsSize(sizes: Int32Array): number {
  let left = sumOf(sizes) / 2;
  for (const size of sizes.toSorted()) {
    left -= size;
    if (left <= 0) return size;
  }
  return 0;
}

/** The column of a category that outweighs all the others, or -1. */
function findDominant(sizes: Int32Array): number {
  const size = largest(sizes);
  const rest = sumOf(sizes) - size;
  const isDominant =
    size >= DOMINANT.documents &&
    size >= DOMINANT.share * (size + rest) &&
    (size * (sizes.length - 1)) / rest >= DOMINANT.imbalance;
  return isDominant ? sizes.indexOf(size) : -1;
}

/** Raises each rare category against the others, leaving out the trials and the scores of the dominant one. */
function raiseRare(trials: readonly Trial[], sizes: Int32Array, dominant: number): Adjustment[] {
  const rivals = sizes.map((size, column) => (column === dominant ? 0 : size));
  const total = sumOf(rivals);
  const usualSize = medianDocumentsSize(rivals);
  const silenced = { adjustments: [{ column: dominant, gain: 0, offset: -Number.MAX_VALUE }] };
  const among =
    dominant < 0
      ? trials
      : trials
          .filter(({ columns }) => columns[0] !== dominant)
          .map(({ scores, columns }) => ({ scores: applyBalance(scores.slice(), silenced), columns }));
  const tried = new Int32Array(sizes.length);
  for (const { columns } of among) tried[columns[0]]++;
  return [...sizes.keys()]
    .filter((column) => tried[column] >= RARE.trials && RARE.imbalance * sizes[column] <= usualSize)
    .map((column) => fitAdjustment(among, column, [1], oddsFavour(sizes[column], total - sizes[column])))
    .filter(({ offset }) => offset > 0);
}

/** Null where the categories are of like size. */
export function fitBalance(trials: readonly MeasuredTrial[], sizes: Int32Array, curve: RelevanceCurve): Balance | null {
  const onTopic = trials.filter(({ columns }) => columns.length > 0);
  const column = findDominant(sizes);
  const adjustments = raiseRare(onTopic, sizes, column);
  if (column < 0 || onTopic.every(({ columns }) => columns[0] === column))
    return adjustments.length > 0 ? { adjustments, dominant: null } : null;

  const raised = onTopic.map((trial) => ({ ...trial, scores: applyBalance(trial.scores.slice(), { adjustments }) }));
  const favour = 1 / oddsFavour(sumOf(sizes) - sizes[column], sizes[column]);
  const lowered = fitAdjustment(raised, column, GAINS, favour);
  const won = onTopic.filter(({ columns }, at) => {
    const { scores } = raised[at];
    return columns[0] !== column && bestOther(scores, column) > lowered.gain * scores[column] + lowered.offset;
  });
  return { adjustments: [...adjustments, lowered], dominant: { column, leniency: fitLeniency(curve, won) } };
}
