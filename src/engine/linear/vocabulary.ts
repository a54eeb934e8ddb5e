import { SPACE } from '../text/fold-table.ts';
import { type Content, charactersOf, normaliseInto } from '../text/normalise.ts';
import { withRoom } from '../typed-arrays.ts';

/** The distinct features of one text: `ids` and `counts` from `start` up to `end`. */
export interface FeatureRow {
  ids: Int32Array;
  counts: Uint8Array;
  start: number;
  end: number;
  /** Distinct features outside the vocabulary. Two of them are now and then taken for one. */
  unknown: number;
}

export const lengthOf = ({ start, end, unknown }: FeatureRow): number => end - start + unknown;

export const MAX_COUNT = 255;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
// Features are tallied under marks. An unknown one's mark is a hash below this, and a known one's is its id above it.
const KNOWN = 1 << 16;

/** A character is its own key; a pair holds its first character in the high half. */
export const pairKey = (first: number, second: number): number => (first << 16) | second;
export const isCharacterKey = (key: number): boolean => key >>> 16 === 0;

const UNKNOWN_CHARACTERS = new Int32Array(KNOWN).map((_, unit) => unit);

// Reading is synchronous, so all vocabularies share these.
let units = new Uint16Array(1024);
let tallies = new Uint8Array(2 * KNOWN);
const row: FeatureRow = { ids: new Int32Array(2048), counts: new Uint8Array(2048), start: 0, end: 0, unknown: 0 };

/**
 * Numbers the characters and pairs of characters that LINEAR reads.
 * Layout: a mark for each character, and an open-addressing table of (key, mark) for pairs, where key 0 is a free slot.
 */
export class Vocabulary {
  size: number;
  keys: Int32Array;
  readonly #characters = UNKNOWN_CHARACTERS.slice();
  #slots = new Int32Array(0);
  #shift = 0;

  constructor(keys: Int32Array = new Int32Array(0)) {
    this.keys = keys;
    this.size = keys.length;
    this.#reserve(keys.length);
  }

  /** Reads a text, adding new features while there are fewer than `limit`. The row is valid until the next read. */
  read(content: Content, limit = 0): FeatureRow {
    const { title, text } = content;
    units = withRoom(units, charactersOf(content) + 2);
    let length = title ? normaliseInto(title, units, 0) : 0;
    if (length > 0) units[length++] = SPACE;
    length = normaliseInto(text, units, length);
    // The closing space makes a pair with the last character, as the opening one does with the first.
    if (length > 0 && units[length - 1] !== SPACE) units[length++] = SPACE;

    row.ids = withRoom(row.ids, 2 * length);
    row.counts = withRoom(row.counts, 2 * length);
    if (limit > this.size) this.#reserve(Math.min(limit, this.size + 2 * length));
    collect(tally(this.#mark(length, limit)));
    return row;
  }

  /** Writes the mark of every pair and character into the row, and returns how many. */
  #mark(length: number, limit: number): number {
    const text = units;
    const marks = row.ids;
    const characters = this.#characters;
    const slots = this.#slots;
    const shift = this.#shift;
    const mayGrow = limit > this.size;
    let end = 0;
    let previous = SPACE;
    for (let at = 0; at < length; at++) {
      const unit = text[at];
      const key = pairKey(previous, unit);
      const slot = findSlot(slots, shift, key);
      if (mayGrow) {
        if (slots[slot] === 0 && this.size < limit) this.#index(key, this.size++);
        if (characters[unit] < KNOWN && unit !== SPACE && this.size < limit) this.#index(unit, this.size++);
      }
      const mark = slots[slot + 1];
      // Without a branch, which would often be guessed wrong: a free slot's 0 becomes the hash.
      marks[end] = mark | (((mark - 1) >> 31) & (Math.imul(key, GOLDEN_RATIO) >>> 16));
      marks[(end + 1) | 0] = characters[unit];
      end = (end + (unit === SPACE ? 1 : 2)) | 0;
      previous = unit;
    }
    return end;
  }

  #index(key: number, id: number): void {
    this.keys[id] = key;
    if (isCharacterKey(key)) {
      this.#characters[key] = KNOWN + id;
      return;
    }
    const slot = findSlot(this.#slots, this.#shift, key);
    this.#slots[slot] = key;
    this.#slots[slot + 1] = KNOWN + id;
  }

  #reserve(size: number): void {
    this.keys = withRoom(this.keys, size);
    tallies = withRoom(tallies, KNOWN + size);
    if (this.#slots.length > 0 && 4 * size <= this.#slots.length) return;
    // The power of two that leaves the table at most half full.
    this.#shift = Math.clz32(Math.max(size, 512) - 1) - 1;
    this.#slots = new Int32Array(2 * 2 ** (32 - this.#shift));
    for (let id = 0; id < this.size; id++) this.#index(this.keys[id], id);
  }
}

function findSlot(slots: Int32Array, shift: number, key: number): number {
  let slot = (Math.imul(key, GOLDEN_RATIO) >>> shift) << 1;
  while (slots[slot] !== key && slots[slot] !== 0) slot = (slot + 2) & (slots.length - 1);
  return slot;
}

/** Counts the row's marks, and keeps the first of each. Returns how many remain. */
function tally(length: number): number {
  const marks = row.ids;
  const counts = tallies;
  let end = 0;
  for (let at = 0; at < length; at++) {
    const mark = marks[at];
    const count = counts[mark];
    marks[end] = mark;
    end = (end + ((count - 1) >>> 31)) | 0;
    counts[mark] = count + ((count - MAX_COUNT) >>> 31);
  }
  return end;
}

/** Turns the distinct marks into ids and counts, and clears their tallies. */
function collect(length: number): void {
  const { ids, counts } = row;
  const tallied = tallies;
  let end = 0;
  for (let at = 0; at < length; at++) {
    const mark = ids[at];
    ids[end] = mark - KNOWN;
    counts[end] = tallied[mark];
    tallied[mark] = 0;
    end = (end + ((KNOWN - 1 - mark) >>> 31)) | 0;
  }
  row.end = end;
  row.unknown = length - end;
}
