import type { Session } from './database.ts';
import type { DocumentState } from './document-rows.ts';
import type { Delivery } from './generated/client.ts';
import { intArray } from './sql.ts';

export type { Delivery };

/** A document, as `revision` wrote it, that a watch asks for. */
export interface Match {
  documentId: number;
  revision: number;
  categoryId: number;
  confidence: number;
}

/**
 * Needs the classifier's lock. Skips a document that has changed since, one that is unlabelled only through a revert,
 * and what the watch has delivered already.
 */
export async function addDeliveries(
  session: Session,
  watch: { id: number; newStoriesOnly: boolean; webhookUrl: string | null },
  classifierId: number,
  matches: readonly Match[],
): Promise<void> {
  if (matches.length === 0) return;
  await session.$executeRaw`
    INSERT INTO "Delivery" ("watchId", id, "documentId", "categoryId", confidence, "storyId", "dueAt")
    SELECT ${watch.id}, 'msg_' || replace(gen_random_uuid()::text, '-', ''), "documentId", "categoryId", confidence, "storyId",
      CASE WHEN ${watch.webhookUrl !== null} THEN now() END
    FROM (
      SELECT m.*, d."storyId", row_number() OVER (PARTITION BY d."storyId" ORDER BY m."documentId") AS place
      FROM json_to_recordset(${JSON.stringify(matches)}::json) AS m("documentId" int, revision int, "categoryId" int, confidence float8),
        LATERAL (SELECT revision, "writtenRevision", "storyId" FROM "Document" WHERE "classifierId" = ${classifierId} AND id = m."documentId" LIMIT 1) d
      WHERE d.revision = m.revision AND NOT EXISTS (
        SELECT FROM "Change" WHERE "classifierId" = ${classifierId} AND "firstRevision" = d."writtenRevision" AND kind = 'REVERT')
    ) m
    WHERE CASE WHEN ${watch.newStoriesOnly}
      THEN place = 1 AND (SELECT true FROM "Delivery" WHERE "storyId" = m."storyId" AND "watchId" = ${watch.id} LIMIT 1) IS NULL
      ELSE (SELECT true FROM "Delivery"
        WHERE "documentId" = m."documentId" AND "watchId" + 0 = ${watch.id} AND "storyId" + 0 = m."storyId" LIMIT 1) IS NULL END
    ORDER BY "documentId"`;
}

type State = Pick<DocumentState, 'id' | 'hash'>;

/**
 * Empties the deliveries of removed documents, and the unsent ones of texts that were replaced.
 * A story whose alert never went out is left free to have another.
 */
export async function withdrawDeliveries(
  session: Session,
  classifierId: number,
  edits: readonly { before?: State; after?: State }[],
): Promise<void> {
  const ended = edits.flatMap(({ before, after }) => (before && before.hash !== after?.hash ? before.id : []));
  if (ended.length === 0) return;
  const removed = edits.flatMap(({ before, after }) => (before && !after ? before.id : []));
  await session.$executeRaw`
    UPDATE "Delivery" SET "documentId" = NULL, "categoryId" = NULL, confidence = NULL, "dueAt" = NULL,
      "storyId" = CASE WHEN "dueAt" IS NULL THEN "storyId" END
    WHERE "documentId" = ANY(${intArray(ended)}) AND ("dueAt" IS NOT NULL OR "documentId" = ANY(${intArray(removed)}))
      AND "watchId" IN (SELECT id FROM "Watch" WHERE "classifierId" = ${classifierId})`;
}

export const findDelivery = (session: Session, watchId: number, id: string): Promise<Delivery | null> =>
  session.delivery.findFirst({ where: { watchId, id }, orderBy: { position: 'desc' } });

/** Oldest first. */
export const deliveriesAfter = (
  session: Session,
  watchId: number,
  position: number,
  take: number,
): Promise<Delivery[]> =>
  session.delivery.findMany({ where: { watchId, position: { gt: position } }, orderBy: { position: 'asc' }, take });

export const latestDeliveries = (session: Session, watchId: number, take: number): Promise<Delivery[]> =>
  session.delivery.findMany({ where: { watchId }, orderBy: { position: 'desc' }, take });

export const countWaiting = (session: Session, watchId: number): Promise<number> =>
  session.delivery.count({ where: { watchId, dueAt: { not: null } } });

/** Those that have waited longest. */
export function dueDeliveries(session: Session, watchId: number, limit: number): Promise<Delivery[]> {
  return session.$queryRaw`
    SELECT * FROM "Delivery" WHERE "watchId" = ${watchId} AND "dueAt" <= now() ORDER BY "dueAt", position LIMIT ${limit}`;
}

export async function markDelivered(session: Session, position: number): Promise<void> {
  await session.$executeRaw`
    UPDATE "Delivery" SET attempts = attempts + 1, "deliveredAt" = now(), "dueAt" = NULL, error = NULL WHERE position = ${position}`;
}

export async function markFailed(session: Session, position: number, error: string, retryMs: number): Promise<void> {
  await session.$executeRaw`
    UPDATE "Delivery" SET attempts = attempts + 1, error = ${error}, "dueAt" = now() + ${retryMs}::float8 * interval '1 millisecond'
    WHERE position = ${position} AND "dueAt" IS NOT NULL`;
}

/** Makes all that waits due now. */
export async function hastenDeliveries(session: Session, watchId: number): Promise<void> {
  await session.$executeRaw`UPDATE "Delivery" SET "dueAt" = now() WHERE "watchId" = ${watchId} AND "dueAt" > now()`;
}

export async function insertDeliveries(session: Session, data: Omit<Delivery, 'position'>[]): Promise<void> {
  await session.delivery.createMany({ data });
}
