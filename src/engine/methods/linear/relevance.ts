import { largest, type Trial } from '../../evaluation/calibration.ts';
import { BIAS } from './weights.ts';

/** Relevance is 1 / (1 + (floor / strength)^steepness), so a half at the floor. */
export interface RelevanceCurve {
  floor: number;
  steepness: number;
  /** Shorter texts get no lower floor than one of this length. */
  shortest: number;
}

/** A trial, with the number of distinct features in its text. */
export interface MeasuredTrial extends Trial {
  length: number;
}

// Until a fit has measured the floor: how far over the bias it lies, for texts as long as those learned.
const USUAL_LEAD = 0.65;
// A document scores more than this over the bias once it is learned, so a corrected one is never off topic.
const HIGHEST_LEAD = 1.5;
const QUANTILE = 0.02;
// With this many documents behind it, a floor is trusted half way.
const DOUBT = 15;
const USUAL_STEEPNESS = 4;
const STEEPNESSES = [3, 4, 5, 6, 8, 10, 13];
const LEAST_LEAD = 1e-3;
const MOST_FAVOUR = 4;

// Features add up, so a longer text scores higher whatever it is about, until they start to repeat. A very short one
// scores by chance, which the offset allows for. The factor is 1 for a report of about 300 characters.
const USUAL_LENGTH = 400;
const LONGEST = 3000;
const LENGTH_FACTORS = Float64Array.from(
  { length: LONGEST + 1 },
  (_, length) => ((length + 60) / (USUAL_LENGTH + 60)) ** 0.35,
);
const lengthFactor = (length: number): number => LENGTH_FACTORS[Math.min(length, LONGEST)];

const leadOf = (score: number): number => Math.max(LEAST_LEAD, score - BIAS);
const trust = (documents: number): number => documents / (documents + DOUBT);

/** How many false alarms a miss is worth, for a class of `size` documents beside `others`. It nearly maximises F1. */
export const oddsFavour = (size: number, others: number): number =>
  Math.min(MOST_FAVOUR, Math.max(1, others / size) ** 0.3);

const floorLead = ({ floor, shortest }: RelevanceCurve, length: number): number =>
  Math.max(LEAST_LEAD, Math.min(HIGHEST_LEAD, floor * lengthFactor(Math.max(length, shortest))));

/** The score at which a text of `length` features has a relevance of a half. `leniency` lowers it towards the bias. */
export const floorAt = (curve: RelevanceCurve, length: number, leniency = 1): number =>
  BIAS + leniency * floorLead(curve, length);

/** How likely a text with this best score is to belong to any category. */
export const relevanceOf = (curve: RelevanceCurve, score: number, length: number, leniency = 1): number =>
  1 / (1 + ((leniency * floorLead(curve, length)) / leadOf(score)) ** curve.steepness);

/** For a model that no trial has measured: the fewer its documents, the lower its floor. */
export const assumedCurve = (documents: number, meanLength: number): RelevanceCurve => ({
  floor: (USUAL_LEAD * trust(documents)) / lengthFactor(Math.round(meanLength)),
  steepness: USUAL_STEEPNESS,
  // Without fitted scales, short texts of any kind score high.
  shortest: Math.min(USUAL_LENGTH, Math.round(meanLength)),
});

/** A floor low enough to keep nearly every document on topic, and higher where off-topic examples show that it pays. */
function fitFloor(trials: readonly MeasuredTrial[], onTopicCount: number): number {
  const ranked = trials
    .map(({ scores, columns, length }) => ({
      strength: leadOf(largest(scores)) / lengthFactor(length),
      isOnTopic: columns.length > 0,
    }))
    .sort((left, right) => left.strength - right.strength);
  const quantile = ranked.filter((trial) => trial.isOnTopic)[Math.floor(QUANTILE * onTopicCount)].strength;
  const lowest = quantile * trust(onTopicCount);
  const missCost = oddsFavour(onTopicCount, trials.length - onTopicCount);
  let floor = lowest;
  let gain = 0;
  let bestGain = 0;
  for (const [at, { strength, isOnTopic }] of ranked.entries()) {
    if (strength < lowest) continue;
    gain += isOnTopic ? -missCost : 1;
    if (gain <= bestGain || at + 1 === ranked.length) continue;
    bestGain = gain;
    floor = (strength + ranked[at + 1].strength) / 2;
  }
  return floor;
}

/** Log loss, plus a penalty for an unusual steepness, so that a few off-topic examples do not decide it. */
function lossOf(curve: RelevanceCurve, trials: readonly MeasuredTrial[]): number {
  let loss = (5 * Math.log(curve.steepness / USUAL_STEEPNESS)) ** 2;
  for (const { scores, columns, length } of trials) {
    const relevance = relevanceOf(curve, largest(scores), length);
    loss -= Math.log(Math.max(1e-3, columns.length > 0 ? relevance : 1 - relevance));
  }
  return loss;
}

/** Null without a trial that is on topic. Only off-topic examples can show how steep the curve is. */
export function fitRelevance(trials: readonly MeasuredTrial[]): RelevanceCurve | null {
  const onTopicCount = trials.filter(({ columns }) => columns.length > 0).length;
  if (onTopicCount === 0) return null;
  const usual = { floor: fitFloor(trials, onTopicCount), steepness: USUAL_STEEPNESS, shortest: 0 };
  if (onTopicCount === trials.length) return usual;
  const losses = STEEPNESSES.map((steepness) => lossOf({ ...usual, steepness }, trials));
  return { ...usual, steepness: STEEPNESSES[losses.indexOf(Math.min(...losses))] };
}

/** What to multiply the floor by so that nearly all these trials pass it. The fewer they are, the wider the margin. */
export function fitLeniency(curve: RelevanceCurve, trials: readonly MeasuredTrial[]): number {
  const shares = trials.map(({ scores, length }) => leadOf(largest(scores)) / floorLead(curve, length));
  const least = shares.sort((left, right) => left - right)[Math.floor(QUANTILE * shares.length)] ?? 1;
  return Math.min(1, least * trust(shares.length + DOUBT));
}
