import type { TermBag } from '../engine/statistics/term-counts.ts';
import type { Session } from './database.ts';
import { type Selection, selecting } from './document-filter.ts';
import {
  FULL_COLUMNS,
  type FullDocument,
  type Row,
  STORED_COLUMNS,
  type StoredDocument,
  TERM_COLUMNS,
  withTerms,
} from './document-rows.ts';
import { intArray, join, NO_END, type Sql, sql, textArray } from './sql.ts';

export type DocumentRefs = { ids: readonly number[] } | { keys: readonly string[] };

/** Names a document as one revision wrote it. */
export interface VersionRef {
  id: number;
  revision: number;
}

// A probe for each item, whatever the planner believes about the size of a classifier that is being imported.
function byRefs(columns: Sql, classifierId: number, refs: DocumentRefs): Sql {
  const [wanted, column] = 'ids' in refs ? [intArray(refs.ids), sql`d.id`] : [textArray(refs.keys), sql`d.key`];
  const owner = 'ids' in refs ? sql`d."classifierId"` : sql`d."classifierId" + 0`;
  return sql`SELECT found.* FROM unnest(${wanted}) AS wanted, LATERAL (
    SELECT ${columns} FROM "Document" d WHERE ${column} = wanted AND ${owner} = ${classifierId} LIMIT 1) found`;
}

/** Those that exist, in the order asked for. */
export function findDocuments(session: Session, classifierId: number, refs: DocumentRefs): Promise<StoredDocument[]> {
  return session.$queryRaw(byRefs(STORED_COLUMNS, classifierId, refs));
}

export async function findFullDocuments(
  session: Session,
  classifierId: number,
  refs: DocumentRefs,
): Promise<FullDocument[]> {
  const rows = await session.$queryRaw<Row<FullDocument>[]>(byRefs(FULL_COLUMNS, classifierId, refs));
  return withTerms(rows);
}

export async function findTermBags(
  session: Session,
  classifierId: number,
  ids: readonly number[],
): Promise<(VersionRef & { characters: number; terms: TermBag })[]> {
  const columns = sql`d.id, d.revision, d.characters, ${TERM_COLUMNS}`;
  const rows = await session.$queryRaw<Row<VersionRef & { characters: number }>[]>(
    byRefs(columns, classifierId, { ids }),
  );
  return withTerms(rows);
}

/** A matching document, with its labels or else its predicted category. */
export interface Member extends VersionRef {
  categories: number[];
}

/** Runs subqueries of one value each as a single statement. */
async function selectEach<T>(session: Session, subqueries: readonly Sql[]): Promise<T[]> {
  const rows = await session.$queryRaw<{ json: string | null }[]>`
    SELECT json FROM (VALUES ${join(subqueries.map((subquery, place) => sql`(${place}::int, to_json((${subquery}))::text)`))})
      AS answers(place, json) ORDER BY place`;
  return rows.map(({ json }) => JSON.parse(json ?? '[]'));
}

/** Every match of each selection, in no fixed order. */
export async function selectMembers(session: Session, selections: readonly Selection[]): Promise<Member[][]> {
  const lists = await selectEach<number[][]>(
    session,
    selections.map(
      (selection) => sql`
        SELECT json_agg(ARRAY[d.id, d.revision] || CASE WHEN d.role <> 'UNLABELLED' THEN d."categoryIds" ELSE ARRAY(
          SELECT "categoryId" FROM "Prediction"
          WHERE "classifierId" = d."classifierId" AND "documentId" = d.id AND "categoryId" IS NOT NULL) END)
        FROM "Document" d WHERE ${selecting(selection)}`,
    ),
  );
  return lists.map((list) => list.map((row) => ({ id: row[0], revision: row[1], categories: row.slice(2) })));
}

/** The ids of every match of each selection, in no fixed order. */
export function selectIds(session: Session, selections: readonly Selection[]): Promise<number[][]> {
  return selectEach(
    session,
    selections.map((selection) => sql`ARRAY(SELECT d.id FROM "Document" d WHERE ${selecting(selection)})`),
  );
}

/** The key and last edit of every match, oldest first. */
export function selectKeys(
  session: Session,
  selection: Selection,
): Promise<{ key: string; writtenRevision: number }[]> {
  return session.$queryRaw`SELECT d.key, d."writtenRevision" FROM "Document" d WHERE ${selecting(selection)} ORDER BY d.id`;
}

export interface ArrivalQuery {
  selection: Selection;
  isNewestFirst: boolean;
  /** A document's id. */
  after?: number;
  limit: number;
}

/** A page of ids for each query. */
export function pageByArrival(session: Session, queries: readonly ArrivalQuery[]): Promise<number[][]> {
  const subqueries = queries.map(({ selection, isNewestFirst, after, limit }) => {
    const [beyond, order] = isNewestFirst
      ? [sql`d.id < ${after ?? NO_END}`, sql`DESC`]
      : [sql`d.id > ${after ?? 0}`, sql`ASC`];
    return sql`ARRAY(SELECT d.id FROM "Document" d WHERE ${selecting(selection)} AND ${beyond} ORDER BY d.id ${order} LIMIT ${limit})`;
  });
  return selectEach(session, subqueries);
}

export function countDocuments(session: Session, selections: readonly Selection[]): Promise<number[]> {
  return selectEach(
    session,
    selections.map((selection) => sql`SELECT count(*) FROM "Document" d WHERE ${selecting(selection)}`),
  );
}

export interface TrendQuery {
  selection: Selection;
  interval: 'DAY' | 'WEEK' | 'MONTH';
}

export interface TrendPoint {
  start: Date;
  documentCount: number;
}

export async function countByPeriod(
  session: Session,
  queries: readonly TrendQuery[],
  timeZone: string,
): Promise<TrendPoint[][]> {
  const parts = queries.map(
    ({ selection, interval }, place) => sql`
      SELECT ${place}::int AS place, date_trunc(${interval}, d."publishedAt", ${timeZone}) AS start, count(*)::int AS "documentCount"
      FROM "Document" d WHERE ${selecting(selection)} AND d."publishedAt" IS NOT NULL GROUP BY 2`,
  );
  const rows = await session.$queryRaw<
    (TrendPoint & { place: number })[]
  >`${join(parts, ' UNION ALL ')} ORDER BY start`;
  const trends = queries.map((): TrendPoint[] => []);
  for (const row of rows) trends[row.place].push(row);
  return trends;
}

/** The stored documents that have an address, which a crawl need not fetch again. */
export function findCrawled(session: Session, classifierId: number): Promise<{ url: string; fingerprint: string }[]> {
  return session.$queryRaw`
    SELECT url, fingerprint FROM "Document"
    WHERE "classifierId" = ${classifierId} AND fingerprint IS NOT NULL AND url IS NOT NULL`;
}
