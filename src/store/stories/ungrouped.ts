import type { Session } from '../database.ts';
import { FULL_COLUMNS, type FullDocument, type Row, withTerms } from '../document-rows.ts';
import { intArray } from '../sql.ts';

/** The `storyId` of a document that is still to be grouped. */
export const UNGROUPED = 0;

/** The oldest documents that a release without stories stored. */
export async function findUngrouped(session: Session, classifierId: number, limit: number): Promise<FullDocument[]> {
  const rows = await session.$queryRaw<Row<FullDocument>[]>`
    SELECT ${FULL_COLUMNS} FROM (
      SELECT * FROM "Document" WHERE "classifierId" = ${classifierId} AND "storyId" = ${UNGROUPED} ORDER BY id LIMIT ${limit}) d`;
  return withTerms(rows);
}

export async function saveStoryIds(
  session: Session,
  classifierId: number,
  documents: readonly Pick<FullDocument, 'id' | 'storyId'>[],
): Promise<void> {
  const ids = intArray(documents.map(({ id }) => id));
  await session.$executeRaw`
    UPDATE "Document" SET "storyId" = (${intArray(documents.map(({ storyId }) => storyId))})[array_position(${ids}, id)]
    WHERE "classifierId" = ${classifierId} AND id = ANY(${ids})`;
}
