import { withRoom } from '../../typed-arrays.ts';
import { byCount, type FeatureRow } from './vocabulary.ts';

// Nothing that the loops below read is exported, because V8 folds only a module's private constants into its code.

// A word is a double that holds three signed integers, its lanes, as a + b·2^17 + c·2^34. Adding words, or multiplying
// one by an integer, does the same to each lane exactly, provided that no lane's result passes ±LANE_MAX.
const LANES = 3;
const BASE = 0x20000;
const HALF = 0x10000;
const MASK = 0x1ffff;
const LANE_MAX = 0xffff;
const ONE_IN_LANE = Float64Array.of(1, BASE, BASE * BASE);
const SHIFT_OF_LANE = ONE_IN_LANE.map((one) => 1 / one);
const ONE_IN_FIRST_LANES = Float64Array.of(0, 1, 1 + BASE, 1 + BASE + BASE * BASE);
// Makes every lane positive, so that none borrows from the next.
const LIFT = HALF * ONE_IN_FIRST_LANES[LANES];

const readLane = (word: number, shift: number): number => (((word + LIFT) * shift) & MASK) - HALF;

/** 1 + ln count, doubled and rounded. Lanes take only whole multipliers, and dividing by ‖x‖ undoes the doubling. */
export const dampCount = (count: number): number => count && Math.round(2 + 2 * Math.log(count));
const DAMPED = byCount(dampCount);

// The steps that a weight of 1 is stored as. Finer ones were no more accurate.
const UNITS = 256;
// The largest weight that is stored: about twice what fitting gives, and small enough for a lane to hold it times any
// count. A lane has room for twelve times this, so a change can be made first and clamped afterwards.
const MAX_UNITS = Math.floor(LANE_MAX / Math.max(...DAMPED));
// Every score starts here, so a new category says no to everything and unknown text fits nothing.
const START = -1;
export const BIAS = START;

// A block of rows that are summed together: where each one's lanes begin, and its multiplier.
const BLOCK = 1024;
const offsets = new Int32Array(BLOCK + 8);
const multipliers = new Float64Array(BLOCK + 8);
const sums = new Float64Array(1 << 16);

/**
 * The weights of one-against-rest classifiers, each already multiplied by its feature's scale.
 * Layout: a row a feature, so that it lies in few cache lines. A row's first word is two floats: the feature's scale,
 * and its reach, which none of its weights exceeds. The other words hold a lane for each column.
 */
export class Weights {
  columns: number;
  cells: Float64Array;
  /** What `score` last wrote. It has a place for every lane, so perhaps two more than there are columns. */
  scores: Float64Array;
  /** The scale of a feature that no training document held. */
  readonly unknownScale: number;
  #heads: Float32Array;
  #stride: number;
  /**
   * By feature and column, what was clamped off a weight, so that a later change can still be taken back exactly.
   * Weights get that large when documents with conflicting labels are learned, and those of one label forgotten.
   */
  readonly #excesses = new Map<number, number[]>();

  constructor(columns: number, unknownScale: number, cells: Float64Array = new Float64Array(0)) {
    this.columns = columns;
    this.unknownScale = unknownScale;
    this.cells = cells;
    this.#heads = headsOf(cells);
    this.#stride = strideFor(columns);
    this.scores = new Float64Array(LANES * (this.#stride - 1));
  }

  scale(id: number): number {
    return this.#heads[2 * id * this.#stride];
  }

  setScale(id: number, scale: number): void {
    this.#heads[2 * id * this.#stride] = scale;
  }

  weight(id: number, column: number): number {
    return readLane(this.cells[id * this.#stride + wordOf(column)], SHIFT_OF_LANE[column % LANES]) / UNITS;
  }

  /**
   * Sets `scores` to w·x/‖x‖ + BIAS for every column, and returns 1/‖x‖.
   * Unknown features count in the length, so that a text which is mostly unknown scores low.
   */
  score({ ids, counts, start, end, unknown }: FeatureRow): number {
    const { scores } = this;
    const heads = this.#heads;
    const stride = this.#stride | 0;
    const words = stride - 1;
    const unknownValue = DAMPED[1] * this.unknownScale;
    let squares = unknown * unknownValue * unknownValue;
    for (let at = start | 0, kept = 0; ; kept = 1) {
      // A block takes as many rows as are sure to fit the lanes.
      let length = 0;
      for (let reach = 0, last = Math.min(end, at + BLOCK); at < last; at++) {
        const offset = Math.imul(ids[at], stride);
        const multiplier = DAMPED[counts[at]];
        reach += multiplier * heads[(offset << 1) | 1];
        if (reach > LANE_MAX) break;
        const value = multiplier * heads[offset << 1];
        squares += value * value;
        offsets[length] = offset + 1;
        multipliers[length++] = multiplier;
      }
      sumBlock(this.cells, words, length);
      if (at >= end) {
        const factor = squares > 0 ? 1 / Math.sqrt(squares) : 0;
        drainSums(scores, words, kept, factor / UNITS, START);
        return factor;
      }
      drainSums(scores, words, kept, 1, 0);
    }
  }

  /**
   * Changes the multiple of x that a column's weights hold, leaving out the features from `limit` up.
   * A multiple is always rounded in the same way, so changing back is exact. What rounding takes from one feature goes
   * to the next, or a very long text would round to nothing.
   */
  shift({ ids, counts, start, end }: FeatureRow, column: number, from: number, to: number, limit = 2 ** 29): void {
    const { cells } = this;
    const heads = this.#heads;
    const stride = this.#stride | 0;
    const word = wordOf(column);
    const one = ONE_IN_LANE[column % LANES];
    const unitsFrom = UNITS * from;
    const unitsTo = UNITS * to;
    let total = 0;
    let given = 0;
    let mayBeTooLarge = false;
    for (let at = start | 0; at < end; at++) {
      const id = ids[at];
      if (id >= limit) continue;
      const offset = Math.imul(id, stride);
      const scale = heads[offset << 1];
      total += DAMPED[counts[at]] * scale * scale;
      const due = Math.floor(unitsTo * total) - Math.floor(unitsFrom * total);
      const reach = heads[(offset << 1) | 1] + Math.abs(due - given);
      heads[(offset << 1) | 1] = reach;
      cells[(offset + word) | 0] += (due - given) * one;
      given = due;
      if (reach > MAX_UNITS) mayBeTooLarge = true;
    }
    if (mayBeTooLarge) for (let at = start; at < end; at++) if (ids[at] < limit) this.#extendReach(ids[at], 0);
  }

  /** Returns what was added, after rounding. */
  add(id: number, column: number, amount: number): number {
    const units = toUnits(amount);
    this.cells[id * this.#stride + wordOf(column)] += units * ONE_IN_LANE[column % LANES];
    this.#extendReach(id, units);
    return units / UNITS;
  }

  addToEveryColumn(id: number, amount: number): void {
    const units = toUnits(amount);
    if (units === 0) return;
    for (let at = id * this.#stride + 1, left = this.columns; left > 0; at++, left -= LANES)
      this.cells[at] += units * ONE_IN_FIRST_LANES[Math.min(LANES, left)];
    this.#extendReach(id, units);
  }

  /** Holds a feature's weights to MAX_UNITS, and lowers its reach, which every change raises, to the largest of them. */
  tighten(id: number): void {
    const offset = id * this.#stride;
    const reach = this.#measureReach(offset);
    const isHeld = reach > MAX_UNITS || this.#excesses.has(id);
    if (isHeld) this.#clamp(id);
    this.#heads[2 * offset + 1] = isHeld ? this.#measureReach(offset) : reach;
  }

  #measureReach(offset: number): number {
    const { cells } = this;
    let reach = 0;
    for (let at = offset + 1, end = offset + this.#stride; at < end; at++) {
      for (let lane = 0; lane < LANES; lane++)
        reach = Math.max(reach, Math.abs(readLane(cells[at], SHIFT_OF_LANE[lane])));
    }
    return reach;
  }

  /** Clamps a feature's weights. While one is clamped its reach is MAX_UNITS, so any change to it leads here again. */
  #clamp(id: number): void {
    const excesses = Array.from({ length: this.columns }, (_, column) => {
      const held = UNITS * this.weight(id, column);
      const whole = held + (this.#excesses.get(id)?.[column] ?? 0);
      const kept = Math.max(-MAX_UNITS, Math.min(MAX_UNITS, whole));
      this.cells[id * this.#stride + wordOf(column)] += (kept - held) * ONE_IN_LANE[column % LANES];
      return whole - kept;
    });
    if (excesses.some((excess) => excess !== 0)) this.#excesses.set(id, excesses);
    else this.#excesses.delete(id);
  }

  #extendReach(id: number, units: number): void {
    const at = 2 * id * this.#stride + 1;
    this.#heads[at] += Math.abs(units);
    if (this.#heads[at] > MAX_UNITS) this.tighten(id);
  }

  /** Makes room for more features, whose weights start at zero. */
  grow(features: number): void {
    if (features * this.#stride > this.cells.length) this.#adopt(withRoom(this.cells, features * this.#stride));
  }

  /** Keeps the first `features` rows, and adds columns of zeros. */
  widen(features: number, columns: number): void {
    const [narrow, wide] = [this.#stride, strideFor(columns)];
    const cells = new Float64Array(features * wide);
    for (let row = 0; row < features; row++) {
      for (let word = 0; word < narrow; word++) cells[row * wide + word] = this.cells[row * narrow + word];
    }
    for (const id of this.#excesses.keys()) if (id >= features) this.#excesses.delete(id);
    this.#adopt(cells);
    this.columns = columns;
    this.#stride = wide;
    this.scores = new Float64Array(LANES * (wide - 1));
  }

  #adopt(cells: Float64Array): void {
    this.cells = cells;
    this.#heads = headsOf(cells);
  }
}

const toUnits = (amount: number): number => Math.floor(UNITS * amount + 0.5);
const strideFor = (columns: number): number => 1 + Math.ceil(columns / LANES);
const wordOf = (column: number): number => 1 + ((column / LANES) | 0);
const headsOf = ({ buffer, byteOffset, length }: Float64Array): Float32Array =>
  new Float32Array(buffer, byteOffset, 2 * length);

const sumBlock = (cells: Float64Array, words: number, length: number): void => {
  for (let at = length; (at & 7) !== 0; at++) {
    offsets[at] = 0;
    multipliers[at] = 0;
  }
  // Eight rows at a time are fetched from memory side by side, and `sums` is written an eighth as often.
  for (let at = 0; at < length; at += 8) {
    const a = offsets[at];
    const b = offsets[at + 1];
    const c = offsets[at + 2];
    const d = offsets[at + 3];
    const e = offsets[at + 4];
    const f = offsets[at + 5];
    const g = offsets[at + 6];
    const h = offsets[at + 7];
    const timesA = multipliers[at];
    const timesB = multipliers[at + 1];
    const timesC = multipliers[at + 2];
    const timesD = multipliers[at + 3];
    const timesE = multipliers[at + 4];
    const timesF = multipliers[at + 5];
    const timesG = multipliers[at + 6];
    const timesH = multipliers[at + 7];
    for (let word = 0; word < words; word++) {
      sums[word] +=
        cells[(a + word) | 0] * timesA +
        cells[(b + word) | 0] * timesB +
        (cells[(c + word) | 0] * timesC + cells[(d + word) | 0] * timesD) +
        (cells[(e + word) | 0] * timesE + cells[(f + word) | 0] * timesF) +
        (cells[(g + word) | 0] * timesG + cells[(h + word) | 0] * timesH);
    }
  }
};

/** Empties the sums into the scores: each becomes (kept · itself + its lane) · gain + bias. */
const drainSums = (scores: Float64Array, words: number, kept: number, gain: number, bias: number): void => {
  for (let word = 0, lane = 0; word < words; word++, lane += LANES) {
    const sum = sums[word];
    sums[word] = 0;
    scores[lane] = (kept * scores[lane] + readLane(sum, 1)) * gain + bias;
    scores[lane + 1] = (kept * scores[lane + 1] + readLane(sum, 1 / BASE)) * gain + bias;
    scores[lane + 2] = (kept * scores[lane + 2] + readLane(sum, 1 / BASE / BASE)) * gain + bias;
  }
};
