import { UserError } from '../../engine/errors.ts';
import type { Settings } from '../../engine/settings.ts';
import { checkName } from '../../ingest/document-rules.ts';
import { listClassifiers, lockClassifier } from '../../store/classifiers.ts';
import type { Database, Session } from '../../store/database.ts';
import { findChange, type HistoryEntry, listChanges } from '../../store/history/changes.ts';
import { expireHistory } from '../../store/history/expiry.ts';
import { NO_END } from '../../store/sql.ts';
import type { Classifier } from '../registry.ts';

const DAY_MS = 86_400_000;

export const isWithinWindow = (at: Date, { historyDays }: Settings): boolean =>
  historyDays > 0 && Date.now() - at.getTime() < historyDays * DAY_MS;

/** Newest first, beginning after the entry `before`. */
export async function listHistory(
  session: Session,
  classifier: Classifier,
  first: number,
  before?: string | null,
): Promise<(HistoryEntry & { undoable: boolean })[]> {
  const last = typeof before === 'string' && (await findChange(session, classifier.id, checkName(before, ['before'])));
  if (last === undefined) throw new UserError('NOT_FOUND', `The history has no change "${before}".`, ['before']);
  const entries = await listChanges(session, classifier.id, last ? last.firstRevision : NO_END, first);
  return entries.map((entry) => ({
    ...entry,
    undoable:
      entry.kind !== 'FORGET' && !entry.undoneBy && !entry.hasExpired && isWithinWindow(entry.at, classifier.settings),
  }));
}

/** For the classifiers that nobody writes to. A settle does it for the others. */
export async function expireHistories(database: Database): Promise<void> {
  for (const classifier of await listClassifiers(database.session)) {
    if (classifier.revision > classifier.settledRevision) continue;
    await database.transaction(async (session) => {
      const locked = await lockClassifier(session, classifier.id, classifier);
      if (locked) await expireHistory(session, locked.id, locked.settings.historyDays);
    });
  }
}
