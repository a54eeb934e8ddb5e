import fc from 'fast-check';
import { type TermBag, TermCounts, type TermDocument } from '../../../src/engine/statistics/term-counts.ts';

/** Words separated by spaces, then the document's categories. */
export type Row = readonly [text: string, ...categories: number[]];

export const [QUAKE, FIRE, FLOOD] = [0, 1, 2];

export const BASE: readonly Row[] = [
  ['地震 震源 余震', QUAKE],
  ['地震 震级 倒塌', QUAKE],
  ['火灾 消防 浓烟', FIRE],
  ['火灾 起火 倒塌', FIRE],
];

export const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean);

export const repeat = (times: number, row: Row): Row[] => Array.from({ length: times }, () => row);

/** Counted documents. The terms in `earlier` take the first ids, as if learned and forgotten. */
export class Corpus {
  readonly termText: string[];
  readonly documents: TermDocument[];
  readonly counts: TermCounts;
  readonly #ids: Map<string, number>;

  constructor(rows: readonly Row[], earlier: readonly string[] = []) {
    this.termText = [...new Set([...earlier, ...rows.flatMap(([text]) => wordsOf(text))])];
    this.#ids = new Map(this.termText.map((word, term) => [word, term]));
    this.documents = rows.map(([text, ...categories]) => ({ terms: this.bag(text), categories }));
    this.counts = TermCounts.of(this.documents);
  }

  bag(text: string): TermBag {
    const counts = new Map<number, number>();
    for (const word of wordsOf(text)) {
      const term = this.#ids.get(word);
      if (term !== undefined) counts.set(term, (counts.get(term) ?? 0) + 1);
    }
    return { ids: Int32Array.from(counts.keys()), counts: Int32Array.from(counts.values()) };
  }

  named(terms: readonly { term: number; score: number }[]): [string, number][] {
    return terms.map(({ term, score }) => [this.termText[term], score]);
  }
}

const VOCABULARY = [...'abcdefghijklmnopqrstuvwx'];

export const anyText = fc.array(fc.constantFrom(...VOCABULARY), { maxLength: 9 }).map((words) => words.join(' '));

/** Up to two of the categories 0, 1, 3 and 4 a document, each hinted at by a word. */
export const anyRows: fc.Arbitrary<Row[]> = fc.array(
  fc
    .tuple(anyText, fc.subarray([0, 1, 3, 4], { maxLength: 2 }))
    .map(([text, categories]): Row => [[text, ...categories.map((at) => VOCABULARY[at])].join(' '), ...categories]),
  { maxLength: 70, size: 'max' },
);

export const anyEarlierTerms = fc.shuffledSubarray([...VOCABULARY, 'gone', 'lost']);

export const SEEDED = { seed: 20, numRuns: 150 };
