import type { Clause } from './clauses.ts';
import { isReprint, readFingerprint, type Sketch } from './fingerprint.ts';

// A key that many texts share tells none apart. The cap keeps a look-up's cost constant.
const TEXTS_A_KEY = 8;
const FEW_CLAUSES = 4;

const sumOf = (clauses: Sketch): number => clauses.reduce((sum, { hash }) => ((sum + hash) << 1) >> 1, 0);

/** Keys of all the clauses, of the two longest, and of those with figures, which tell a template's bulletins apart. */
function keysOf(sketch: Sketch): number[] {
  const keys = [sumOf(sketch)];
  let longest: Clause | undefined;
  let second: Clause | undefined;
  for (const clause of sketch) {
    if (!longest || clause.length > longest.length) [longest, second] = [clause, longest];
    else if (!second || clause.length > second.length) second = clause;
  }
  if (!longest || !second) return keys;
  keys.push(longest.hash);
  if (2 * second.length > longest.length) keys.push(second.hash);
  if (sketch.length >= FEW_CLAUSES && sketch[0].hash < 0) {
    const figures = sumOf(sketch.filter(({ hash }) => hash < 0));
    if (!keys.includes(figures)) keys.push(figures);
  }
  return keys;
}

/** One to four 32-bit integers to index a text by. Its reprints share one, and those that differ only in credits the first. */
export const reprintKeys = (fingerprint: string): number[] => keysOf(readFingerprint(fingerprint));

/** Texts filed under their keys, each with a value. */
export class SketchIndex<T> {
  readonly #byKey = new Map<number, { sketch: Sketch; value: T }[]>();

  /** The value of a text that this one is a reprint of. */
  find(sketch: Sketch, keys: readonly number[] = keysOf(sketch)): T | undefined {
    for (const key of keys) {
      const original = this.#byKey.get(key)?.find((entry) => isReprint(sketch, entry.sketch));
      if (original) return original.value;
    }
    return undefined;
  }

  add(sketch: Sketch, value: T, keys: readonly number[] = keysOf(sketch)): void {
    const entry = { sketch, value };
    for (const key of keys) {
      const entries = this.#byKey.get(key);
      if (!entries) this.#byKey.set(key, [entry]);
      // A text is always found by its first key, so that an exact copy is never missed.
      else if (entries.length < TEXTS_A_KEY || (key === keys[0] && !this.#holdsCopy(entries, sketch)))
        entries.push(entry);
    }
  }

  /** Files a text with the value of one that it is a reprint of, or else with `value`. Returns which. */
  join(sketch: Sketch, value: T): T {
    const keys = keysOf(sketch);
    const joined = this.find(sketch, keys) ?? value;
    this.add(sketch, joined, keys);
    return joined;
  }

  #holdsCopy(entries: readonly { sketch: Sketch }[], sketch: Sketch): boolean {
    return sketch.length === 0 || entries.some((entry) => isReprint(sketch, entry.sketch));
  }
}

/** The texts seen so far, by their fingerprints. */
export class Reprints {
  readonly #index = new SketchIndex<true>();

  constructor(fingerprints: Iterable<string>) {
    for (const fingerprint of fingerprints) this.add(fingerprint);
  }

  has(fingerprint: string): boolean {
    return this.#index.find(readFingerprint(fingerprint)) ?? false;
  }

  add(fingerprint: string): void {
    this.#index.add(readFingerprint(fingerprint), true);
  }
}
