import { type Answer, cellsOf, type Rubric, ratio } from './answers.ts';

export interface CategoryScore {
  category: string;
  precision: number | null;
  recall: number | null;
  f1: number | null;
  support: number;
}

export interface NamedAnswer {
  documentId: number;
  expected: string[];
  predicted: string[];
}

const DOCUMENTS_A_CELL = 100;
// About how many documents a whole matrix lists: the more cells it has, the fewer each one lists.
const LISTED_DOCUMENTS = 10_000;
const FEWEST_A_CELL = 20;

/** Labels against one reading of the answers: the best scores, or what was accepted. */
export class ConfusionMatrix {
  readonly #rubric: Rubric;
  readonly #side: 'predicted' | 'accepted';
  /** Each cell's answers, under its row times the width plus its column. The last row and column stand for none. */
  readonly #cells = new Map<number, Answer[]>();
  readonly #counters: { expected: number; given: number; both: number }[];

  constructor(answers: readonly Answer[], side: 'predicted' | 'accepted', rubric: Rubric) {
    const none = rubric.names.length;
    this.#rubric = rubric;
    this.#side = side;
    this.#counters = rubric.names.map(() => ({ expected: 0, given: 0, both: 0 }));
    for (const answer of answers.toSorted((left, right) => right.confidence - left.confidence)) {
      for (const [row, column] of cellsOf(answer.expected, answer[side])) {
        const cell = (row ?? none) * (none + 1) + (column ?? none);
        if (!this.#cells.get(cell)?.push(answer)) this.#cells.set(cell, [answer]);
        if (row !== null) this.#counters[row].expected++;
        if (column !== null) this.#counters[column].given++;
        if (row !== null && row === column) this.#counters[row].both++;
      }
    }
  }

  /** Those that are not empty, row by row. */
  get cells(): { expected: string | null; predicted: string | null; count: number }[] {
    const { names } = this.#rubric;
    const width = names.length + 1;
    return [...this.#cells]
      .sort(([left], [right]) => left - right)
      .map(([cell, { length }]) => ({
        expected: names[Math.floor(cell / width)] ?? null,
        predicted: names[cell % width] ?? null,
        count: length,
      }));
  }

  /** Of the labels, and of any other category that was given. */
  get categories(): CategoryScore[] {
    const { names, labelCount } = this.#rubric;
    return this.#counters.flatMap(({ expected, given, both }, number) =>
      number < labelCount || given > 0
        ? {
            category: names[number],
            precision: ratio(both, given),
            recall: ratio(both, expected),
            f1: ratio(2 * both, expected + given),
            support: expected,
          }
        : [],
    );
  }

  get microF1(): number {
    const total = (counter: 'expected' | 'given' | 'both'): number =>
      this.#counters.reduce((sum, own) => sum + own[counter], 0);
    return ratio(2 * total('both'), total('expected') + total('given')) ?? 0;
  }

  /** The most confident answers of each cell, among those that `isWanted` accepts. */
  list(isWanted: (answer: Answer) => boolean = () => true): NamedAnswer[] {
    const limit = Math.max(FEWEST_A_CELL, Math.min(DOCUMENTS_A_CELL, LISTED_DOCUMENTS / this.#cells.size));
    const listed = new Set([...this.#cells.values()].flatMap((answers) => answers.filter(isWanted).slice(0, limit)));
    const named = (categories: readonly number[]): string[] => categories.map((number) => this.#rubric.names[number]);
    return [...listed]
      .sort((left, right) => right.confidence - left.confidence)
      .map((answer) => ({
        documentId: answer.documentId,
        expected: named(answer.expected),
        predicted: named(answer[this.#side]),
      }));
  }
}
