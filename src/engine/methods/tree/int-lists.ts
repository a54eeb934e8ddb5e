/** Many lists of whole numbers. Layout: list i is `items` from `starts[i]` up to `ends[i]`. */
export class IntLists {
  readonly items: Int32Array;
  readonly starts: Int32Array;
  readonly ends: Int32Array;

  /** Empty lists, each with room for the given number of items. */
  constructor(capacities: ArrayLike<number>) {
    this.starts = new Int32Array(capacities.length);
    let total = 0;
    for (let list = 0; list < capacities.length; list++) {
      this.starts[list] = total;
      total += capacities[list];
    }
    this.ends = this.starts.slice();
    this.items = new Int32Array(total);
  }

  push(list: number, item: number): void {
    this.items[this.ends[list]++] = item;
  }

  sizeOf(list: number): number {
    return this.ends[list] - this.starts[list];
  }

  at(list: number): Int32Array {
    return this.items.subarray(this.starts[list], this.ends[list]);
  }
}
