import type { Session } from './database.ts';
import { type Selection, selecting } from './document-filter.ts';
import type { VersionRef } from './documents.ts';

export interface Doubted extends VersionRef {
  characters: number;
  doubt: number;
}

/** The selected documents, most doubtful first. Equals come in the order of their hashes, which mixes them. */
export async function findMostDoubtful(session: Session, selection: Selection, limit: number): Promise<Doubted[]> {
  const [{ json }] = await session.$queryRaw<{ json: string | null }[]>`
    SELECT json_agg(ARRAY[id, revision, characters, doubt])::text AS json FROM (
      SELECT d.id, d.revision, d.characters, coalesce(round(p.doubt * 1e6)::int, 0) AS doubt
      FROM "Document" d LEFT JOIN "Prediction" p ON p."classifierId" = d."classifierId" AND p."documentId" = d.id
      WHERE ${selecting(selection)} ORDER BY 4 DESC, d.hash COLLATE "C", d.id LIMIT ${limit}) doubted`;
  const rows: number[][] = JSON.parse(json ?? '[]');
  return rows.map(([id, revision, characters, doubt]) => ({ id, revision, characters, doubt: doubt / 1e6 }));
}
