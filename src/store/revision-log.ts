import type { Content } from '../engine/text/normalise.ts';
import type { Session } from './database.ts';
import { inRoles } from './document-filter.ts';
import { type DocumentVersion, type Role, type Row, VERSION_COLUMNS, withTerms } from './document-rows.ts';
import type { VersionRef } from './documents.ts';
import { NO_END, type Sql, sql } from './sql.ts';

// A version, here, is a document as one revision wrote it, and not a saved version of the classifier.
// These reads need no transaction: a version that changes under them moves to the log, which is read last.
// They are whole unless a settle has meanwhile pruned the log past the revision asked about.

const FIRST_PAGE = 100;
const MAX_PAGE = 5000;
const PAGE_CHARACTERS = 200_000;

/** Rows in order of revision, in pages that hold about the same amount of text. */
async function* pagesOf<T extends VersionRef & Partial<Content>>(
  session: Session,
  columns: Sql,
  table: Sql,
  classifierId: number,
  from: number,
  condition: Sql,
): AsyncGenerator<T[]> {
  let after: VersionRef = { revision: from, id: NO_END };
  for (let limit = FIRST_PAGE; ; ) {
    const rows = await session.$queryRaw<T[]>`
      SELECT ${columns} FROM (
        SELECT * FROM ${table} d
        WHERE d."classifierId" = ${classifierId} AND (d.revision, d.id) > (${after.revision}, ${after.id}) AND ${condition}
        ORDER BY d.revision, d.id LIMIT ${limit}) d`;
    yield rows;
    if (rows.length < limit) return;
    after = rows[rows.length - 1];
    const meanLength = rows.reduce((sum, { text }) => sum + (text?.length ?? 0) + 200, 0) / rows.length;
    limit = Math.min(MAX_PAGE, 2 * limit, Math.ceil(PAGE_CHARACTERS / meanLength));
  }
}

async function* pages(
  session: Session,
  table: Sql,
  classifierId: number,
  from: number,
  condition: Sql,
): AsyncGenerator<DocumentVersion[]> {
  for await (const rows of pagesOf<Row<DocumentVersion>>(
    session,
    VERSION_COLUMNS,
    table,
    classifierId,
    from,
    condition,
  ))
    yield withTerms(rows);
}

/** The text of each stored document that was written after revision `from`. */
export const textsWrittenAfter = (
  session: Session,
  classifierId: number,
  from: number,
): AsyncGenerator<(VersionRef & Content)[]> =>
  pagesOf(session, sql`d.id, d.revision, d.title, d.text`, sql`"Document"`, classifierId, from, sql`true`);

export interface Fingerprinted extends VersionRef {
  fingerprint: string;
}

/** As `textsWrittenAfter`, but their fingerprints. */
export const fingerprintsAfter = (
  session: Session,
  classifierId: number,
  from: number,
): AsyncGenerator<Fingerprinted[]> =>
  pagesOf(
    session,
    sql`d.id, d.revision, coalesce(d.fingerprint, '') AS fingerprint`,
    sql`"Document"`,
    classifierId,
    from,
    sql`true`,
  );

/** The versions that were written after revision `from` and were current at `until`. */
export async function* versionsAdded(
  session: Session,
  classifierId: number,
  from: number,
  until: number,
  roles: readonly Role[] = ['TRAINING'],
): AsyncGenerator<DocumentVersion[]> {
  const written = sql`d.revision <= ${until} AND ${inRoles(roles)}`;
  const seen = new Set<number>();
  for await (const page of pages(session, sql`"Document"`, classifierId, from, written)) {
    for (const { id } of page) seen.add(id);
    yield page;
  }
  const retiredLater = sql`${written} AND d."retiredRevision" > ${until}`;
  for await (const page of pages(session, sql`"RetiredDocument"`, classifierId, from, retiredLater)) {
    yield page.filter(({ id }) => !seen.has(id));
  }
}

/** The training versions that were current at revision `from` and no longer at `until`. */
export function versionsRemoved(
  session: Session,
  classifierId: number,
  from: number,
  until: number,
): AsyncGenerator<DocumentVersion[]> {
  const retired = sql`d.revision <= ${from} AND d."retiredRevision" BETWEEN ${from + 1} AND ${until} AND ${inRoles(['TRAINING'])}`;
  return pages(session, sql`"RetiredDocument"`, classifierId, 0, retired);
}
