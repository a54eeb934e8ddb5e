import { Tally } from './tally.ts';
import type { TrainingSet } from './training-set.ts';
import { MAX_VALUE } from './tree-data.ts';

const VALUES = MAX_VALUE + 1;
const GRID = 2 ** 20;
/** A gain this small is only rounding error. */
const ROUNDING = 1e-3;

/** Added to the gain ratio's divisor, so that splitting off a handful of documents does not look perfect. */
const RATIO_DAMPING = 20;

export interface Gain {
  /** Information gain times the node's documents. */
  bits: number;
  /** What splits compete on. A split is worth making only above 0. */
  merit: number;
  /** For a split in two, the least value of the upper branch. */
  threshold: number | null;
}

/**
 * Section 3.1 for one node. With f(n) = n·log₂ n, a set of n documents holds f(n) − Σ f(n_class) bits, so a
 * string's gain needs only the documents that it matches. Layout: `#cells` has a row a class and a column a value.
 */
export class GainMeter {
  readonly #classOfDocument: Int32Array;
  readonly #nLogN: Float64Array;
  readonly #classSizes: Tally;
  readonly #matchedClasses: Tally;
  readonly #cells: Int32Array;
  readonly #valueSizes = new Int32Array(VALUES);
  readonly #sums = new Float64Array(VALUES);
  #size = 0;
  #classCount = 0;

  constructor({ size, classOfDocument, categoriesOfClass }: TrainingSet) {
    this.#classOfDocument = classOfDocument;
    // On a grid, sums are exact: equal splits tie, in whatever order they are added up.
    this.#nLogN = Float64Array.from({ length: size + 1 }, (_, n) => n && Math.round(n * Math.log2(n) * GRID) / GRID);
    this.#classSizes = new Tally(categoriesOfClass.length);
    this.#matchedClasses = new Tally(categoriesOfClass.length);
    this.#cells = new Int32Array(categoriesOfClass.length * VALUES);
  }

  /** The node's documents. */
  get size(): number {
    return this.#size;
  }

  get isPure(): boolean {
    return this.#classCount <= 1;
  }

  load(documents: readonly number[]): void {
    this.#classSizes.clear();
    for (const document of documents) this.#classSizes.add(this.#classOfDocument[document]);
    this.#size = documents.length;
    this.#classCount = this.#classSizes.size;
  }

  drop(documents: readonly number[]): void {
    for (const document of documents) {
      if (--this.#classSizes.counts[this.#classOfDocument[document]] === 0) this.#classCount--;
    }
    this.#size -= documents.length;
  }

  /** The gain of a branch for each value. */
  byValue(matches: Tally): Gain {
    const f = this.#nLogN;
    const { keys, size } = this.#fill(matches);
    let bits = f[this.#size] - f[this.#size - matches.size];
    for (let value = 1; value < VALUES; value++) bits -= f[this.#valueSizes[value]];
    for (let at = 0; at < size; at++) {
      const classSize = this.#classSizes.counts[keys[at]];
      bits += f[classSize - this.#matchedClasses.counts[keys[at]]] - f[classSize];
      for (let cell = keys[at] * VALUES + 1; cell < (keys[at] + 1) * VALUES; cell++) {
        bits += f[this.#cells[cell]];
        this.#cells[cell] = 0;
      }
    }
    return { bits, threshold: null, merit: bits - ROUNDING };
  }

  /** The split into lower and higher values with the best gain ratio, after paying `cost` bits for the node. */
  byThreshold(matches: Tally, cost: number): Gain {
    const f = this.#nLogN;
    const sums = this.#sums.fill(0);
    const { keys, size } = this.#fill(matches);
    for (let at = 0; at < size; at++) {
      const classSize = this.#classSizes.counts[keys[at]];
      for (let value = MAX_VALUE, upper = 0; value > 0; value--) {
        upper += this.#cells[keys[at] * VALUES + value];
        this.#cells[keys[at] * VALUES + value] = 0;
        sums[value] += f[upper] + f[classSize - upper] - f[classSize];
      }
    }
    const best = { bits: 0, threshold: 1, merit: 0 };
    for (let value = MAX_VALUE, upper = 0; value > 0; value--) {
      upper += this.#valueSizes[value];
      const splitBits = f[this.#size] - f[upper] - f[this.#size - upper];
      const bits = sums[value] + splitBits;
      const merit = (bits - cost) / (splitBits + RATIO_DAMPING);
      if (merit < best.merit) continue;
      best.merit = merit;
      best.bits = bits;
      best.threshold = value;
    }
    return best;
  }

  #fill({ keys, counts, size }: Tally): Tally {
    this.#matchedClasses.clear();
    this.#valueSizes.fill(0);
    for (let at = 0; at < size; at++) {
      const documentClass = this.#classOfDocument[keys[at]];
      const value = Math.min(counts[keys[at]], MAX_VALUE);
      this.#matchedClasses.add(documentClass);
      this.#cells[documentClass * VALUES + value]++;
      this.#valueSizes[value]++;
    }
    return this.#matchedClasses;
  }
}
