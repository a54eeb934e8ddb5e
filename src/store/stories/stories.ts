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

/** The time of document `d`. */
const TIME = raw('coalesce(d."publishedAt", d."storedAt")');
const RANKS: Record<StoryOrder, Sql> = {
  LATEST: raw('round(extract(epoch FROM "lastAt") * 1000)::float8'),
  LARGEST: raw('size::float8'),
};

const summarising = (classifierId: number, condition: Sql): Sql => sql`
  SELECT d."storyId" AS id, count(*)::int AS size, min(${TIME}) AS "firstAt", max(${TIME}) AS "lastAt"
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
