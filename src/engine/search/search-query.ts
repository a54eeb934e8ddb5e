import { type Content, normalise, searchWords } from '../text/normalise.ts';

const RUNS = [/\p{Nd}/u, /\p{Script=Latin}/u];

/** A document as a search reads it. No word holds a line break, so none can reach from the title into the text. */
export const searchableText = ({ title, text }: Content): string =>
  title ? [normalise(title), normalise(text)].join('\n') : normalise(text);

/** One word of a search. A run of digits or of Latin letters at either end matches only a whole run. */
class Word {
  readonly #text: string;
  readonly #notBefore: RegExp | undefined;
  readonly #notAfter: RegExp | undefined;

  constructor(text: string) {
    this.#text = text;
    this.#notBefore = RUNS.find((run) => run.test(text[0]));
    this.#notAfter = RUNS.find((run) => run.test(text[text.length - 1]));
  }

  get length(): number {
    return this.#text.length;
  }

  indexIn(searchable: string, from = 0): number {
    for (let at = searchable.indexOf(this.#text, from); at >= 0; at = searchable.indexOf(this.#text, at + 1)) {
      const splitsRun =
        this.#notBefore?.test(searchable.charAt(at - 1)) ||
        this.#notAfter?.test(searchable.charAt(at + this.#text.length));
      if (!splitsRun) return at;
    }
    return -1;
  }

  countIn(searchable: string): number {
    let count = 0;
    for (let at = this.indexIn(searchable); at >= 0; at = this.indexIn(searchable, at + 1)) count++;
    return count;
  }
}

/** Words that must all occur, letter for letter once both sides are normalised. */
export class SearchQuery {
  readonly words: readonly Word[];

  constructor(typed: string) {
    this.words = searchWords(typed)
      .filter(Boolean)
      .map((word) => new Word(word));
  }

  /** How often each word occurs, or undefined if one is missing. A query without words matches nothing. */
  countIn(searchable: string): number[] | undefined {
    let counts: number[] | undefined;
    for (const word of this.words) {
      const count = word.countIn(searchable);
      if (count === 0) return undefined;
      counts ??= [];
      counts.push(count);
    }
    return counts;
  }

  matches(content: Content): boolean {
    return this.countIn(searchableText(content)) !== undefined;
  }
}
