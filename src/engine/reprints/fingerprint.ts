import type { Content } from '../text/normalise.ts';
import { type Clause, clausesOf, MAX_CLAUSE_LENGTH, Place } from './clauses.ts';

/**
 * What is kept of a text to recognise its reprints: its clauses with the smallest hashes, ascending, so those with figures
 * come first. A short text keeps them all.
 */
export type Sketch = readonly Clause[];

const SKETCH_SIZE = 40;
const CLAUSE_BYTES = 8;
// The share of their characters that two texts must have in common, and the least where one only adds words to the other.
const MIN_SHARED = 0.7;
const MIN_SHARED_WITH_ADDITION = 0.6;
const MIN_SHARED_CHARACTERS = 10;
// With fewer characters in common, a reworded clause may be the news itself: another place, another name.
const LONG_TEXT = 200;
// Two texts that each have clauses of their own must share this many characters.
const MIN_SHARED_WITH_OTHER_ENDING = 40;
const LONGEST_NAME = 4;

export function sketchOf(content: Content): Sketch {
  const sketch: Clause[] = [];
  for (const clause of clausesOf(content)) {
    if (sketch.length === SKETCH_SIZE && clause.hash >= sketch[SKETCH_SIZE - 1].hash) continue;
    let at = sketch.length;
    while (at > 0 && sketch[at - 1].hash > clause.hash) at--;
    if (at > 0 && sketch[at - 1].hash === clause.hash) continue;
    for (let later = Math.min(sketch.length, SKETCH_SIZE - 1); later > at; later--) sketch[later] = sketch[later - 1];
    sketch[at] = clause;
  }
  return sketch;
}

/** A content's sketch as text to store, of at most 427 characters. */
export function fingerprintOf(content: Content): string {
  const sketch = sketchOf(content);
  const bytes = Buffer.allocUnsafe(CLAUSE_BYTES * sketch.length);
  for (const [at, { hash, first, last, length, place }] of sketch.entries()) {
    bytes.writeInt32BE(hash, CLAUSE_BYTES * at);
    bytes.writeInt32BE((first << 20) | (last << 8) | (length << 2) | place, CLAUSE_BYTES * at + 4);
  }
  return bytes.toString('base64url');
}

export function readFingerprint(fingerprint: string): Sketch {
  const bytes = Buffer.from(fingerprint, 'base64url');
  const sketch: Clause[] = [];
  for (let at = 0; at + CLAUSE_BYTES <= bytes.length; at += CLAUSE_BYTES) {
    const rest = bytes.readInt32BE(at + 4);
    sketch.push({
      hash: bytes.readInt32BE(at),
      first: rest >>> 20,
      last: (rest >>> 8) & 0xfff,
      length: (rest >>> 2) & MAX_CLAUSE_LENGTH,
      place: rest & 3,
    });
  }
  return sketch;
}

const hasFigure = (clause: Clause): boolean => clause.hash < 0;
const charactersIn = (clauses: Sketch): number => clauses.reduce((sum, { length }) => sum + length, 0);

/** Whether two clauses that differ could fill the same slot of a template. */
const areVariants = (left: Clause, right: Clause): boolean =>
  left.first === right.first ||
  left.last === right.last ||
  (hasFigure(left) && hasFigure(right) && left.place === right.place);

/** Whether a reprint might have one clause where its original has the other. */
function mayReplace(left: Clause, right: Clause, isLong: boolean): boolean {
  const areEndings = left.place === Place.ENDING && right.place === Place.ENDING;
  if (!isLong) return areEndings && !areVariants(left, right) && Math.max(left.length, right.length) > LONGEST_NAME;
  const isNews = (clause: Clause): boolean => hasFigure(clause) || clause.place === Place.OPENING;
  return areEndings || !areVariants(left, right) || !(isNews(left) || isNews(right));
}

/** The characters in the clauses that both have, and each one's other clauses. */
function compare(left: Sketch, right: Sketch): { shared: number; ours: Clause[]; theirs: Clause[] } {
  const [ours, theirs]: Clause[][] = [[], []];
  let shared = 0;
  let [at, other] = [0, 0];
  // Past a full sketch's last hash, nothing is known of its text.
  while (at < SKETCH_SIZE && other < SKETCH_SIZE && (at < left.length || other < right.length)) {
    const [own, their] = [left[at], right[other]];
    if (own && their && own.hash === their.hash && own.first === their.first && own.last === their.last) {
      shared += own.length;
      at++;
      other++;
    } else if (!their || (own && own.hash < their.hash)) ours.push(left[at++]);
    else theirs.push(right[other++]);
  }
  return { shared, ours, theirs };
}

/** A reprint adds or drops a few clauses, or has another ending. A template puts other places and figures in its slots. */
export function isReprint(left: Sketch, right: Sketch): boolean {
  const { shared, ours, theirs } = compare(left, right);
  const others = [...ours, ...theirs];
  if (others.length === 0) return shared > 0;
  const isLong = shared >= LONG_TEXT;
  const isAddition = ours.length === 0 || theirs.length === 0;
  if (shared < (isAddition ? MIN_SHARED_CHARACTERS : MIN_SHARED_WITH_OTHER_ENDING)) return false;
  // A figure added to a short text is an update.
  if (!isLong && others.some((clause) => hasFigure(clause) && 8 * clause.length > shared)) return false;
  if (shared / (shared + charactersIn(others)) < (isAddition ? MIN_SHARED_WITH_ADDITION : MIN_SHARED)) return false;
  return ours.every((own) => theirs.every((their) => mayReplace(own, their, isLong)));
}
