import type { DocumentState, FullDocument } from '../../store/document-rows.ts';
import { findPast, type PastDocument } from '../../store/history/past-documents.ts';
import { DOCUMENTS_A_STEP, type Write } from '../../store/write/write.ts';
import { chunked } from '../../time-slices.ts';
import { findByKeys } from '../write/stage.ts';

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

/** The keys' timelines, a step at a time. */
export async function* readTimelines(write: Write, keys: readonly string[]): AsyncGenerator<Timeline[]> {
  for (const step of chunked([...new Set(keys)], DOCUMENTS_A_STEP)) {
    const present = await findByKeys(write, step);
    const past = await findPast(write.session, write.before.id, step);
    yield step.map((key) => ({ key, past: past.get(key) ?? [], present: present.get(key) }));
  }
}
