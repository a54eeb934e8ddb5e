import { findTermStatistics, findTerms, type StoredTerm, type Term, type TermStatistic } from '../../store/terms.ts';
import type { Reader } from './reader.ts';

/** Single terms, fetched in batches. */
export class TermReader {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  async byId(id: number): Promise<Term | undefined> {
    return (await this.#reader.rows('term', 'id', id, (ids) => findTerms(...this.#reader.scope, { ids })))[0];
  }

  async byText(text: string): Promise<StoredTerm | undefined> {
    return (await this.#reader.rows('term', 'text', text, (texts) => findTerms(...this.#reader.scope, { texts })))[0];
  }

  statistics(id: number): Promise<TermStatistic[]> {
    return this.#reader.rows('statistics', 'termId', id, (ids) => findTermStatistics(...this.#reader.scope, ids));
  }
}
