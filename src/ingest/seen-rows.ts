/** What is remembered of a row. The first two fields are 32 bits of a hash. */
export interface SeenRow {
  meaning: number;
  spelling: number;
  file: number;
  line: number;
}

const FIELDS = 6;
const LINE = 5;

/**
 * Rows by 64 bits of a hash, in a few dozen bytes each, where a Map of millions would fill the heap.
 * Open addressing: a slot is the hash's two halves and then a SeenRow, and is empty while its line is 0.
 */
export class SeenRows {
  #slots = new Uint32Array(FIELDS * 1024);
  #size = 0;

  /** Returns the row that was first seen under `hash`, given in hexadecimal, or else remembers this one. */
  firstOrAdd(hash: string, { meaning, spelling, file, line }: SeenRow): SeenRow | undefined {
    const [high, low] = [Number.parseInt(hash.slice(0, 8), 16), Number.parseInt(hash.slice(8, 16), 16)];
    const slots = this.#slots;
    const at = this.#find(high, low);
    if (slots[at + LINE] > 0) {
      return { meaning: slots[at + 2], spelling: slots[at + 3], file: slots[at + 4], line: slots[at + LINE] };
    }
    slots.set([high, low, meaning, spelling, file, line], at);
    if (++this.#size > (0.75 * slots.length) / FIELDS) this.#grow();
    return undefined;
  }

  #find(high: number, low: number): number {
    const slots = this.#slots;
    let at = (low % (slots.length / FIELDS)) * FIELDS;
    while (slots[at + LINE] > 0 && (slots[at] !== high || slots[at + 1] !== low)) at = (at + FIELDS) % slots.length;
    return at;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Uint32Array(2 * old.length);
    for (let at = 0; at < old.length; at += FIELDS) {
      if (old[at + LINE] > 0) this.#slots.set(old.subarray(at, at + FIELDS), this.#find(old[at], old[at + 1]));
    }
  }
}
