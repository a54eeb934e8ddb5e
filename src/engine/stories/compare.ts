import { dayOf, daysBetween, isSameDate } from './dates.ts';
import type { Outline } from './outline.ts';
import * as layout from './outline.ts';

// V8 folds these into the loops below, as it would not if they were named imports.
const { PUBLISHED, STORED, DATE, FLAGS, DAYS, FIGURES, MENTIONED_AT, TERMS_AT, SCENE_AT } = layout;
const { UNDATED, IN_HEAD, FULL_WEIGHT, TIMED, INCIDENT } = layout;

/** Whether two reports agree (1), disagree (-1) or do not say (0). */
export type Agreement = 1 | 0 | -1;

export interface Comparison {
  cosine: number;
  /** From 0 to 1. It is lowered where a short text shares few words, and where there is doubt. */
  likeness: number;
  place: Agreement;
  time: Agreement;
}

const DAY_MINUTES = 24 * 60;
const MAX_GAP_DAYS = 7;
const SHORT_TERMS = 40;
// A text of very few words shares about this many with an unrelated one, such as a place's name.
const CHANCE_TERMS = 1.5;
// From this cosine on, two texts are worded alike, and so what differs is the news.
const TEMPLATE_COSINE = 0.7;
// What is left of two articles' likeness if their places or dates differ.
const DOUBT = 0.75;
// A brief that follows an event up is dated within this many days of it.
const FOLLOW_UP_DAYS = 3;

const termCountOf = (outline: Outline): number => outline.length - outline[TERMS_AT];
const shortnessOf = (outline: Outline): number => Math.max(0, 1 - termCountOf(outline) / SHORT_TERMS);

const timeOf = (published: number, stored: number): number => (published === UNDATED ? stored : published);
const daysFrom = (outline: Outline, published: number, stored: number): number =>
  Math.abs(timeOf(outline[PUBLISHED], outline[STORED]) - timeOf(published, stored)) / DAY_MINUTES;
const daysApart = (left: Outline, right: Outline): number => daysFrom(left, right[PUBLISHED], right[STORED]);

/**
 * Whether a report with these times could be of the outline's story. If only one of the two has a date, it is enough that
 * they were stored close together, as in an import of old reports.
 */
export const mayBeNearInTime = (outline: Outline, published: number, stored: number): boolean =>
  daysFrom(outline, published, stored) <= MAX_GAP_DAYS ||
  ((outline[PUBLISHED] === UNDATED) !== (published === UNDATED) &&
    Math.abs(outline[STORED] - stored) <= MAX_GAP_DAYS * DAY_MINUTES);

function namesSceneOf(outline: Outline, other: Outline): boolean {
  for (let at = SCENE_AT; at < other[MENTIONED_AT]; at++) {
    const found = outline.indexOf(other[at], SCENE_AT);
    if (found < 0 || found >= outline[TERMS_AT]) return false;
  }
  return true;
}

/** Two reports disagree if each is set in a place that the other never names. */
function comparePlaces(left: Outline, right: Outline): Agreement {
  if (left[MENTIONED_AT] === SCENE_AT || right[MENTIONED_AT] === SCENE_AT) return 0;
  const named = Number(namesSceneOf(left, right)) + Number(namesSceneOf(right, left));
  return (named - 1) as Agreement;
}

const namesDayOf = (outline: Outline, other: Outline): boolean => (outline[DAYS] & (1 << dayOf(other[DATE]))) !== 0;

function compareTimes(left: Outline, right: Outline, isTemplate: boolean, areShort: boolean): Agreement {
  const [ours, theirs] = [left[DATE], right[DATE]];
  if (ours === 0 || theirs === 0) {
    const isNextBulletin = isTemplate && areShort && left[FIGURES] !== right[FIGURES] && daysApart(left, right) >= 1;
    return isNextBulletin ? -1 : 0;
  }
  if (isSameDate(ours, theirs)) return 1;
  if (dayOf(ours) !== dayOf(theirs) && (namesDayOf(left, right) || namesDayOf(right, left))) return 0;
  // A reprint may be filed a day later, so only dates of the event itself count so closely.
  const areOfEvents = left[DAYS] !== 0 && right[DAYS] !== 0;
  const isExact = (isTemplate && areOfEvents) || (left[FLAGS] & right[FLAGS] & TIMED) !== 0;
  return isExact || daysBetween(ours, theirs) > FOLLOW_UP_DAYS ? -1 : 0;
}

const headWeight = (term: number): number => (term & IN_HEAD ? term & FULL_WEIGHT : 0);

function headWeightOf(outline: Outline): number {
  let sum = 0;
  for (let at = outline[TERMS_AT]; at < outline.length; at++) sum += headWeight(outline[at]);
  return Math.max(1, sum);
}

/**
 * `coverage` is how much of each one's title, or first words, the other text has. It is low where two reports are of
 * different events about the same person.
 */
function overlap(left: Outline, right: Outline): { shared: number; cosine: number; coverage: number } {
  let shared = 0;
  let sum = 0;
  let ours = 0;
  let theirs = 0;
  for (let at = left[TERMS_AT], other = right[TERMS_AT]; at < left.length && other < right.length; ) {
    const order = (left[at] >> 8) - (right[other] >> 8);
    if (order === 0) {
      shared++;
      sum += (left[at] & FULL_WEIGHT) * (right[other] & FULL_WEIGHT);
      ours += headWeight(left[at]);
      theirs += headWeight(right[other]);
    }
    if (order <= 0) at++;
    if (order >= 0) other++;
  }
  const coverage = (ours / headWeightOf(left) + theirs / headWeightOf(right)) / 2;
  return { shared, cosine: sum / FULL_WEIGHT ** 2, coverage };
}

export function compare(left: Outline, right: Outline): Comparison {
  const { shared, cosine, coverage } = overlap(left, right);
  const isTemplate = cosine >= TEMPLATE_COSINE;
  const areShort = Math.max(termCountOf(left), termCountOf(right)) < SHORT_TERMS;
  const place = comparePlaces(left, right);
  const time = compareTimes(left, right, isTemplate, areShort);
  // Only a reprint, or the same date in its text, shows an undated report to be as old as the other.
  const areApart = daysApart(left, right) > MAX_GAP_DAYS && !isTemplate && time <= 0;
  const byChance = CHANCE_TERMS * (shortnessOf(left) + shortnessOf(right));
  const likeness = areApart || shared === 0 ? 0 : (Math.sqrt(cosine * coverage) * shared) / (shared + byChance);
  if (isTemplate || areShort || left[FLAGS] & right[FLAGS] & INCIDENT) return { cosine, likeness, place, time };
  // Other articles may open with any of their story's places and dates, so a difference only casts doubt.
  return { cosine, likeness: place < 0 || time < 0 ? DOUBT * likeness : likeness, place: 0, time: 0 };
}
