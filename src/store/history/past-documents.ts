import type { Session } from '../database.ts';
import { inRoles, type Selection, selecting } from '../document-filter.ts';
import { type DocumentState, type Role, STATE_COLUMNS } from '../document-rows.ts';
import { intArray, type Sql, sql, textArray } from '../sql.ts';
import { siteOf } from '../write/document-writes.ts';

/** A state that a document had from `writtenRevision` up to, but not at, `untilRevision`. */
export interface PastDocument extends DocumentState {
  untilRevision: number;
  replacedAt: Date;
}

/** Names one state of a document. */
export type StateRef = Pick<DocumentState, 'key' | 'writtenRevision'>;

const PAST_COLUMNS = sql`${STATE_COLUMNS}, d."untilRevision", d."replacedAt"`;
const SCAN_PAGE = 250;

/** The past states of each key that has any, oldest first. */
export async function findPast(
  session: Session,
  classifierId: number,
  keys: readonly string[],
): Promise<Map<string, PastDocument[]>> {
  const rows = await session.$queryRaw<PastDocument[]>`
    SELECT ${PAST_COLUMNS} FROM "PastDocument" d
    WHERE d."classifierId" = ${classifierId} AND d.key = ANY(${textArray(keys)}) ORDER BY d."writtenRevision"`;
  const byKey = new Map<string, PastDocument[]>();
  for (const row of rows) if (!byKey.get(row.key)?.push(row)) byKey.set(row.key, [row]);
  return byKey;
}

async function* scanPastWhere<T extends StateRef>(session: Session, columns: Sql, condition: Sql): AsyncGenerator<T[]> {
  for (let after: StateRef = { key: '', writtenRevision: 0 }; ; ) {
    const page = await session.$queryRaw<T[]>`
      SELECT ${columns} FROM "PastDocument" d
      WHERE ${condition} AND (d.key, d."writtenRevision") > (${after.key}, ${after.writtenRevision})
      ORDER BY d.key, d."writtenRevision" LIMIT ${SCAN_PAGE}`;
    yield page;
    if (page.length < SCAN_PAGE) return;
    after = page[page.length - 1];
  }
}

/** The past states that match, a page at a time. */
export const scanPast = (session: Session, selection: Selection): AsyncGenerator<PastDocument[]> =>
  scanPastWhere(session, PAST_COLUMNS, selecting(selection));

/** Every present state, oldest document first, a page at a time. `condition` is on table `d`. */
export async function* scanPresent(
  session: Session,
  classifierId: number,
  condition: Sql = sql`true`,
): AsyncGenerator<DocumentState[]> {
  for (let after = 0; ; ) {
    const page = await session.$queryRaw<DocumentState[]>`
      SELECT ${STATE_COLUMNS} FROM (
        SELECT * FROM "Document" d WHERE d."classifierId" = ${classifierId} AND d.id > ${after} AND ${condition}
        ORDER BY d.id LIMIT ${SCAN_PAGE}) d`;
    yield page;
    if (page.length < SCAN_PAGE) return;
    after = page[page.length - 1].id;
  }
}

/**
 * The documents as they were at a revision that a version pins, less those forgotten since.
 * It needs no transaction: a document that is replaced meanwhile moves to the past, which is read last.
 */
export async function* pinnedDocuments(
  session: Session,
  classifierId: number,
  revision: number,
  roles: readonly Role[],
): AsyncGenerator<DocumentState[]> {
  const written = sql`d."writtenRevision" <= ${revision} AND ${inRoles(roles)}`;
  const seen = new Set<string>();
  for await (const page of scanPresent(session, classifierId, written)) {
    for (const { key } of page) seen.add(key);
    yield page;
  }
  const replacedLater = sql`d."classifierId" = ${classifierId} AND ${written} AND d."untilRevision" > ${revision}`;
  for await (const page of scanPastWhere<PastDocument>(session, PAST_COLUMNS, replacedLater))
    yield page.filter(({ key }) => !seen.has(key));
}

/** The keys of the documents that were written, replaced or removed by one of the revisions, or after one. */
export async function keysEdited(
  session: Session,
  classifierId: number,
  when: { by: readonly number[] } | { after: number },
): Promise<string[]> {
  const test = 'by' in when ? sql`= ANY(${intArray(when.by)})` : sql`> ${when.after}`;
  const rows = await session.$queryRaw<{ key: string }[]>`
    SELECT key FROM (
      SELECT key, id FROM "Document" WHERE "classifierId" = ${classifierId} AND "writtenRevision" ${test}
      UNION ALL SELECT key, id FROM "PastDocument"
      WHERE "classifierId" = ${classifierId} AND ("writtenRevision" ${test} OR "untilRevision" ${test})) edited
    GROUP BY key ORDER BY min(id)`;
  return rows.map(({ key }) => key);
}

const asRows = (states: readonly Partial<PastDocument>[]): Sql => {
  const rows = states.map(({ key, writtenRevision, untilRevision, lineage }) => ({
    key,
    writtenRevision,
    untilRevision,
    lineage,
  }));
  return sql`json_to_recordset(${JSON.stringify(rows)}::json) AS s(key text, "writtenRevision" int, "untilRevision" int, lineage "Lineage")`;
};

const sameState = (classifierId: number): Sql =>
  sql`d."classifierId" = ${classifierId} AND d.key = s.key AND d."writtenRevision" = s."writtenRevision"`;

export async function deletePast(session: Session, classifierId: number, states: readonly StateRef[]): Promise<void> {
  if (states.length > 0)
    await session.$executeRaw`DELETE FROM "PastDocument" d USING ${asRows(states)} WHERE ${sameState(classifierId)}`;
}

/** Saves how far each state, past or present, reaches and what it replaced. */
export async function relinkStates(
  session: Session,
  classifierId: number,
  states: readonly (DocumentState | PastDocument)[],
): Promise<void> {
  if (states.length === 0) return;
  await session.$executeRaw`
    WITH past AS (
      UPDATE "PastDocument" d SET "untilRevision" = s."untilRevision", lineage = s.lineage
      FROM ${asRows(states)} WHERE ${sameState(classifierId)})
    UPDATE "Document" d SET lineage = s.lineage FROM ${asRows(states)} WHERE ${sameState(classifierId)}`;
}

export async function insertPast(
  session: Session,
  classifierId: number,
  states: readonly PastDocument[],
): Promise<void> {
  const rows = states.map((state) => ({
    ...state,
    classifierId,
    categoryIds: state.categories,
    site: siteOf(state.url),
  }));
  await session.$executeRaw`
    INSERT INTO "PastDocument" SELECT * FROM json_populate_recordset(NULL::"PastDocument", ${JSON.stringify(rows)}::json)`;
}
