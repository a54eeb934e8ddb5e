import type { Session } from './database.ts';
import { type Selection, selecting } from './document-filter.ts';
import type { DocumentState } from './document-rows.ts';
import type { TrendQuery } from './documents.ts';
import type { Prediction } from './predictions.ts';
import { intArray, raw, type Sql } from './sql.ts';

export type PastPrediction = Omit<Prediction, 'modelId' | 'doubt'>;

type State = Pick<DocumentState, 'id' | 'role' | 'hash'>;

/** What an edit does to a document's labels, or `replaced` if its text goes or changes. */
type Fate = 'labelled' | 'unlabelled' | 'neither' | 'replaced';

const KEPT = raw('"classifierId", "documentId", outcome, confidence, revision');

function fateOf(before: State, after: State | undefined): Fate {
  if (after?.hash !== before.hash) return 'replaced';
  if ((before.role === 'UNLABELLED') === (after.role === 'UNLABELLED')) return 'neither';
  return after.role === 'UNLABELLED' ? 'unlabelled' : 'labelled';
}

/** Ends the predictions of edited documents. Labelling keeps one as a past prediction, and undoing that brings it back. */
export async function retirePredictions(
  session: Session,
  classifierId: number,
  edits: readonly { before?: State; after?: State }[],
): Promise<void> {
  const fates = edits.flatMap(({ before, after }) => (before ? { id: before.id, fate: fateOf(before, after) } : []));
  if (fates.length === 0) return;
  const idsOf = (...wanted: Fate[]): Sql =>
    intArray(fates.flatMap(({ id, fate }) => (wanted.includes(fate) ? id : [])));
  await session.$executeRaw`
    WITH ended AS (
      DELETE FROM "Prediction"
      WHERE "classifierId" = ${classifierId} AND "documentId" = ANY(${idsOf('labelled', 'neither', 'replaced')}) RETURNING *
    ), kept AS (
      INSERT INTO "PastPrediction" (${KEPT}, "categoryId")
      SELECT ${KEPT}, "categoryId" FROM ended WHERE "documentId" = ANY(${idsOf('labelled')})
    ), dropped AS (
      DELETE FROM "PastPrediction"
      WHERE "classifierId" = ${classifierId} AND "documentId" = ANY(${idsOf('unlabelled', 'replaced')}) RETURNING *
    )
    INSERT INTO "Prediction" (${KEPT}, "categoryId", "modelId")
    SELECT ${KEPT}, (
      SELECT CASE WHEN c.name IS NULL THEN c."mergedInto" ELSE c.id END FROM "Category" c
      WHERE c."classifierId" = ${classifierId} AND c.id = dropped."categoryId"), 0
    FROM dropped WHERE "documentId" = ANY(${idsOf('unlabelled')})`;
}

export const pastPredictionsAfter = (
  session: Session,
  classifierId: number,
  documentId: number,
  take: number,
): Promise<PastPrediction[]> =>
  session.pastPrediction.findMany({
    where: { classifierId, documentId: { gt: documentId } },
    omit: { classifierId: true },
    orderBy: { documentId: 'asc' },
    take,
  });

export async function insertPastPredictions(
  session: Session,
  classifierId: number,
  rows: readonly PastPrediction[],
): Promise<void> {
  await session.pastPrediction.createMany({ data: rows.map((row) => ({ ...row, classifierId })) });
}

/** The documents of one period that got the same answer and the same labels. */
export interface AnswerCount {
  start: Date;
  /** Null if rejected. */
  predicted: number | null;
  /** Null while unlabelled. */
  labels: number[] | null;
  documentCount: number;
}

/** Counts present and past predictions, by the day of publication or else of arrival. Earliest first. */
export function countAnswers(
  session: Session,
  selection: Selection,
  interval: TrendQuery['interval'],
  timeZone: string,
): Promise<AnswerCount[]> {
  const { classifierId } = selection;
  return session.$queryRaw`
    SELECT date_trunc(${interval}, coalesce(d."publishedAt", d."storedAt"), ${timeZone}) AS start, p."categoryId" AS predicted,
      CASE WHEN d.role <> 'UNLABELLED' THEN d."categoryIds" END AS labels, count(*)::int AS "documentCount"
    FROM "Document" d JOIN (
      SELECT "documentId", "categoryId" FROM "Prediction" WHERE "classifierId" = ${classifierId}
      UNION ALL SELECT "documentId", "categoryId" FROM "PastPrediction" WHERE "classifierId" = ${classifierId}
    ) p ON p."documentId" = d.id
    WHERE ${selecting(selection)} GROUP BY 1, 2, 3 ORDER BY 1`;
}
