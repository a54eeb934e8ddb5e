import { SPACE } from '../text/fold-table.ts';
import { type Content, normaliseInto } from '../text/normalise.ts';
import { withRoom } from '../typed-arrays.ts';

/** The distinct features of one text: `ids` and `counts` from `start` up to `end`. */
export interface FeatureRow {
  ids: Int32Array;
  counts: Uint8Array;
  start: number;
  end: number;
  /** Distinct features outside the vocabulary. */
  unknown: number;
}

export const lengthOf = ({ start, end, unknown }: FeatureRow): number => end - start + unknown;

export const MAX_COUNT = 255;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
const RECENT_BITS = 12;

/** A character is its own key; a pair holds its first character in the high half. */
export const pairKey = (first: number, second: number): number => (first << 16) | second;
export const isCharacterKey = (key: number): boolean => key >>> 16 === 0;

// Reading is synchronous, so all vocabularies share these.
let units = new Uint16Array(1024);
const row: FeatureRow = { ids: new Int32Array(2048), counts: new Uint8Array(2048), start: 0, end: 0, unknown: 0 };
// Pairs of (key, reading), so that an unknown feature repeated in a text counts once.
const recentUnknown = new Int32Array(2 << RECENT_BITS);
let reading = 0;

/**
 * Numbers the characters and pairs of characters that LINEAR reads.
 * Layout: an open-addressing table of (key, id) pairs, in which key 0 marks a free slot.
 */
export class Vocabulary {
  size = 0;
  keys: Int32Array;
  #slots: Int32Array;
  #shift: number;
  #tally: Uint8Array;

  constructor(keys: Int32Array = new Int32Array(0)) {
    this.keys = keys;
    this.size = keys.length;
    this.#tally = new Uint8Array(keys.length);
    this.#shift = shiftFor(keys.length);
    this.#slots = this.#indexKeys();
  }

  /** Reads a text, adding new features while there are fewer than `limit`. The row is valid until the next read. */
  read({ title, text }: Content, limit = 0): FeatureRow {
    units = withRoom(units, (title?.length ?? 0) + text.length + 2);
    let length = 0;
    if (title) {
      length = normaliseInto(title, units, 0);
      if (length > 0) units[length++] = SPACE;
    }
    length = normaliseInto(text, units, length);
    // The closing space makes a pair with the last character, as the opening one does with the first.
    if (length > 0 && units[length - 1] !== SPACE) units[length++] = SPACE;

    row.ids = withRoom(row.ids, 2 * length);
    row.counts = withRoom(row.counts, 2 * length);
    if (limit > this.size) this.#reserve(Math.min(limit, this.size + 2 * length));
    this.#tallyUnits(length, limit);

    const { ids, counts, end } = row;
    const tally = this.#tally;
    for (let at = 0; at < end; at++) {
      counts[at] = tally[ids[at]];
      tally[ids[at]] = 0;
    }
    return row;
  }

  #tallyUnits(length: number, limit: number): void {
    const text = units;
    const slots = this.#slots;
    const shift = this.#shift;
    const tally = this.#tally;
    const ids = row.ids;
    reading = (reading + 1) | 0;
    let end = 0;
    let unknown = 0;
    let previous = SPACE;
    for (let at = 0; at < length; at++) {
      const unit = text[at];
      // First the pair that ends here, then the character alone.
      for (let key = pairKey(previous, unit); key !== SPACE; key = unit) {
        const slot = findSlot(slots, shift, key);
        if (slots[slot] === 0 && this.size < limit) this.#add(slot, key);
        if (slots[slot] === 0) {
          unknown += noteUnknown(key);
        } else {
          const id = slots[slot + 1];
          const count = tally[id];
          ids[end] = id;
          end += (count - 1) >>> 31;
          if (count < MAX_COUNT) tally[id] = count + 1;
        }
        if (key === unit) break;
      }
      previous = unit;
    }
    row.end = end;
    row.unknown = unknown;
  }

  #add(slot: number, key: number): void {
    this.#slots[slot] = key;
    this.#slots[slot + 1] = this.size;
    this.keys[this.size++] = key;
  }

  #reserve(size: number): void {
    this.keys = withRoom(this.keys, size);
    this.#tally = withRoom(this.#tally, size);
    if (4 * size <= this.#slots.length) return;
    this.#shift = shiftFor(size);
    this.#slots = this.#indexKeys();
  }

  #indexKeys(): Int32Array {
    const slots = new Int32Array(2 * 2 ** (32 - this.#shift));
    for (let id = 0; id < this.size; id++) {
      const slot = findSlot(slots, this.#shift, this.keys[id]);
      slots[slot] = this.keys[id];
      slots[slot + 1] = id;
    }
    return slots;
  }
}

/** Sizes the table to the power of two that leaves it at most half full. */
const shiftFor = (size: number): number => Math.clz32(Math.max(size, 512) - 1) - 1;

function findSlot(slots: Int32Array, shift: number, key: number): number {
  let slot = (Math.imul(key, GOLDEN_RATIO) >>> shift) << 1;
  while (slots[slot] !== key && slots[slot] !== 0) slot = (slot + 2) & (slots.length - 1);
  return slot;
}

function noteUnknown(key: number): 0 | 1 {
  const slot = (Math.imul(key, GOLDEN_RATIO) >>> (32 - RECENT_BITS)) << 1;
  if (recentUnknown[slot] === key && recentUnknown[slot + 1] === reading) return 0;
  recentUnknown[slot] = key;
  recentUnknown[slot + 1] = reading;
  return 1;
}
