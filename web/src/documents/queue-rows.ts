import { useAnswer } from '../api/hooks.ts';
import { StandingsDocument } from '../generated/operations.ts';
import { useClassifier } from '../shell/classifier.ts';
import type { Listed } from './document-row.tsx';
import { isAlike, type Labelling, labellingOf, type Step } from './labelling.ts';

export interface QueueRow {
  key: string;
  listed: Listed;
  /** With the labels that it has now. */
  present: Listed;
  seen: Labelling;
  doneBy?: 'me' | 'another';
}

/** The listed documents in their first order, with what this reviewer and others have done to them since. */
export function useQueueRows(documents: Listed[], steps: Step[], forgotten: string[]): QueueRow[] {
  const variables = { classifier: useClassifier().name, keys: documents.map(({ key }) => key) };
  const answer = useAnswer(StandingsDocument, variables, 'write', { gcTime: 0 });
  const standings = answer.isPlaceholderData ? undefined : answer.data?.classifier?.documentsByKey;
  return documents.flatMap((listed, at) => {
    const { key } = listed;
    if (forgotten.includes(key)) return [];
    const own = steps.findLast((step) => step.key === key)?.after;
    const present = { ...listed, ...standings?.[at] };
    const isTaken = standings?.[at] === null || !isAlike(labellingOf(listed), labellingOf(present));
    const doneBy = own ? 'me' : isTaken ? 'another' : undefined;
    return { key, listed, present, seen: own ?? labellingOf(listed), doneBy };
  });
}

/** The next open row. If someone else is working on the list, a random one, so that the two do not keep colliding. */
export function nextOpen(rows: QueueRow[], after?: string): QueueRow | undefined {
  const at = rows.findIndex(({ key }) => key === after);
  const open = [...rows.slice(at + 1), ...rows.slice(0, Math.max(0, at))].filter(({ doneBy }) => !doneBy);
  const hasCompany = after !== undefined && rows.some(({ doneBy }) => doneBy === 'another');
  return open[hasCompany ? Math.floor(Math.random() * open.length) : 0];
}
