import { SPACE } from '../../text/fold-table.ts';
import { type Content, charactersOf, foldInto, UNSPACED } from '../../text/normalise.ts';
import { withRoom } from '../../typed-arrays.ts';

/** The distinct features of one text: `ids` and `counts` from `start` up to `end`. */
export interface FeatureRow {
  ids: Int32Array;
  counts: Uint8Array;
  start: number;
  end: number;
  /** Distinct features outside the vocabulary. They are told apart by a hash, so a very long text's count falls short. */
  unknown: number;
}

export const lengthOf = ({ start, end, unknown }: FeatureRow): number => end - start + unknown;

const MAX_COUNT = 255;
export const MAX_VOCABULARY = 1 << 22;
const GOLDEN_RATIO = 0x9e3779b1 | 0;
// Features are tallied under marks. An unknown one's mark is a hash below this, and a known one's is its id above it.
const KNOWN = 1 << 16;
// The characters that are marked before their marks are tallied.
const WINDOW = 4096;
// V8 folds only a module's private constants into its loops, so those that they read are neither imported nor exported.
const GAP = SPACE;

/** A character is its own key; a pair holds its first character in the high half. */
const keyOf = (first: number, second: number): number => (first << 16) | second;
export const pairKey = keyOf;
export const isCharacterKey = (key: number): boolean => key >>> 16 === 0;

/** A table of what each count in a row is worth. */
export const byCount = (worth: (count: number) => number): Uint8Array =>
  Uint8Array.from({ length: MAX_COUNT + 1 }, (_, count) => worth(count));

const UNKNOWN_CHARACTERS = new Int32Array(KNOWN).map((_, unit) => unit);

// Reading is synchronous, so all vocabularies share these. Arrays that are never replaced compile to loops twice as
// fast, and their pages cost no memory until they are written.
const marks = new Int32Array(KNOWN + MAX_VOCABULARY + 2 * WINDOW + 1);
const counts = new Uint8Array(marks.length);
const tallies = new Uint8Array(KNOWN + MAX_VOCABULARY);
const row: FeatureRow = { ids: marks, counts, start: 0, end: 0, unknown: 0 };
let units = new Uint16Array(1024);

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
    const length = spell(content);
    if (limit > this.size) this.#admit(length, Math.min(limit, MAX_VOCABULARY));
    let distinct = 0;
    for (let from = 1; from < length; from += WINDOW)
      distinct = tally(distinct, this.#mark(from, Math.min(length, from + WINDOW), distinct));
    collect(distinct);
    return row;
  }

  /** Writes, from `start`, the mark of each character and of the pair that it ends. Returns where they end. */
  #mark(from: number, to: number, start: number): number {
    const text = units;
    const characters = this.#characters;
    const slots = this.#slots;
    const shift = this.#shift;
    let end = start | 0;
    let previous = text[from - 1];
    for (let at = from | 0; at < to; at++) {
      const unit = text[at];
      const key = keyOf(previous, unit);
      const mark = slots[(findSlot(slots, shift, key) + 1) | 0];
      // Without a branch, which would often be guessed wrong: a free slot's 0 becomes the hash.
      marks[end] = mark | (((mark - 1) >> 31) & (Math.imul(key, GOLDEN_RATIO) >>> 16));
      marks[(end + 1) | 0] = characters[unit];
      end = (end + 1 + (nonZero(unit ^ GAP) >>> 31)) | 0;
      previous = unit;
    }
    return end;
  }

  #admit(length: number, limit: number): void {
    this.#reserve(Math.min(limit, this.size + 2 * length));
    const text = units;
    const characters = this.#characters;
    const slots = this.#slots;
    const shift = this.#shift;
    for (let at = 1; at < length && this.size < limit; at++) {
      const unit = text[at];
      const key = keyOf(text[at - 1], unit);
      if (slots[findSlot(slots, shift, key)] === 0) this.#index(key, this.size++);
      if (characters[unit] < KNOWN && unit !== GAP && this.size < limit) this.#index(unit, this.size++);
    }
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
    if (this.#slots.length > 0 && 4 * size <= this.#slots.length) return;
    // The power of two that leaves the table at most half full.
    this.#shift = Math.clz32(Math.max(size, 512) - 1) - 1;
    this.#slots = new Int32Array(2 * 2 ** (32 - this.#shift));
    for (let id = 0; id < this.size; id++) this.#index(this.keys[id], id);
  }
}

/** Negative unless the number is zero. */
const nonZero = (number: number): number => number | (0 - number);

/** The key's slot, or else the free one where it belongs. One test for both is guessed right far more often than two. */
const findSlot = (slots: Int32Array, shift: number, key: number): number => {
  let slot = (Math.imul(key, GOLDEN_RATIO) >>> shift) << 1;
  for (let held = slots[slot]; (nonZero(held ^ key) & nonZero(held)) < 0; held = slots[slot])
    slot = (slot + 2) & (slots.length - 1);
  return slot;
};

/**
 * Normalises into `units`, and returns the length. The text's own spaces are left out, so that it reads the same however it
 * was spaced. One is put at each end of the title and the text, to make pairs with their first and last characters.
 */
function spell(content: Content): number {
  const { title, text } = content;
  units = withRoom(units, charactersOf(content) + 3);
  units[0] = SPACE;
  let length = title ? foldInto(title, UNSPACED, units, 1) : 1;
  if (length > 1) units[length++] = SPACE;
  length = foldInto(text, UNSPACED, units, length);
  if (units[length - 1] !== SPACE) units[length++] = SPACE;
  return length;
}

/** Counts the marks from `from` up to `to`, and keeps those that are new. Returns where the distinct marks end. */
function tally(from: number, to: number): number {
  let end = from | 0;
  for (let at = end; at < to; at++) {
    const mark = marks[at];
    const count = tallies[mark];
    marks[end] = mark;
    end = (end + ((count - 1) >>> 31)) | 0;
    tallies[mark] = count + ((count - MAX_COUNT) >>> 31);
  }
  return end;
}

/** Turns the distinct marks into ids and counts, and clears their tallies. */
function collect(length: number): void {
  let end = 0;
  for (let at = 0; at < length; at++) {
    const mark = marks[at];
    marks[end] = mark - KNOWN;
    counts[end] = tallies[mark];
    tallies[mark] = 0;
    end = (end + ((KNOWN - 1 - mark) >>> 31)) | 0;
  }
  row.end = end;
  row.unknown = length - end;
}
