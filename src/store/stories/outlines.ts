import type { Filed } from '../../engine/stories/outline-index.ts';
import { chunked } from '../../time-slices.ts';
import type { Session } from '../database.ts';
import { intArray, parseNumbers, termArray } from '../sql.ts';

const ROWS_A_STATEMENT = 2000;

const encode = ({ outline }: Filed): string =>
  Buffer.from(outline.buffer, outline.byteOffset, outline.byteLength).toString('base64');

function decode(text: string): Int32Array {
  const outline = new Int32Array(Buffer.byteLength(text, 'base64') / Int32Array.BYTES_PER_ELEMENT);
  Buffer.from(outline.buffer).write(text, 'base64');
  return outline;
}

export async function insertOutlines(
  session: Session,
  classifierId: number,
  revision: number,
  filed: readonly Filed[],
): Promise<void> {
  for (const rows of chunked(filed, ROWS_A_STATEMENT)) {
    await session.$executeRaw`
      INSERT INTO "StoryOutline" ("classifierId", revision, "documentId", "storyId", outline)
      SELECT ${classifierId}, ${revision}, * FROM unnest(${intArray(rows.map(({ documentId }) => documentId))},
        ${intArray(rows.map(({ storyId }) => storyId))}, ${termArray(rows.map(encode))})`;
  }
}

export async function deleteOutlines(session: Session, classifierId: number, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  await session.$executeRaw`
    DELETE FROM "StoryOutline" WHERE "classifierId" = ${classifierId} AND "documentId" = ANY(${intArray(ids)})`;
}

/** The outlines whose document and revision both come after those given, oldest document first, a page at a time. */
export async function* scanOutlines(
  session: Session,
  classifierId: number,
  after: { documentId: number; revision: number },
): AsyncGenerator<Filed[]> {
  for (let last = after.documentId; ; ) {
    const [page] = await session.$queryRaw<Record<'documents' | 'stories' | 'outlines', string | null>[]>`
      SELECT array_agg("documentId")::text AS documents, array_agg("storyId")::text AS stories, string_agg(outline, ' ') AS outlines
      FROM (SELECT * FROM "StoryOutline"
        WHERE "classifierId" = ${classifierId} AND "documentId" > ${last} AND revision > ${after.revision}
        ORDER BY "documentId" LIMIT ${ROWS_A_STATEMENT}) page`;
    const [ids, stories] = [parseNumbers(page.documents), parseNumbers(page.stories)];
    const outlines = page.outlines?.split(' ') ?? [];
    yield ids.map((documentId, at) => ({ documentId, storyId: stories[at], outline: decode(outlines[at]) }));
    if (ids.length < ROWS_A_STATEMENT) return;
    last = ids[ids.length - 1];
  }
}

export async function findOutlinedIds(session: Session, classifierId: number): Promise<Set<number>> {
  const [{ ids }] = await session.$queryRaw<{ ids: string }[]>`
    SELECT ARRAY(SELECT "documentId" FROM "StoryOutline" WHERE "classifierId" = ${classifierId})::text AS ids`;
  return new Set(parseNumbers(ids));
}
