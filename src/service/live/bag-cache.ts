import pLimit from 'p-limit';
import type { TermBag } from '../../engine/statistics/term-counts.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { findTermBags, type VersionRef } from '../../store/documents.ts';
import { chunked } from '../../time-slices.ts';

export interface CachedBag extends VersionRef {
  terms: TermBag;
  tokens: number;
  characters: number;
}

const DOCUMENTS_A_STATEMENT = 400;

/** Documents' terms, kept because a version never changes and counting in memory is far quicker than in SQL. */
export class BagCache {
  bytes = 0;
  readonly #bags = new Map<number, CachedBag>();
  readonly #turn = pLimit(1);

  /** One for each version, in order; undefined for a document forgotten meanwhile. */
  read(session: Session, classifier: Classifier, versions: readonly VersionRef[]): Promise<(CachedBag | undefined)[]> {
    return this.#turn(async () => {
      if (this.#bags.size > 1.5 * classifier.storedCount) {
        this.#bags.clear();
        this.bytes = 0;
      }
      const missing = versions.filter(({ id, revision }) => (this.#bags.get(id)?.revision ?? -1) < revision);
      for (const chunk of chunked(missing, DOCUMENTS_A_STATEMENT)) {
        for (const bag of await findTermBags(
          session,
          classifier.id,
          chunk.map(({ id }) => id),
        )) {
          if (!this.#bags.has(bag.id)) this.bytes += 400 + 2 * bag.terms.ids.byteLength;
          this.#bags.set(bag.id, { ...bag, tokens: bag.terms.counts.reduce((sum, count) => sum + count, 0) });
        }
      }
      return versions.map(({ id }) => this.#bags.get(id));
    });
  }
}
