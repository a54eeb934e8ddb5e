import pLimit from 'p-limit';
import type { TermBag } from '../../engine/statistics/term-counts.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { findTermBags, selectMembers, type VersionRef } from '../../store/documents.ts';
import { chunked } from '../../time-slices.ts';

export interface CachedBag extends VersionRef {
  terms: TermBag;
  characters: number;
}

const DOCUMENTS_A_STATEMENT = 400;
// One query is usually followed by others, so a corpus up to this size is fetched whole by the first
// that reads this share of it.
const WHOLE_DOCUMENTS = 50_000;
const WIDE_SHARE = 0.05;

/** Documents' terms, cached by id and revision, because counting in memory is far quicker than in SQL. */
export class BagCache {
  bytes = 0;
  readonly #session: Session;
  readonly #bags = new Map<number, CachedBag>();
  readonly #turn = pLimit(1);
  #isFilled = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** One for each of `versions`, in order; undefined for a document forgotten meanwhile. */
  read(classifier: Classifier, versions: readonly VersionRef[]): Promise<(CachedBag | undefined)[]> {
    return this.#turn(async () => {
      // Forgotten documents are not removed one by one, so the cache is emptied once they pile up.
      if (this.#bags.size > 1.5 * classifier.storedCount) {
        this.#bags.clear();
        this.bytes = 0;
        this.#isFilled = false;
      }
      const isWide = versions.length >= WIDE_SHARE * classifier.storedCount;
      if (isWide && !this.#isFilled && classifier.storedCount <= WHOLE_DOCUMENTS) {
        this.#isFilled = true;
        await this.#fetch(classifier, (await selectMembers(this.#session, [{ classifierId: classifier.id }]))[0]);
      }
      await this.#fetch(classifier, versions);
      return versions.map(({ id }) => this.#bags.get(id));
    });
  }

  async #fetch({ id: classifierId }: Classifier, versions: readonly VersionRef[]): Promise<void> {
    const missing = versions
      .filter(({ id, revision }) => (this.#bags.get(id)?.revision ?? -1) < revision)
      .map(({ id }) => id);
    for (const ids of chunked(missing, DOCUMENTS_A_STATEMENT)) {
      for (const bag of await findTermBags(this.#session, classifierId, ids)) {
        if (!this.#bags.has(bag.id)) this.bytes += 400 + 2 * bag.terms.ids.byteLength;
        this.#bags.set(bag.id, bag);
      }
    }
  }
}
