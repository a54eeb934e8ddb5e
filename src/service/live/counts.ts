import { LRUCache } from 'lru-cache';
import { TermCounts } from '../../engine/statistics/term-counts.ts';
import { findClassifier } from '../../store/classifiers.ts';
import type { Database } from '../../store/database.ts';
import { loadTermCounts } from '../../store/terms.ts';
import { inSlices } from '../../time-slices.ts';
import type { Subject } from './follower.ts';

const BYTES_A_TERM = 300;

/** A classifier's term statistics and vocabulary in memory, and what has been worked out from them. */
export class LiveCounts {
  counts = new TermCounts();
  readonly termText: string[] = [];
  readonly termIds = new Map<string, number>();
  readonly #derived = new LRUCache<string, object>({ max: 200 });
  #derivedVersion = 0;

  addTerm({ id, text }: { id: number; text: string }): void {
    this.termText[id] = text;
    this.termIds.set(text, id);
  }

  /** Computes a value once for as long as the counts stay as they are. */
  derive<T extends object>(key: readonly unknown[], compute: () => T): T {
    if (this.#derivedVersion !== this.counts.version) this.#derived.clear();
    this.#derivedVersion = this.counts.version;
    const name = JSON.stringify(key);
    const value = this.#derived.get(name) ?? compute();
    this.#derived.set(name, value);
    return value as T;
  }
}

export const countsSubject = (database: Database): Subject<LiveCounts> => ({
  load: ({ id }) =>
    database.snapshot(async (session) => {
      const classifier = await findClassifier(session, { id });
      if (!classifier) return null;
      const value = new LiveCounts();
      value.counts = await loadTermCounts(session, classifier, (term) => value.addTerm(term));
      return { value, classifier, revision: classifier.revision };
    }),
  isReplaced: () => false,
  replayer:
    (live) =>
    async ({ removed, added, newTerms }) => {
      await inSlices(newTerms, (term) => live.addTerm(term));
      await inSlices(added, (document) => live.counts.add(document));
      await inSlices(removed, (document) => live.counts.remove(document));
    },
  needsTerms: true,
  bytes: (live) => BYTES_A_TERM * live.termText.length,
});
