import { LRUCache } from 'lru-cache';
import type { SearchQuery } from '../../engine/search/search-query.ts';
import type { Session } from '../../store/database.ts';
import type { Classifier, Registry } from '../registry.ts';
import { type Found, TextIndex } from './text-index.ts';

export interface SearchResult {
  found: Found[];
  /** About how many documents hold each word. */
  frequencies(): Promise<number[]>;
}

const IDLE_MS = 3_600_000;

/** The texts of the classifiers that were searched in the last hour, within one budget of memory. */
export class TextIndexes {
  readonly #session: Session;
  readonly #maxBytes: number;
  readonly #indexes: LRUCache<number, TextIndex>;

  constructor(session: Session, registry: Registry, maxBytes: number) {
    this.#session = session;
    this.#maxBytes = maxBytes;
    this.#indexes = new LRUCache({ maxSize: maxBytes, ttl: IDLE_MS, ttlAutopurge: true });
    registry.on('deleted', (id) => this.#indexes.delete(id));
  }

  async search(classifier: Classifier, query: SearchQuery): Promise<SearchResult> {
    const index = this.#indexes.get(classifier.id) ?? new TextIndex(this.#session, this.#maxBytes);
    this.#remember(classifier.id, index);
    const found = await index.find(classifier, query);
    this.#remember(classifier.id, index);
    return { found, frequencies: () => index.frequencies(query) };
  }

  #remember(id: number, index: TextIndex): void {
    // The cache weighs an entry only when it is new.
    this.#indexes.delete(id);
    this.#indexes.set(id, index, { size: Math.min(this.#maxBytes, index.bytes + 1) });
  }
}
