import { randomBytes } from 'node:crypto';
import type { DocumentState } from '../document-rows.ts';
import type { ChangeKind } from '../generated/enums.ts';

type Counted = Pick<DocumentState, 'categories' | 'source' | 'relabelSource'>;

export const MAX_SOURCES = 20;

export const isRelabelled = (before?: Counted, after?: Counted): boolean =>
  before !== undefined && after !== undefined && before.categories.join() !== after.categories.join();

/** A write's entry in the history, while the write is made. */
export class ChangeDraft {
  /** Set it to that of an earlier entry to add to that one. */
  id = randomBytes(6).toString('hex');
  /** Left undefined, it follows from what changed. A write that only maintains the store has no entry. */
  kind: ChangeKind | undefined;
  added = 0;
  updated = 0;
  removed = 0;
  relabelled = 0;
  readonly sources = new Set<string>();

  count(before: Counted | undefined, after: Counted | undefined): void {
    if (!after) this.removed++;
    else if (!before) this.added++;
    else this.updated++;
    if (isRelabelled(before, after)) this.relabelled++;
    const source = (this.kind === 'LEARN' || this.kind === 'STORE') && (after?.relabelSource ?? after?.source);
    if (source && this.sources.size < MAX_SOURCES) this.sources.add(source);
  }
}
