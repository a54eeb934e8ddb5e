import { numberIn } from '../../engine/numbering.ts';
import type { TermBag } from '../../engine/statistics/term-counts.ts';
import { mapInSlices } from '../../time-slices.ts';

/** The terms of many documents, in a form that crosses threads quickly and has each word's text only once. */
export interface PackedBags {
  /** The distinct terms, a line each. */
  lines: string;
  /** The documents end to end: each term's line and its count, in order of first occurrence. */
  ids: Int32Array;
  counts: Int32Array;
  ends: number[];
}

export class BagPacker {
  readonly #lines = new Map<string, number>();
  /** By line: where it last stood in `ids`. */
  readonly #places: number[] = [];
  readonly #ids: number[] = [];
  readonly #counts: number[] = [];
  readonly #ends: number[] = [];
  #start = 0;

  readonly add = (term: string): void => {
    const line = numberIn(this.#lines, term);
    if (line === this.#places.length) this.#places.push(-1);
    if (this.#places[line] >= this.#start) {
      this.#counts[this.#places[line]]++;
    } else {
      this.#places[line] = this.#ids.push(line) - 1;
      this.#counts.push(1);
    }
  };

  endDocument(): void {
    this.#start = this.#ids.length;
    this.#ends.push(this.#start);
  }

  pack(): PackedBags {
    const lines = [...this.#lines.keys()].join('\n');
    return { lines, ids: new Int32Array(this.#ids), counts: new Int32Array(this.#counts), ends: this.#ends };
  }
}

/** The bags' ids are the terms' values in `positions`, which gains those that are new. */
export async function unpackBags(packed: PackedBags, positions: Map<string, number>): Promise<TermBag[]> {
  const { lines, ids, counts, ends } = packed;
  const positionOf = await mapInSlices(lines === '' ? [] : lines.split('\n'), (term) => numberIn(positions, term));
  for (let at = 0; at < ids.length; at++) ids[at] = positionOf[ids[at]];
  return ends.map((end, at) => ({ ids: ids.subarray(ends[at - 1], end), counts: counts.subarray(ends[at - 1], end) }));
}
