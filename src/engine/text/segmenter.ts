import nodejieba from 'nodejieba';
import { hasLetter } from './letters.ts';
import { type Content, normalise, normaliseLocated } from './normalise.ts';
import { STOP_WORDS } from './stop-words.ts';

/** A classifier's own words and stop words, normalised. */
export interface Dictionary {
  words: readonly string[];
  stopWords: readonly string[];
}

/** One occurrence of a term, with UTF-16 offsets into the title or text as it was sent. */
export interface Token {
  term: string;
  field: 'TITLE' | 'TEXT';
  start: number;
  end: number;
}

type TermVisitor = (term: string, start: number) => void;

export const MAX_TERM_LENGTH = 40;

const ADDRESS = /(?:[a-z]{3,5}:\/\/|www\.)[!#-&*-+\--~]+/g;

/** Digits and the letters of alphabets that write a word as an unbroken run. */
function isAlphabetic(unit: number): boolean {
  if (unit < 128) return (unit >= 97 && unit <= 122) || (unit >= 48 && unit <= 57);
  return unit >= 0xdf && unit < 0x530 && unit !== 0xf7;
}

const splitsRun = (text: string, at: number): boolean =>
  isAlphabetic(text.charCodeAt(at)) && isAlphabetic(text.charCodeAt(at - 1));

/** Reads terms from text: a classifier's own words first, and nodejieba's between them. */
export class Segmenter {
  readonly #words: ReadonlySet<string>;
  readonly #stopWords: ReadonlySet<string>;
  readonly #longestByFirstUnit = new Map<number, number>();

  constructor({ words, stopWords }: Dictionary = { words: [], stopWords: [] }) {
    this.#words = new Set(words);
    this.#stopWords = new Set(stopWords);
    for (const word of words) {
      const first = word.charCodeAt(0);
      this.#longestByFirstUnit.set(first, Math.max(word.length, this.#longestByFirstUnit.get(first) ?? 0));
    }
  }

  /** How often each term occurs, in order of first occurrence. */
  count({ title, text }: Content): Map<string, number> {
    const counts = new Map<string, number>();
    const tally: TermVisitor = (term) => counts.set(term, (counts.get(term) ?? 0) + 1);
    if (title) this.#scan(normalise(title), tally);
    this.#scan(normalise(text), tally);
    return counts;
  }

  tokens({ title, text }: Content): Token[] {
    const tokens: Token[] = [];
    for (const [field, original] of [['TITLE', title ?? ''] as const, ['TEXT', text] as const]) {
      const { text: normalised, offsets } = normaliseLocated(original);
      this.#scan(normalised, (term, start) => {
        tokens.push({ term, field, start: offsets[start], end: offsets[start + term.length - 1] + 1 });
      });
    }
    return tokens;
  }

  #scan(normalised: string, visit: TermVisitor): void {
    const text = normalised.replace(ADDRESS, (address) => ' '.repeat(address.length));
    let rest = 0;
    for (let at = 0; this.#words.size > 0 && at < text.length; at++) {
      const word = this.#ownWordAt(text, at);
      if (!word) continue;
      this.#cut(text, rest, at, visit);
      if (!this.#stopWords.has(word)) visit(word, at);
      rest = at + word.length;
      at = rest - 1;
    }
    this.#cut(text, rest, text.length, visit);
  }

  #ownWordAt(text: string, at: number): string | undefined {
    const longest = this.#longestByFirstUnit.get(text.charCodeAt(at));
    if (!longest || splitsRun(text, at)) return undefined;
    for (let end = Math.min(at + longest, text.length); end > at; end--) {
      const word = text.slice(at, end);
      if (this.#words.has(word) && !splitsRun(text, end)) return word;
    }
    return undefined;
  }

  #cut(text: string, from: number, to: number, visit: TermVisitor): void {
    if (from === to) return;
    let start = from;
    let end = from;
    for (const piece of nodejieba.cut(text.slice(from, to), true)) {
      end += piece.length;
      // nodejieba breaks "5g" and "café" apart.
      if (end < to && splitsRun(text, end)) continue;
      const word = end - start === piece.length ? piece : text.slice(start, end);
      if (this.#isTerm(word)) visit(word, start);
      start = end;
    }
  }

  #isTerm(word: string): boolean {
    if (word.length > MAX_TERM_LENGTH || !hasLetter(word)) return false;
    return !STOP_WORDS.has(word) && !this.#stopWords.has(word);
  }
}
