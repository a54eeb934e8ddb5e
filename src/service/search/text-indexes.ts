import { LRUCache } from 'lru-cache';
import type { SearchQuery } from '../../engine/search/search-query.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Session } from '../../store/database.ts';
import type { Classifier, Registry } from '../registry.ts';
import { ReprintIndex } from './reprint-index.ts';
import { type Found, TextIndex } from './text-index.ts';

export interface SearchResult {
  found: Found[];
  /** About how many documents hold each word. */
  frequencies(): Promise<number[]>;
}

/** Each is empty until it is first used. */
interface Indexes {
  texts: TextIndex;
  reprints: ReprintIndex;
}

const IDLE_MS = 3_600_000;

/** The indexes of the classifiers that were searched in the last hour, within one budget of memory. */
export class TextIndexes {
  readonly #session: Session;
  readonly #maxBytes: number;
  readonly #indexes: LRUCache<number, Indexes>;

  constructor(session: Session, registry: Registry, maxBytes: number) {
    this.#session = session;
    this.#maxBytes = maxBytes;
    this.#indexes = new LRUCache({ maxSize: maxBytes, ttl: IDLE_MS, ttlAutopurge: true });
    registry.on('deleted', (id) => this.#indexes.delete(id));
  }

  search(classifier: Classifier, query: SearchQuery): Promise<SearchResult> {
    return this.#use(classifier, async ({ texts }) => ({
      found: await texts.find(classifier, query),
      frequencies: () => texts.frequencies(query),
    }));
  }

  areReprints(classifier: Classifier, documents: readonly (Content & { id: number })[]): Promise<boolean[]> {
    return this.#use(classifier, ({ reprints }) => reprints.areReprints(classifier, documents));
  }

  reprintGroups(classifier: Classifier): Promise<ReadonlyMap<number, number>> {
    return this.#use(classifier, ({ reprints }) => reprints.groups(classifier));
  }

  async #use<T>({ id }: Classifier, work: (indexes: Indexes) => Promise<T>): Promise<T> {
    const indexes = this.#indexes.get(id) ?? {
      texts: new TextIndex(this.#session, this.#maxBytes),
      reprints: new ReprintIndex(this.#session),
    };
    this.#remember(id, indexes);
    const result = await work(indexes);
    this.#remember(id, indexes);
    return result;
  }

  #remember(id: number, indexes: Indexes): void {
    // The cache weighs an entry only when it is new.
    this.#indexes.delete(id);
    const size = Math.min(this.#maxBytes, indexes.texts.bytes + indexes.reprints.bytes + 1);
    this.#indexes.set(id, indexes, { size });
  }
}
