import { DROPPED, foldingOf, foldUnit, SPACE } from '../text/fold-table.ts';
import { type Content, charactersOf, foldInto, toText, unitsFor } from '../text/normalise.ts';
import { CLOSING_CREDIT, OPENING_CREDITS } from './credits.ts';

/** What is kept of a run of text between punctuation marks. */
export interface Clause {
  /** Negative if the clause has a figure. */
  hash: number;
  /** A hash of its first two characters, and one of its last two. */
  first: number;
  last: number;
  length: number;
  place: number;
}

export const Place = { BODY: 0, OPENING: 1, ENDING: 2 } as const;
export const MAX_CLAUSE_LENGTH = 63;

const LINE_FEED = 10;
const OPENING_CLAUSES = 4;
// How far from either end of a text its credits are looked for.
const EDGE = 80;
// A shorter remainder means that the credit was the text.
const LEAST_BODY = 6;
// Reprints often have new titles, so a title counts only where the text says too little.
const LEAST_TEXT = 30;

const LINES = foldingOf((unit) => {
  if (unit === LINE_FEED) return unit;
  const folded = foldUnit(unit);
  return folded === SPACE || '"\'“”‘’「」『』《》'.includes(String.fromCharCode(folded)) ? DROPPED : folded;
});

const [LETTER, FIGURE, MARK] = [1, 2, 3];
const kinds = new Uint8Array(0x10000);

function learnKind(unit: number): number {
  const character = String.fromCharCode(unit);
  if (/\d/.test(character)) kinds[unit] = FIGURE;
  else kinds[unit] = /[\p{P}\n|]/u.test(character) ? MARK : LETTER;
  return kinds[unit];
}

/** Folds a text into `units` from `start`, less its credits. Returns where it ends. */
function foldBody(text: string, units: Uint16Array, start: number): number {
  let end = foldInto(text, LINES, units, start);
  let from = start;
  while (from < end && units[from] === LINE_FEED) from++;
  const head = toText(units, from, Math.min(end, from + EDGE));
  const opening = OPENING_CREDITS.exec(head)?.[0].length ?? 0;
  let tail = end - from > EDGE ? toText(units, Math.max(from + opening, end - EDGE), end) : head.slice(opening);
  for (let credit = CLOSING_CREDIT.exec(tail); credit; credit = CLOSING_CREDIT.exec(tail)) {
    if (end - credit[0].length - from - opening < LEAST_BODY) break;
    end -= credit[0].length;
    tail = tail.slice(0, credit.index);
  }
  if (end - from - opening >= LEAST_BODY) from += opening;
  if (from > start) units.copyWithin(start, from, end);
  return end - (from - start);
}

const hashPair = (first: number, second: number): number => Math.imul((first << 16) | second, 0x9e3779b1) >>> 20;

/** A content's clauses in order, without its credits. Spaces, quotation marks and the kind of punctuation do not count. */
export function clausesOf(content: Content): Clause[] {
  const units = unitsFor(charactersOf(content) + 2);
  let end = foldBody(content.text, units, 0);
  if (end < LEAST_TEXT && content.title) {
    units[end] = LINE_FEED;
    end = foldBody(content.title, units, end + 1);
  }

  const clauses: Clause[] = [];
  const endingFrom = Math.max(end / 2, end - EDGE);
  for (let start = 0, at = 0; start < end; start = ++at) {
    let hash = 0;
    let seen = 0;
    for (; at < end; at++) {
      const kind = kinds[units[at]] || learnKind(units[at]);
      if (kind === MARK) break;
      seen |= kind;
      hash = Math.imul(hash ^ units[at], 0x85ebca6b);
      hash ^= hash >>> 15;
    }
    if (at === start) continue;
    const early = clauses.length < OPENING_CLAUSES ? Place.OPENING : Place.BODY;
    clauses.push({
      // Thirty bits and a sign, which V8 holds without boxing.
      hash: seen & FIGURE ? ~(hash >>> 2) : hash >>> 2,
      first: hashPair(units[start], units[Math.min(start + 1, at - 1)]),
      last: hashPair(units[Math.max(start, at - 2)], units[at - 1]),
      length: Math.min(MAX_CLAUSE_LENGTH, at - start),
      place: start >= endingFrom ? Place.ENDING : early,
    });
  }
  return clauses;
}
