import { largest, type Trial } from '../../evaluation/calibration.ts';
import { BIAS } from './weights.ts';

/** Stands in until a fit has measured the floor. */
export const USUAL_FLOOR = -0.35;

// Under the score that a document reaches by being learned.
const HIGHEST = 0.5;
const QUANTILE = 0.02;
// With this many documents behind it, a floor is trusted half way.
const DOUBT = 15;

/** Lowers a floor towards the score of unknown text, the more so the fewer documents it rests on. */
export const trustedFloor = (floor: number, documents: number): number =>
  BIAS + ((floor - BIAS) * documents) / (documents + DOUBT);

/**
 * The floor for a text of `length` features. Common features add up, so that a text much longer than
 * those learned scores higher whatever it is about.
 */
export function floorAt(floor: number, length: number, usualLength: number): number {
  if (length <= usualLength) return floor;
  return Math.max(floor, Math.min(HIGHEST, BIAS + (floor - BIAS) * (length / usualLength) ** 0.25));
}

/** Low enough to keep nearly every document on topic, and higher where off-topic examples show that it pays. */
export function offTopicFloor(trials: readonly Trial[]): number | null {
  const ranked = trials
    .map(({ scores, columns }) => ({ score: largest(scores), isOnTopic: columns.length > 0 }))
    .sort((left, right) => left.score - right.score);
  const onTopic = ranked.filter((trial) => trial.isOnTopic);
  if (onTopic.length === 0) return null;

  const quantile = onTopic[Math.floor(QUANTILE * onTopic.length)].score;
  const lowest = trustedFloor(quantile, onTopic.length);
  let floor = lowest;
  let gain = 0;
  let bestGain = 0;
  for (const [at, { score, isOnTopic }] of ranked.entries()) {
    if (score < lowest) continue;
    gain += isOnTopic ? -1 : 1;
    if (gain <= bestGain || at + 1 === ranked.length) continue;
    bestGain = gain;
    floor = (score + ranked[at + 1].score) / 2;
  }
  return floor;
}
