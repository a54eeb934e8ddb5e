import type { Settings } from '../../engine/settings.ts';
import type { DictionaryChange } from '../../engine/text/dictionary-change.ts';
import type { Session } from '../database.ts';
import type { ChangeKind } from '../generated/enums.ts';
import { raw, sql, textArray } from '../sql.ts';
import type { CategoryEdit } from '../write/category-draft.ts';
import { type ChangeDraft, MAX_SOURCES } from '../write/change-draft.ts';

export { ChangeKind } from '../generated/enums.ts';

/** What one write did to a classifier apart from its documents. */
export interface SetupEdit {
  categories: CategoryEdit[];
  settings?: { before: Settings; after: Settings };
  dictionaryReversal?: DictionaryChange;
}

/** `prisma/history.prisma` describes the fields. */
export interface HistoryEntry {
  id: string;
  kind: ChangeKind;
  firstRevision: number;
  at: Date;
  sources: string[];
  added: number;
  updated: number;
  removed: number;
  relabelled: number;
  undoneBy: string | null;
  /** Whether what it replaced has been deleted for its age. */
  hasExpired: boolean;
}

export interface WholeChange extends Omit<HistoryEntry, 'hasExpired'> {
  revisions: number[];
  setupEdits: SetupEdit[] | null;
}

const COLUMNS = raw('id, kind::text, "firstRevision", at, sources, added, updated, removed, relabelled, "undoneBy"');
const WHOLE_COLUMNS = sql`${COLUMNS}, revisions, "setupEdits"`;
const SCAN_PAGE = 1000;

function kindOf({ categories, settings, dictionaryReversal }: SetupEdit): ChangeKind | undefined {
  if (settings) return 'SETTINGS';
  if (dictionaryReversal) return 'DICTIONARY';
  return categories.length > 0 ? 'CATEGORIES' : undefined;
}

/** Enters a write in the history, or adds it to the entry of that id. False if that entry takes no more writes. */
export async function recordChange(
  session: Session,
  classifierId: number,
  revision: number,
  change: ChangeDraft,
  setupEdit: SetupEdit,
): Promise<boolean> {
  const kind = change.kind ?? kindOf(setupEdit);
  if (!kind) return true;
  const count = await session.$executeRaw`
    INSERT INTO "Change" AS c ("classifierId", id, kind, "firstRevision", revisions, at, sources, added, updated, removed,
      relabelled, "setupEdits")
    VALUES (${classifierId}, ${change.id}, ${kind}, ${revision}, ARRAY[${revision}::int], now(), ${textArray([...change.sources])},
      ${change.added}, ${change.updated}, ${change.removed}, ${change.relabelled},
      ${JSON.stringify(kindOf(setupEdit) ? [setupEdit] : [])}::jsonb)
    ON CONFLICT ("classifierId", id) DO UPDATE SET revisions = c.revisions || excluded.revisions, "undoneBy" = NULL,
      kind = least(c.kind, excluded.kind),
      sources = (c.sources || ARRAY(SELECT own FROM unnest(excluded.sources) own WHERE own <> ALL(c.sources)))[:${raw(String(MAX_SOURCES))}],
      added = c.added + excluded.added, updated = c.updated + excluded.updated,
      relabelled = c.relabelled + excluded.relabelled, "setupEdits" = c."setupEdits" || excluded."setupEdits"
    WHERE c.kind IN ('LEARN', 'STORE', 'LABEL')`;
  return count > 0;
}

export async function findChange(session: Session, classifierId: number, id: string): Promise<WholeChange | undefined> {
  const rows = await session.$queryRaw<WholeChange[]>`
    SELECT ${WHOLE_COLUMNS} FROM "Change" WHERE "classifierId" = ${classifierId} AND id = ${id}`;
  return rows[0];
}

/** Newest first, of those that began before `beforeRevision`. */
export function listChanges(
  session: Session,
  classifierId: number,
  beforeRevision: number,
  limit: number,
): Promise<HistoryEntry[]> {
  return session.$queryRaw`
    SELECT ${COLUMNS}, "setupEdits" IS NULL AS "hasExpired" FROM "Change"
    WHERE "classifierId" = ${classifierId} AND "firstRevision" < ${beforeRevision}
    ORDER BY "firstRevision" DESC LIMIT ${limit}`;
}

/** Every entry, oldest first, a page at a time. */
export async function* scanChanges(session: Session, classifierId: number): AsyncGenerator<WholeChange[]> {
  for (let after = 0; ; ) {
    const page = await session.$queryRaw<WholeChange[]>`
      SELECT ${WHOLE_COLUMNS} FROM "Change" WHERE "classifierId" = ${classifierId} AND "firstRevision" > ${after}
      ORDER BY "firstRevision" LIMIT ${SCAN_PAGE}`;
    if (page.length === 0) return;
    yield page;
    after = page[page.length - 1].firstRevision;
  }
}

export async function insertChanges(
  session: Session,
  classifierId: number,
  changes: readonly WholeChange[],
): Promise<void> {
  const rows = changes.map((change) => ({ ...change, classifierId }));
  await session.$executeRaw`
    INSERT INTO "Change" SELECT * FROM json_populate_recordset(NULL::"Change", ${JSON.stringify(rows)}::json)`;
}

/** If the change was itself an undo, the one that it took back stands again. */
export async function markUndone(session: Session, classifierId: number, id: string, undoneBy: string): Promise<void> {
  await session.$executeRaw`
    UPDATE "Change" SET "undoneBy" = CASE WHEN id = ${id} THEN ${undoneBy} END
    WHERE "classifierId" = ${classifierId} AND (id = ${id} OR "undoneBy" = ${id})`;
}

/** Drops from the entries those of `sources` that no document has or had any longer: a source may be a title or an address. */
export async function scrubSources(session: Session, classifierId: number, sources: readonly string[]): Promise<void> {
  if (sources.length === 0) return;
  const isUnused = (table: string): ReturnType<typeof sql> => sql`NOT EXISTS (
    SELECT FROM ${raw(table)} d WHERE d."classifierId" = ${classifierId} AND own IN (d.source, d."relabelSource"))`;
  await session.$executeRaw`
    WITH named AS MATERIALIZED (
      SELECT unnest(sources) AS own FROM "Change" WHERE "classifierId" = ${classifierId}
      INTERSECT SELECT unnest(${textArray(sources)})
    ), gone AS MATERIALIZED (
      SELECT ARRAY(SELECT own FROM named WHERE ${isUnused('"Document"')} AND ${isUnused('"PastDocument"')}) AS sources
    )
    UPDATE "Change" c SET sources = ARRAY(SELECT own FROM unnest(c.sources) own WHERE own <> ALL(gone.sources))
    FROM gone WHERE c."classifierId" = ${classifierId} AND c.sources && gone.sources`;
}

/** The revisions that an undo or a revert wrote. */
export async function findReversals(session: Session, classifierId: number): Promise<number[]> {
  const where = { classifierId, kind: { in: ['UNDO', 'REVERT'] satisfies ChangeKind[] } };
  return (await session.change.findMany({ where, select: { revisions: true } })).flatMap(({ revisions }) => revisions);
}
