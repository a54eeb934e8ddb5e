import type { Hierarchy } from '../../engine/hierarchy.ts';
import type { DocumentState, FullDocument } from '../../store/document-rows.ts';
import { findPast, type PastDocument } from '../../store/history/past-documents.ts';
import { DOCUMENTS_A_STEP, type Write } from '../../store/write/write.ts';
import { chunked } from '../../time-slices.ts';
import { distinctIds } from '../write/labels.ts';
import { findByKeys, isSame } from '../write/stage.ts';

/** All that is known of one key. */
export interface Timeline {
  key: string;
  /** Oldest first. States that have expired or were forgotten are missing. */
  past: PastDocument[];
  present: FullDocument | undefined;
}

/** The state that `state` replaced, if the history has it. */
export const predecessorOf = ({ past }: Timeline, state: DocumentState): PastDocument | undefined =>
  past.find(({ untilRevision }) => untilRevision === state.writtenRevision);

/** What the document was at a revision, if it was there and the history has that. */
export const stateAt = ({ past, present }: Timeline, revision: number): DocumentState | undefined =>
  present && present.writtenRevision <= revision
    ? present
    : past.find(({ writtenRevision, untilRevision }) => writtenRevision <= revision && revision < untilRevision);

/** Whether the document is still as in `state`. A merge moves documents without editing them. */
export const isStill = ({ present }: Timeline, state: DocumentState, categories: Hierarchy): boolean =>
  present !== undefined &&
  isSame(present, { ...state, categories: distinctIds(state.categories.map((id) => categories.get(id)?.id ?? id)) });

/** The keys' timelines, a step at a time. */
export async function* readTimelines(write: Write, keys: readonly string[]): AsyncGenerator<Timeline[]> {
  for (const step of chunked([...new Set(keys)], DOCUMENTS_A_STEP)) {
    const present = await findByKeys(write, step);
    const past = await findPast(write.session, write.before.id, step);
    yield step.map((key) => ({ key, past: past.get(key) ?? [], present: present.get(key) }));
  }
}
