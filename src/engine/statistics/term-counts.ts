import { withRoom } from '../typed-arrays.ts';

/** A document's distinct terms and how often each occurs. */
export interface TermBag {
  ids: Int32Array;
  counts: Int32Array;
}

export function tokensOf({ counts }: TermBag): number {
  let tokens = 0;
  for (let at = 0; at < counts.length; at++) tokens += counts[at];
  return tokens;
}

export function wordsOf({ ids }: TermBag, termText: readonly string[]): string[] {
  const words: string[] = [];
  for (let at = 0; at < ids.length; at++) words.push(termText[ids[at]]);
  return words;
}

/** The same bag under other ids. */
export function renumber({ ids, counts }: TermBag, idOf: Int32Array): TermBag {
  const renumbered = new Int32Array(ids.length);
  for (let at = 0; at < ids.length; at++) renumbered[at] = idOf[ids[at]];
  return { ids: renumbered, counts };
}

/** No categories makes it an example of what to turn away. */
export interface TermDocument {
  terms: TermBag;
  categories: readonly number[];
}

export type CellVisitor = (term: number, category: number, documents: number, occurrences: number) => void;

const [CATEGORY, DOCUMENTS, OCCURRENCES, NEXT, CELL_SIZE] = [0, 1, 2, 3, 4];

/**
 * Exact counts over training documents: N, n_i, n_j and n_ij. Terms and categories are small whole numbers.
 * Layout: each term heads a linked list of cells, one for each category that it has occurred in.
 */
export class TermCounts {
  /** N. */
  documentCount = 0;
  /** Rises with every change, so that what is derived from the counts can be cached. */
  version = 0;
  /** One more than the largest term seen. */
  termLimit = 0;
  readonly #categoryDocuments: number[] = [];
  readonly #categoryOccurrences: number[] = [];
  #documentFrequency = new Int32Array(0);
  #firstCell = new Int32Array(0);
  #cells = new Float64Array(0);
  #cellsEnd = CELL_SIZE;

  static of(documents: readonly TermDocument[]): TermCounts {
    const counts = new TermCounts();
    // A category at a time, so that the cell wanted is always at the head of its list.
    const first = ({ categories }: TermDocument): number => categories[0] ?? -1;
    for (const document of documents.toSorted((left, right) => first(left) - first(right))) counts.add(document);
    return counts;
  }

  add(document: TermDocument): void {
    this.#count(document, 1);
  }

  remove(document: TermDocument): void {
    this.#count(document, -1);
  }

  /** One more than the largest category seen. Some below it may be empty. */
  get categoryLimit(): number {
    return this.#categoryDocuments.length;
  }

  /** n_i. */
  categoryDocuments(category: number): number {
    return this.#categoryDocuments[category] ?? 0;
  }

  /** All occurrences of all terms in the category. */
  categoryOccurrences(category: number): number {
    return this.#categoryOccurrences[category] ?? 0;
  }

  /** n_j. */
  documentFrequency(term: number): number {
    return term < this.termLimit ? this.#documentFrequency[term] : 0;
  }

  /** Visits n_ij and the term frequency for each category that holds the term, in no fixed order. */
  forEachCellOf(term: number, visit: CellVisitor): void {
    if (term >= this.termLimit) return;
    const cells = this.#cells;
    for (let cell = this.#firstCell[term]; cell !== 0; cell = cells[cell + NEXT] | 0) {
      const documents = cells[cell + DOCUMENTS];
      const occurrences = cells[cell + OCCURRENCES];
      if (documents !== 0 || occurrences !== 0) visit(term, cells[cell + CATEGORY] | 0, documents, occurrences);
    }
  }

  forEachCell(visit: CellVisitor): void {
    for (let term = 0; term < this.termLimit; term++) this.forEachCellOf(term, visit);
  }

  addToCategory(category: number, documents: number): void {
    this.#reachCategory(category);
    this.#categoryDocuments[category] += documents;
  }

  addToTerm(term: number, documents: number): void {
    this.#reachTerm(term);
    this.#documentFrequency[term] += documents;
  }

  addToCell(term: number, category: number, documents: number, occurrences: number): void {
    this.#reachTerm(term);
    this.#reachCategory(category);
    let cell = this.#firstCell[term];
    while (cell !== 0 && this.#cells[cell + CATEGORY] !== category) cell = this.#cells[cell + NEXT] | 0;
    if (cell === 0) {
      cell = this.#cellsEnd;
      this.#cellsEnd += CELL_SIZE;
      this.#cells = withRoom(this.#cells, this.#cellsEnd);
      this.#cells[cell + CATEGORY] = category;
      this.#cells[cell + NEXT] = this.#firstCell[term];
      this.#firstCell[term] = cell;
    }
    this.#cells[cell + DOCUMENTS] += documents;
    this.#cells[cell + OCCURRENCES] += occurrences;
    this.#categoryOccurrences[category] += occurrences;
  }

  #count({ terms: { ids, counts }, categories }: TermDocument, sign: 1 | -1): void {
    this.version++;
    this.documentCount += sign;
    for (let at = 0; at < ids.length; at++) this.addToTerm(ids[at], sign);
    for (const category of categories) {
      this.addToCategory(category, sign);
      for (let at = 0; at < ids.length; at++) this.addToCell(ids[at], category, sign, sign * counts[at]);
    }
  }

  #reachTerm(term: number): void {
    if (term < this.termLimit) return;
    this.termLimit = term + 1;
    this.#documentFrequency = withRoom(this.#documentFrequency, this.termLimit);
    this.#firstCell = withRoom(this.#firstCell, this.termLimit);
  }

  #reachCategory(category: number): void {
    while (this.#categoryDocuments.length <= category) {
      this.#categoryDocuments.push(0);
      this.#categoryOccurrences.push(0);
    }
  }
}
