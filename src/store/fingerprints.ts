import { fingerprintOf } from '../engine/reprints/fingerprint.ts';
import type { Content } from '../engine/text/normalise.ts';
import type { Session } from './database.ts';
import type { VersionRef } from './documents.ts';
import { intArray, textArray } from './sql.ts';

export interface Fingerprinted extends VersionRef {
  fingerprint: string;
}

const PAGE = 2000;

/** Of the documents that were written after revision `from`, a page at a time. */
export async function* fingerprintsAfter(
  session: Session,
  classifierId: number,
  from: number,
): AsyncGenerator<Fingerprinted[]> {
  for (let after: VersionRef = { revision: from, id: 2 ** 31 - 1 }; ; ) {
    const page = await session.$queryRaw<Fingerprinted[]>`
      SELECT id, revision, coalesce(fingerprint, '') AS fingerprint FROM "Document"
      WHERE "classifierId" = ${classifierId} AND (revision, id) > (${after.revision}, ${after.id})
      ORDER BY revision, id LIMIT ${PAGE}`;
    yield page;
    if (page.length < PAGE) return;
    after = page[PAGE - 1];
  }
}

/** Of those of the documents that exist. */
export async function findFingerprints(
  session: Session,
  classifierId: number,
  ids: readonly number[],
): Promise<Map<number, string>> {
  const where = { classifierId, id: { in: [...ids] } };
  const rows = await session.document.findMany({ where, select: { id: true, fingerprint: true } });
  return new Map(rows.map(({ id, fingerprint }) => [id, fingerprint ?? '']));
}

export async function renewFingerprints(
  session: Session,
  classifierId: number,
  documents: readonly (Content & { id: number })[],
): Promise<void> {
  await session.$executeRaw`
    UPDATE "Document" d SET fingerprint = own.fingerprint
    FROM unnest(${intArray(documents.map(({ id }) => id))}, ${textArray(documents.map(fingerprintOf))}) AS own(id, fingerprint)
    WHERE d."classifierId" = ${classifierId} AND d.id = own.id AND d.fingerprint IS DISTINCT FROM own.fingerprint`;
}
