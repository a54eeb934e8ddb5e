import * as folds from './fold-table.ts';

/** What a classifier reads of a document. */
export interface Content {
  title?: string | null;
  text: string;
}

/** A copy without any other field. */
export const contentOf = ({ title, text }: Content): Content => ({ title, text });

/** In UTF-16 units. */
export const charactersOf = ({ title, text }: Content): number => (title?.length ?? 0) + text.length;

export interface Located {
  text: string;
  /** For each unit of `text`, its offset in the original. */
  offsets: Int32Array;
}

// V8 folds these into the loop below, as it would not if they were named imports.
const { DROPPED, SPACE, UNSEEN } = folds;
const AMPERSAND = 38;
const ENTITY = /&(?:amp;)*(?:nbsp;?|(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});)/iy;
const UNITS_A_CALL = 8192;

const SPACED = folds.foldingOf(folds.foldUnit);
/** For those who read characters and not words: white space is dropped everywhere. */
export const UNSPACED = folds.foldingOf((unit) => {
  const folded = folds.foldUnit(unit);
  return folded === SPACE ? DROPPED : folded;
});

/**
 * Writes the folded text into `units` from `start`, without entities, and returns where it ends.
 * Runs of white space become one space, and none is left at either end.
 */
export function foldInto(
  text: string,
  { table, fold }: folds.Folding,
  units: Uint16Array,
  start: number,
  offsets?: Int32Array,
): number {
  let end = start;
  let previous = SPACE;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    let unit = table[code];
    if (unit <= AMPERSAND) {
      if (unit === UNSEEN) {
        table[code] = fold(code);
        at--;
        continue;
      }
      if (unit === AMPERSAND) {
        ENTITY.lastIndex = at;
        const entity = ENTITY.exec(text)?.[0];
        if (entity) {
          at += entity.length - 1;
          if (!entity.endsWith('amp;')) unit = table[SPACE] ||= fold(SPACE);
        }
      }
      if (unit === DROPPED || (unit === SPACE && previous === SPACE)) continue;
    } else if ((unit & 0xf800) === 0xd800) {
      const isPaired =
        unit < 0xdc00 ? (text.charCodeAt(at + 1) & 0xfc00) === 0xdc00 : (text.charCodeAt(at - 1) & 0xfc00) === 0xd800;
      if (!isPaired) continue;
    }
    if (offsets) offsets[end] = at;
    units[end++] = unit;
    previous = unit;
  }
  return end > start && previous === SPACE ? end - 1 : end;
}

// Chinese punctuation outside its own block, as it is once its width is folded.
const PUNCTUATION = new Set(Array.from(',;:!?()·—…‘’“”', (mark) => mark.charCodeAt(0)));

/** Whether the character that begins or ends at `at` is a Chinese one, or Chinese punctuation. */
function isChinese(units: Uint16Array, at: number): boolean {
  const unit = (units[at] & 0xfc00) === 0xdc00 ? units[at - 1] : units[at];
  if (unit < 0x3400) return (unit > 0x3000 && unit < 0x3040) || PUNCTUATION.has(unit);
  return unit < 0xa000 || (unit >= 0xd840 && unit < 0xd8c0);
}

/** Chinese is written without spaces, so those that segmenters, OCR and line breaks leave beside it mean nothing. */
function closeSpaces(units: Uint16Array, length: number, offsets?: Int32Array): number {
  let end = 0;
  for (let at = 0; at < length; at++) {
    if (units[at] === SPACE && (isChinese(units, end - 1) || isChinese(units, at + 1))) continue;
    if (offsets) offsets[end] = offsets[at];
    units[end++] = units[at];
  }
  return end;
}

const scratch = new Uint16Array(1 << 15);
/** Room to fold into, valid until the next call. */
export const unitsFor = (length: number): Uint16Array => (length <= scratch.length ? scratch : new Uint16Array(length));

export function toText(units: Uint16Array, start: number, end: number): string {
  let text = '';
  for (let at = start; at < end; at += UNITS_A_CALL)
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, Math.min(end, at + UNITS_A_CALL)));
  return text;
}

/**
 * Folds width, case, Traditional characters and radicals, and drops entities, control characters and the spaces beside
 * Chinese characters and punctuation. Split a search into words before this joins them.
 */
export function normalise(text: string, offsets?: Int32Array): string {
  const units = unitsFor(text.length);
  return toText(units, 0, closeSpaces(units, foldInto(text, SPACED, units, 0, offsets), offsets));
}

export function normaliseLocated(text: string): Located {
  const offsets = new Int32Array(text.length);
  return { text: normalise(text, offsets), offsets };
}

/** The parts between a text's spaces, each normalised. */
export function splitAtSpaces(text: string): string[] {
  const units = unitsFor(text.length);
  return toText(units, 0, foldInto(text, SPACED, units, 0)).split(' ');
}

/** The distinct words of a search, normalised. */
export const searchWords = (search: string): string[] => [...new Set(splitAtSpaces(search))];

/** Orders by UTF-16 unit, the same in every locale. */
export function compareText(left: string, right: string): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
