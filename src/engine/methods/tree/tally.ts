/** Counts small whole numbers, and clears in the time it took to count. Layout: `keys` lists the non-zero `counts`. */
export class Tally {
  readonly counts: Int32Array;
  readonly keys: Int32Array;
  size = 0;

  constructor(limit: number) {
    this.counts = new Int32Array(limit);
    this.keys = new Int32Array(limit);
  }

  add(key: number): void {
    if (this.counts[key]++ === 0) this.keys[this.size++] = key;
  }

  /** The keys counted, in order of first sight. Valid until the next change. */
  seen(): Int32Array {
    return this.keys.subarray(0, this.size);
  }

  clear(): void {
    while (this.size > 0) this.counts[this.keys[--this.size]] = 0;
  }
}
