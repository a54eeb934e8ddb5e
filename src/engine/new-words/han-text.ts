import { type Content, charactersOf, foldInto, toText, UNSPACED } from '../text/normalise.ts';
import { withRoom } from '../typed-arrays.ts';

/** Stands for a run of other characters than Chinese ones and digits, and for the end of a title or a text. */
export const BREAK = 0;
/** Stands for a run of digits. */
export const NUMBER = 1;

export interface Occurrence {
  documentId: number;
  position: number;
}

const CONTEXT_CHARACTERS = 6;

function simplify(unit: number): number {
  if (unit >= 0x3400 && unit < 0xa000) return unit;
  return unit >= 48 && unit <= 57 ? NUMBER : BREAK;
}

/** Documents' Chinese characters, normalised and end to end. It begins and ends with a `BREAK`. */
export class HanText {
  units = new Uint16Array(1);
  length = 1;
  readonly #ids: number[] = [];
  readonly #ends: number[] = [];

  get documentCount(): number {
    return this.#ids.length;
  }

  add(document: Content & { id: number }): void {
    const units = withRoom(this.units, this.length + charactersOf(document) + 2);
    for (const text of [document.title ?? '', document.text]) {
      const end = foldInto(text, UNSPACED, units, this.length);
      units[end] = BREAK;
      for (let at = this.length; at <= end; at++) {
        const unit = simplify(units[at]);
        if (unit > NUMBER || units[this.length - 1] !== unit) units[this.length++] = unit;
      }
    }
    this.units = units;
    this.#ids.push(document.id);
    this.#ends.push(this.length);
  }

  /** A run with the few Chinese characters on either side, and where it starts among them. */
  around(position: number, length: number): { text: string; start: number } {
    let [from, to] = [position, position + length];
    while (position - from < CONTEXT_CHARACTERS && this.units[from - 1] > NUMBER) from--;
    while (to - position - length < CONTEXT_CHARACTERS && this.units[to] > NUMBER) to++;
    return { text: toText(this.units, from, to), start: position - from };
  }

  /** The first of the rising positions in each document. */
  firstInEach(positions: Int32Array): Occurrence[] {
    const ends = this.#ends;
    const firsts: Occurrence[] = [];
    let document = -1;
    for (let at = 0; at < positions.length; at++) {
      if (document >= 0 && positions[at] < ends[document]) continue;
      document++;
      for (let last = ends.length - 1; document < last; ) {
        const middle = (document + last) >> 1;
        if (positions[at] < ends[middle]) last = middle;
        else document = middle + 1;
      }
      firsts.push({ documentId: this.#ids[document], position: positions[at] });
    }
    return firsts;
  }
}
