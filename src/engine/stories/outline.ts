import type { TermBag } from '../statistics/term-counts.ts';
import { type Content, normalise } from '../text/normalise.ts';
import { datesOf } from './dates.ts';
import { placesOf } from './places.ts';
import { rarityOf, termWeight } from './weights.ts';
import type { Word, Words } from './words.ts';

/**
 * All that grouping keeps of a document. It holds no text.
 * Layout: the fields below; the scene's places; the other places; the terms in rising order, each a hash above a byte of weight.
 */
export type Outline = Int32Array;

/** Times are in minutes since 1970. The last two are where the other places and the terms begin. */
export const [PUBLISHED, STORED, DATE, FLAGS, DAYS, FIGURES, MENTIONED_AT, TERMS_AT, SCENE_AT] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
export const [TIMED, INCIDENT] = [1, 2];
export const UNDATED = -(2 ** 31);
export const MAX_TERMS = 40;
export const FULL_WEIGHT = 255;

export interface Report extends Content {
  publishedAt: Date | null;
  storedAt: Date;
}

/** The documents that tell which words are rare here. */
export interface Rarity {
  readonly size: number;
  holding(hash: number): number;
}

// A word in the title or among the first words counts as this many more occurrences.
const TITLE_BONUS = 3;
const LEAD_BONUS = 1;
const LEAD_WORDS = 40;
const OPENING_CHARACTERS = 250;

const minutesOf = (time: Date): number => Math.max(UNDATED + 1, Math.min(2 ** 31 - 1, Math.floor(+time / 60_000)));

/** The weightiest terms by TF-IDF, as a vector of length `FULL_WEIGHT`. */
function termsOf(words: readonly Word[], counts: Int32Array, title: string, rarity: Rarity): Int32Array {
  const weights = new Float32Array(words.length);
  const documents = rarity.size;
  // The title's words come first.
  let isInTitle = true;
  for (let at = 0; at < words.length; at++) {
    const { text, hash, share } = words[at];
    isInTitle &&= title.includes(text);
    if (text.length < 2) continue;
    const count = counts[at] + (isInTitle ? TITLE_BONUS : 0) + (at < LEAD_WORDS ? LEAD_BONUS : 0);
    // Outlines leave common words out, so their counts alone would make those seem rare.
    const holding = Math.max(rarity.holding(hash), share * documents);
    weights[at] = termWeight(count, rarityOf(holding, documents, share));
  }

  const least = words.length > MAX_TERMS ? weights.toSorted()[words.length - MAX_TERMS] : 0;
  const kept: number[] = [];
  for (let at = 0; at < words.length; at++) if (weights[at] > least) kept.push(at);
  for (let at = 0; least > 0 && at < words.length && kept.length < MAX_TERMS; at++)
    if (weights[at] === least) kept.push(at);
  const scale = FULL_WEIGHT / Math.sqrt(kept.reduce((sum, at) => sum + weights[at] ** 2, 0));
  return new Int32Array(kept.map((at) => (words[at].hash << 8) | Math.round(scale * weights[at]))).sort();
}

/** The bag's ids are positions in `known`. */
export function outlineOf(report: Report, { ids, counts }: TermBag, known: Words, rarity: Rarity): Outline {
  const words: Word[] = [];
  for (let at = 0; at < ids.length; at++) words.push(known.at(ids[at]));
  const title = report.title ? normalise(report.title) : '';
  const terms = termsOf(words, counts, title, rarity);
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
