import type { Session } from '../database.ts';
import { type Selection, selecting } from '../document-filter.ts';
import { empty, intArray, raw, type Sql, sql } from '../sql.ts';

export interface Story {
  id: number;
  size: number;
  firstAt: Date;
  lastAt: Date;
}

export type StoryOrder = 'LATEST' | 'LARGEST';

export interface StoryQuery {
  classifierId: number;
  /** A story is listed if it has one of these documents. */
  having?: Selection;
  minSize: number;
}

/** A story's size or its last time in milliseconds, whichever they are ordered by, and its id. */
export type StoryPlace = [rank: number, id: number];

/** When document `d` was published or, if it has no date, stored. */
const DOCUMENT_TIME = raw('coalesce(d."publishedAt", d."storedAt")');
const RANKS: Record<StoryOrder, Sql> = {
  LATEST: raw('round(extract(epoch FROM "lastAt") * 1000)::float8'),
  LARGEST: raw('size::float8'),
};

const summarising = (classifierId: number, condition: Sql): Sql => sql`
  SELECT d."storyId" AS id, count(*)::int AS size, min(${DOCUMENT_TIME}) AS "firstAt", max(${DOCUMENT_TIME}) AS "lastAt"
  FROM "Document" d WHERE d."classifierId" = ${classifierId} AND ${condition} GROUP BY 1`;

function matching({ classifierId, having, minSize }: StoryQuery): Sql {
  const condition = having
    ? sql`d."storyId" IN (SELECT "storyId" FROM "Document" d WHERE ${selecting(having)})`
    : sql`true`;
  return sql`${summarising(classifierId, condition)} HAVING count(*) >= ${minSize}`;
}

/** Those that still have a document. */
export function findStories(session: Session, classifierId: number, ids: readonly number[]): Promise<Story[]> {
  return session.$queryRaw(summarising(classifierId, sql`d."storyId" = ANY(${intArray(ids)})`));
}

export function pageStories(
  session: Session,
  query: StoryQuery,
  order: StoryOrder,
  after: StoryPlace | undefined,
  limit: number,
): Promise<(Story & { rank: number })[]> {
  const beyond = after ? sql`WHERE (${RANKS[order]}, id) < (${String(after[0])}::float8, ${after[1]})` : empty;
  return session.$queryRaw`
    SELECT *, ${RANKS[order]} AS rank FROM (${matching(query)}) stories ${beyond} ORDER BY rank DESC, id DESC LIMIT ${limit}`;
}

export async function countStories(session: Session, query: StoryQuery): Promise<number> {
  const [{ count }] = await session.$queryRaw<{ count: number }[]>`
    SELECT count(*)::int AS count FROM (${matching(query)}) stories`;
  return count;
}

/** How many of the selected documents each story has, for those with at least `least`. */
export async function countByStory(
  session: Session,
  selection: Selection,
  least: number,
): Promise<Map<number, number>> {
  const [{ counts }] = await session.$queryRaw<{ counts: string | null }[]>`
    SELECT json_agg(ARRAY["storyId", size])::text AS counts FROM (
      SELECT d."storyId", count(*)::int AS size FROM "Document" d WHERE ${selecting(selection)}
      GROUP BY 1 HAVING count(*) >= ${least}) stories`;
  return new Map(JSON.parse(counts ?? '[]'));
}

/** The time of the latest selected document, leaving out any that is wrongly dated in the future. */
export async function findLatestTime(session: Session, selection: Selection): Promise<Date> {
  const [{ latest }] = await session.$queryRaw<{ latest: Date | null }[]>`
    SELECT max(${DOCUMENT_TIME}) AS latest FROM "Document" d
    WHERE ${selecting(selection)} AND ${DOCUMENT_TIME} < now() + interval '1 day'`;
  return latest ?? new Date();
}
