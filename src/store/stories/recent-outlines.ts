import { type Filed, OutlineIndex } from '../../engine/stories/outline-index.ts';
import { inSlices } from '../../time-slices.ts';
import type { Classifier } from '../classifiers.ts';
import type { Session } from '../database.ts';
import { findOutlinedIds, scanOutlines } from './outlines.ts';

/** A document is compared with this many before it, which bounds the memory and the time of a first write. */
export const RECENT_DOCUMENTS = 50_000;
const DOCUMENTS_A_TRIM = 1000;

/** One classifier's `StoryOutline` rows in memory. Only a holder of the classifier's lock may use them. */
export class RecentOutlines {
  readonly index = new OutlineIndex();
  /** They are as the classifier had them at this point. */
  reached: Pick<Classifier, 'revision' | 'nextDocumentId'> = { revision: 0, nextDocumentId: 1 };
  #lastId = 0;
  #trimmedId = 0;

  /** Reads what other processes have written. It takes no statement if there is nothing. */
  async catchUp(session: Session, { id, regroupedRevision, nextDocumentId }: Classifier): Promise<void> {
    const { index, reached } = this;
    const hasOnlyGrown = regroupedRevision <= reached.revision;
    if (hasOnlyGrown && nextDocumentId === reached.nextDocumentId) return;
    if (!hasOnlyGrown && index.size > 0) {
      const stored = await findOutlinedIds(session, id);
      await inSlices(index.documentIds, (documentId) => stored.has(documentId) || index.remove(documentId));
    }
    const after = { documentId: hasOnlyGrown ? reached.nextDocumentId - 1 : 0, revision: reached.revision };
    for await (const page of scanOutlines(session, id, after)) await inSlices(page, (filed) => this.add(filed));
  }

  add(filed: Filed): void {
    this.#lastId = Math.max(this.#lastId, filed.documentId);
    this.index.add(filed);
  }

  /** Now and then, drops the documents that are no longer recent. Returns their ids. */
  trim(): number[] {
    const lastOld = this.#lastId - RECENT_DOCUMENTS;
    if (lastOld < this.#trimmedId + DOCUMENTS_A_TRIM) return [];
    this.#trimmedId = lastOld;
    const old = this.index.documentIds.filter((id) => id <= lastOld);
    for (const id of old) this.index.remove(id);
    return old;
  }
}

/** Where they wait between writes, by classifier. */
export interface OutlineShelf {
  get(classifierId: number): RecentOutlines | undefined;
  set(classifierId: number, outlines: RecentOutlines): unknown;
  delete(classifierId: number): unknown;
}
