import type { Session } from './database.ts';
import { intArray } from './sql.ts';

/** Confirms the documents as they are now. */
export async function insertConfirmations(
  session: Session,
  classifierId: number,
  ids: readonly number[],
): Promise<void> {
  await session.$executeRaw`
    INSERT INTO "Confirmation" ("classifierId", "documentId", "writtenRevision")
    SELECT "classifierId", id, "writtenRevision" FROM "Document"
    WHERE "classifierId" = ${classifierId} AND id = ANY(${intArray(ids)})
    ON CONFLICT ("classifierId", "documentId") DO UPDATE SET "writtenRevision" = excluded."writtenRevision"`;
}

export async function deleteConfirmations(
  session: Session,
  classifierId: number,
  ids: readonly number[],
): Promise<void> {
  await session.$executeRaw`
    DELETE FROM "Confirmation" WHERE "classifierId" = ${classifierId} AND "documentId" = ANY(${intArray(ids)})`;
}

export async function deleteOrphanedConfirmations(session: Session, classifierId: number): Promise<void> {
  await session.$executeRaw`
    DELETE FROM "Confirmation" c WHERE c."classifierId" = ${classifierId}
    AND NOT EXISTS (SELECT FROM "Document" d WHERE d."classifierId" = c."classifierId" AND d.id = c."documentId")`;
}

/** The ids of the documents that have not been edited since they were confirmed. */
export async function findConfirmed(session: Session, classifierId: number): Promise<Set<number>> {
  const rows = await session.$queryRaw<{ id: number }[]>`
    SELECT d.id FROM "Confirmation" c JOIN "Document" d
      ON d."classifierId" = c."classifierId" AND d.id = c."documentId" AND d."writtenRevision" = c."writtenRevision"
    WHERE c."classifierId" = ${classifierId}`;
  return new Set(rows.map(({ id }) => id));
}
