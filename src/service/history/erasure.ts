import type { DocumentState } from '../../store/document-rows.ts';
import type { PastDocument } from '../../store/history/past-documents.ts';
import { predecessorOf, type Timeline } from './timelines.ts';

/** What forgetting does to one timeline. */
export interface Erasure {
  timeline: Timeline;
  /** The states that go, past or present. */
  erased: (DocumentState | PastDocument)[];
  /** The past state that becomes the present again. */
  reinstated?: PastDocument;
  /** States of other sources came after `reinstated`, so it is copied to the present and also stays in the past. */
  isCopied?: boolean;
  /** States that stay, but whose `untilRevision` or `lineage` changes to close the gap. */
  relinked: (DocumentState | PastDocument)[];
  /** The document is deleted although it existed before this source, because that earlier state has expired. */
  isUnrestorable: boolean;
}

type Test = (state: DocumentState) => boolean;

/** If the present state matches, it and all past ones are erased. Otherwise only the past states that match are. */
export function eraseMatching(timeline: Timeline, matches: Test): Erasure {
  const { past, present } = timeline;
  const erased = present && matches(present) ? [...past, present] : past.filter(matches);
  return { timeline, erased, relinked: [], isUnrestorable: false };
}

/**
 * Makes a timeline what it would have been had the source never written its matching states.
 * `reversals` are the revisions that an undo or a revert wrote. What they took back does not return.
 */
export function eraseSource(
  timeline: Timeline,
  matches: Test,
  source: string,
  reversals: ReadonlySet<number>,
): Erasure {
  const { past, present } = timeline;
  const erasure: Erasure = { timeline, erased: [], relinked: [], isUnrestorable: false };
  const isFromSource: Test = (state) => state.source === source || state.relabelSource === source;

  if (present && matches(present)) {
    let earliest: DocumentState = present;
    let before: PastDocument | undefined;
    erasure.erased.push(present);
    for (
      before = predecessorOf(timeline, present);
      before && (isFromSource(before) || reversals.has(before.untilRevision));
      before = predecessorOf(timeline, before)
    ) {
      if (isFromSource(before)) erasure.erased.push(before);
      else erasure.isCopied = true;
      earliest = before;
    }
    erasure.reinstated = before;
    const wasThere = erasure.isCopied
      ? earliest.lineage !== 'FIRST'
      : earliest.source !== source || earliest.lineage === 'OTHER_SOURCE';
    erasure.isUnrestorable = !before && wasThere;
  }

  // Each state that stays takes the place of the erased ones that followed it.
  const states = [...past, ...(present ? [present] : [])].filter((state) => !erasure.erased.includes(state));
  let previous: PastDocument | undefined;
  let gap: PastDocument | undefined;
  for (const state of states) {
    const isErased = state !== present && state !== erasure.reinstated && matches(state);
    if (!isErased) {
      if (gap?.lineage === 'FIRST' && gap.untilRevision === state.writtenRevision)
        erasure.relinked.push(Object.assign(state, { lineage: gap.lineage }));
      [previous, gap] = [state as PastDocument, undefined];
      continue;
    }
    const { writtenRevision, untilRevision } = state as PastDocument;
    erasure.erased.push(state);
    if (previous?.untilRevision === writtenRevision) erasure.relinked.push(Object.assign(previous, { untilRevision }));
    else gap = gap?.untilRevision === writtenRevision ? { ...gap, untilRevision } : (state as PastDocument);
  }
  erasure.relinked = [...new Set(erasure.relinked)];
  return erasure;
}
