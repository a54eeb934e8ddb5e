import { fingerprintOf } from '../engine/reprints/fingerprint.ts';
import type { Content } from '../engine/text/normalise.ts';
import type { Session } from './database.ts';
import { intArray, textArray } from './sql.ts';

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
