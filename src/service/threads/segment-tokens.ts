import { numberIn } from '../../engine/numbering.ts';
import type { Token } from '../../engine/text/segmenter.ts';

/** A text's tokens, in a form that crosses threads quickly: half a million objects would take a second. */
export interface PackedTokens {
  /** The distinct terms, a line each. */
  lines: string;
  /** For each token: its term's line, 1 if it is in the title, its start and its end. */
  numbers: Int32Array;
}

export class TokenPacker {
  readonly #lines = new Map<string, number>();
  readonly #numbers: number[] = [];

  add({ term, field, start, end }: Token): void {
    this.#numbers.push(numberIn(this.#lines, term), field === 'TITLE' ? 1 : 0, start, end);
  }

  pack(): PackedTokens {
    return { lines: [...this.#lines.keys()].join('\n'), numbers: new Int32Array(this.#numbers) };
  }
}

/** The result can be read any number of times. */
export function unpackTokens({ lines, numbers }: PackedTokens): Iterable<Token> {
  const terms = lines.split('\n');
  return {
    *[Symbol.iterator]() {
      for (let at = 0; at < numbers.length; at += 4) {
        const field = numbers[at + 1] ? 'TITLE' : 'TEXT';
        yield { term: terms[numbers[at]], field, start: numbers[at + 2], end: numbers[at + 3] };
      }
    },
  };
}
