import nodejieba from 'nodejieba';
import { hasLetter } from './letters.ts';
import { type Content, normalise, normaliseLocated, splitAtSpaces } from './normalise.ts';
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

/** Work that pauses now and then in a long text, so that its caller can let other work in. */
export type Steps<Result> = Generator<void, Result>;

export const MAX_TERM_LENGTH = 40;

const PASSAGE_LENGTH = 4000;
const LONGEST_PASSAGE = 20_000;

const ADDRESS = /(?:[a-z]{3,5}:\/\/|www\.)[!#-&*-+\--~]+/g;

/** Digits and the letters of alphabets that write a word as an unbroken run. */
function isAlphabetic(unit: number): boolean {
  if (unit < 128) return (unit >= 97 && unit <= 122) || (unit >= 48 && unit <= 57);
  return unit >= 0xdf && unit < 0x530 && unit !== 0xf7;
}

const splitsRun = (text: string, at: number): boolean =>
  isAlphabetic(text.charCodeAt(at)) && isAlphabetic(text.charCodeAt(at - 1));

/** nodejieba never reads across a space or a full stop, so ending a passage at one changes no word. A comma is next best. */
function endOfPassage(text: string, from: number, to: number): number {
  if (to - from <= PASSAGE_LENGTH) return to;
  let end = Math.min(to, from + LONGEST_PASSAGE);
  const rest = text.slice(from + PASSAGE_LENGTH, end);
  for (const separators of [/[ 。]/, /[,;!?]/]) {
    const separator = rest.search(separators);
    if (separator >= 0) return from + PASSAGE_LENGTH + separator;
    if (end === to) return to;
  }
  while (end < to && (splitsRun(text, end) || (text.charCodeAt(end) & 0xfc00) === 0xdc00)) end++;
  return end;
}

function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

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
  count(content: Content): Map<string, number> {
    const counts = new Map<string, number>();
    finish(this.reading(content, (term) => counts.set(term, (counts.get(term) ?? 0) + 1)));
    return counts;
  }

  tokens(content: Content): Token[] {
    const tokens: Token[] = [];
    finish(this.locating(content, (token) => tokens.push(token)));
    return tokens;
  }

  /** Visits each occurrence of a term, without finding its place. */
  *reading(content: Content, visit: (term: string) => void): Steps<void> {
    for (const text of [content.title, content.text]) {
      if (!text) continue;
      const normalised = normalise(text);
      // Places matter to the terms only where spaces were dropped, and are slower to find.
      if (normalised.length === text.length) yield* this.#scan(normalised, visit);
      else yield* this.locating({ text }, ({ term }) => visit(term));
    }
  }

  /** `isWanted` is shown each normalised passage, and can spare the cost of segmenting it. */
  *locating(content: Content, visit: (token: Token) => void, isWanted?: (passage: string) => boolean): Steps<void> {
    for (const [field, original] of [['TITLE', content.title] as const, ['TEXT', content.text] as const]) {
      if (!original) continue;
      const { text, offsets } = normaliseLocated(original);
      const locate: TermVisitor = (term, at) => {
        const start = offsets[at];
        const end = offsets[at + term.length - 1] + 1;
        // A compound that was written as whole words with spaces between, such as 地震 震级, counts as those words.
        const parts = end - start > term.length && !this.#words.has(term) && splitAtSpaces(original.slice(start, end));
        if (!parts || parts.length < 2 || parts.some((part) => part.length < 2))
          return visit({ term, field, start, end });
        let next = at;
        for (const part of parts) {
          if (this.#isTerm(part)) locate(part, next);
          next += part.length;
        }
      };
      yield* this.#scan(text, locate, isWanted);
    }
  }

  *#scan(normalised: string, visit: TermVisitor, isWanted?: (passage: string) => boolean): Steps<void> {
    const text = normalised.replace(ADDRESS, (address) => ' '.repeat(address.length));
    for (let from = 0, pausedAt = 0; from < text.length; ) {
      const { word, at } = this.#nextOwnWord(text, from);
      while (from < at) {
        const end = endOfPassage(text, from, at);
        if (isWanted?.(text.slice(from, end)) ?? true) this.#cut(text, from, end, visit);
        from = end;
        if (from - pausedAt < PASSAGE_LENGTH) continue;
        pausedAt = from;
        yield;
      }
      if (word && !this.#stopWords.has(word)) visit(word, at);
      from += word.length;
    }
  }

  /** An empty word at the text's end if there is no more. */
  #nextOwnWord(text: string, from: number): { word: string; at: number } {
    for (let at = from; this.#words.size > 0 && at < text.length; at++) {
      const word = this.#ownWordAt(text, at);
      if (word) return { word, at };
    }
    return { word: '', at: text.length };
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
