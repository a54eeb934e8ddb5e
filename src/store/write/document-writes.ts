import { fingerprintOf } from '../../engine/reprints/fingerprint.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import { chunked } from '../../time-slices.ts';
import type { Session } from '../database.ts';
import type { FullDocument } from '../document-rows.ts';
import { intArray, join, raw, type Sql, sql } from '../sql.ts';

const CHARACTERS_A_STATEMENT = 100_000;
// Also keeps a statement of short documents under the limit on parameters.
const ROW_WEIGHT = 400;

export const siteOf = (url: string | null): string | null =>
  (url && URL.canParse(url) && new URL(url).hostname) || null;

const KEPT_IN_HISTORY = raw(`"classifierId", id, "writtenRevision", role, lineage, "storedAt", "publishedAt", key, hash,
  "categoryIds", source, "relabelSource", site, url, title, metadata, "storyId", text`);

/** Moves documents to the revision log and, if `isRemembered`, to the history too. */
export async function retireDocuments(
  session: Session,
  classifierId: number,
  revision: number,
  ids: readonly number[],
  isRemembered: boolean,
): Promise<void> {
  if (ids.length === 0) return;
  await session.$executeRaw`
    WITH retired AS (
      DELETE FROM "Document" WHERE "classifierId" = ${classifierId} AND id = ANY(${intArray(ids)}) RETURNING *
    ), remembered AS (
      INSERT INTO "PastDocument" (${KEPT_IN_HISTORY}, "untilRevision")
      SELECT ${KEPT_IN_HISTORY}, ${revision} FROM retired WHERE ${isRemembered}
    )
    INSERT INTO "RetiredDocument"
      ("classifierId", id, revision, "retiredRevision", role, hash, "categoryIds", title, "termIds", "termCounts", text)
    SELECT "classifierId", id, revision, ${revision}, role, hash, "categoryIds", title, "termIds", "termCounts", text
    FROM retired WHERE revision < ${revision}`;
}

export async function insertDocuments(
  session: Session,
  classifierId: number,
  documents: readonly FullDocument[],
): Promise<void> {
  const valuesOf = (d: FullDocument): Sql => sql`(
    ${classifierId}, ${d.id}, ${d.revision}, ${d.role}, ${charactersOf(d)}, ${d.storedAt}, ${d.publishedAt}, ${d.key},
    ${d.hash}, ${intArray(d.categories)}, ${d.source}, ${siteOf(d.url)}, ${fingerprintOf(d)}, ${d.url}, ${d.title},
    ${d.metadata}, ${d.writtenRevision}, ${d.lineage}, ${d.relabelSource}, ${d.storyId}, ${intArray(d.terms.ids)}, ${intArray(d.terms.counts)}, ${d.text})`;
  for (const chunk of chunked(documents, CHARACTERS_A_STATEMENT, (document) => charactersOf(document) + ROW_WEIGHT)) {
    await session.$executeRaw`
      INSERT INTO "Document" ("classifierId", id, revision, role, characters, "storedAt", "publishedAt", key,
        hash, "categoryIds", source, site, fingerprint, url, title, metadata, "writtenRevision", lineage,
        "relabelSource", "storyId", "termIds", "termCounts", text)
      VALUES ${join(chunk.map(valuesOf))}`;
  }
}
