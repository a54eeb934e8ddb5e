import { hash } from 'node:crypto';
import * as folding from './fold-table.ts';

/** What a classifier reads of a document. */
export interface Content {
  title?: string | null;
  text: string;
}

/** In UTF-16 units. */
export const charactersOf = ({ title, text }: Content): number => (title?.length ?? 0) + text.length;

export interface Located {
  text: string;
  /** For each unit of `text`, its offset in the original. */
  offsets: Int32Array;
}

// V8 folds these into the loop below, as it would not if they were named imports.
const { DROPPED, FOLD, SPACE } = folding;
const LINE_FEED = 10;
const AMPERSAND = 38;
const ENTITY = /&(?:amp;)*(?:nbsp;?|(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,8});)/iy;

/**
 * Writes the normalised text into `units` from `start`, and returns where it ends.
 * Runs of white space become one space, and none is left at either end.
 */
export function normaliseInto(text: string, units: Uint16Array, start: number, offsets?: Int32Array): number {
  let end = start;
  let previous = SPACE;
  for (let at = 0; at < text.length; at++) {
    let unit = FOLD[text.charCodeAt(at)];
    if (unit <= AMPERSAND) {
      if (unit === DROPPED) continue;
      if (unit === AMPERSAND) {
        ENTITY.lastIndex = at;
        const entity = ENTITY.exec(text)?.[0];
        if (entity) {
          at += entity.length - 1;
          if (!entity.endsWith('amp;')) unit = SPACE;
        }
      }
      if (unit === SPACE && previous === SPACE) continue;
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

const scratch = new Uint16Array(1 << 15);
const unitsFor = (length: number): Uint16Array => (length <= scratch.length ? scratch : new Uint16Array(length));
const bytesOf = (units: Uint16Array, length: number): Buffer => Buffer.from(units.buffer, 0, 2 * length);

/** Folds width, case and Traditional characters, and drops entities and control characters. */
export function normalise(text: string, offsets?: Int32Array): string {
  const units = unitsFor(text.length);
  return bytesOf(units, normaliseInto(text, units, 0, offsets)).toString('utf16le');
}

export function normaliseLocated(text: string): Located {
  const offsets = new Int32Array(text.length);
  return { text: normalise(text, offsets), offsets };
}

/** 32 hexadecimal digits, equal for contents that normalise alike. It is a document's default key. */
export function contentHash(content: Content): string {
  const units = unitsFor(charactersOf(content) + 1);
  const titleEnd = normaliseInto(content.title ?? '', units, 0);
  units[titleEnd] = LINE_FEED;
  return hash('sha256', bytesOf(units, normaliseInto(content.text, units, titleEnd + 1))).slice(0, 32);
}

/** Orders by UTF-16 unit, the same in every locale. */
export function compareText(left: string, right: string): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
