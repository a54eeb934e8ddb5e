import { type Content, normalise } from '../text/normalise.ts';
import { datesOf } from './dates.ts';
import { placesOf } from './places.ts';
import { termWeight } from './weights.ts';
import type { Word } from './words.ts';

/**
 * All that grouping keeps of a document. It holds no text.
 * Layout: the fields below; the scene's places; the other places; the terms in rising order, each a hash above `IN_HEAD` and a weight.
 */
export type Outline = Int32Array;

/** Times are in minutes since 1970. The last two are where the other places and the terms begin. */
export const [PUBLISHED, STORED, DATE, FLAGS, DAYS, FIGURES, MENTIONED_AT, TERMS_AT, SCENE_AT] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
export const [TIMED, INCIDENT] = [1, 2];
export const UNDATED = -(2 ** 31);
export const MAX_TERMS = 48;
export const FULL_WEIGHT = 127;
/** Marks a term of the title or, without one, of the first words. */
export const IN_HEAD = 128;

export interface Report extends Content {
  publishedAt: Date | null;
  storedAt: Date;
}

// A word of the title counts as this many more occurrences.
const TITLE_BONUS = 8;
// Without a title, the first words stand in for one. They say less, and so count for less.
const LEAD_WORDS = 20;
const LEAD_BONUS = 3;
const LEAST_TITLE_WORDS = 3;
const OPENING_CHARACTERS = 250;

const minutesOf = (time: Date): number => Math.max(UNDATED + 1, Math.min(2 ** 31 - 1, Math.floor(+time / 60_000)));

/** The weightiest terms by TF-IDF, as a vector of length `FULL_WEIGHT`. */
function termsOf(words: readonly Word[], counts: Int32Array, title: string): Int32Array {
  // The title's words come first.
  let inTitle = 0;
  while (inTitle < words.length && title.includes(words[inTitle].text)) inTitle++;
  const [inHead, bonus] = inTitle >= LEAST_TITLE_WORDS ? [inTitle, TITLE_BONUS] : [LEAD_WORDS, LEAD_BONUS];
  const weights = new Float32Array(words.length);
  for (let at = 0; at < words.length; at++)
    if (words[at].text.length > 1) weights[at] = termWeight(counts[at] + (at < inHead ? bonus : 0), words[at].rarity);

  const least = words.length > MAX_TERMS ? weights.toSorted()[words.length - MAX_TERMS] : 0;
  const kept: number[] = [];
  for (let at = 0; at < words.length; at++) if (weights[at] > least) kept.push(at);
  for (let at = 0; least > 0 && at < words.length && kept.length < MAX_TERMS; at++)
    if (weights[at] === least) kept.push(at);
  const scale = FULL_WEIGHT / Math.sqrt(kept.reduce((sum, at) => sum + weights[at] ** 2, 0));
  return new Int32Array(
    kept.map((at) => (words[at].hash << 8) | (at < inHead ? IN_HEAD : 0) | Math.round(scale * weights[at])),
  ).sort();
}

/** `words` are the report's distinct words in order of first occurrence, and `counts` how often each occurs. */
export function outlineOf(report: Report, words: readonly Word[], counts: Int32Array): Outline {
  const title = report.title ? normalise(report.title) : '';
  const terms = termsOf(words, counts, title);
  const { scene, mentioned, isIncident } = placesOf(words);
  const lead = normalise(report.text.trimStart().slice(0, OPENING_CHARACTERS));
  const { date, isTimed, days, figures } = datesOf(`${title.slice(0, OPENING_CHARACTERS)}\n${lead}`);

  const mentionedAt = SCENE_AT + scene.length;
  const termsAt = mentionedAt + mentioned.length;
  const outline = new Int32Array(termsAt + terms.length);
  const flags = (isTimed ? TIMED : 0) | (isIncident ? INCIDENT : 0);
  const published = report.publishedAt ? minutesOf(report.publishedAt) : UNDATED;
  outline.set([published, minutesOf(report.storedAt), date, flags, days, figures, mentionedAt, termsAt]);
  outline.set(scene, SCENE_AT);
  outline.set(mentioned, mentionedAt);
  outline.set(terms, termsAt);
  return outline;
}
