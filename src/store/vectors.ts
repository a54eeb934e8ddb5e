import type { Session } from './database.ts';
import { parseNumbers, type Sql, sql } from './sql.ts';

/** One encoder's vectors in one classifier. */
export interface VectorSet {
  classifierId: number;
  fingerprint: string;
}

const inSet = ({ classifierId, fingerprint }: VectorSet): Sql =>
  sql`v."classifierId" = ${classifierId} AND v.fingerprint = ${fingerprint}`;

const isLearned = ({ classifierId }: VectorSet): Sql =>
  sql`d."classifierId" = ${classifierId} AND d.role IN ('TRAINING', 'UNLABELLED')`;

const fromHex = (hex: string): Int8Array => new Int8Array(Buffer.from(hex, 'hex'));

/** By content hash, those that there are. */
export async function findVectors(
  session: Session,
  set: VectorSet,
  hashes: readonly string[],
): Promise<Map<string, Int8Array>> {
  if (hashes.length === 0) return new Map();
  const rows = await session.$queryRaw<{ hash: string; hex: string }[]>`
    SELECT hash, encode(bytes, 'hex') AS hex FROM "Vector" v WHERE ${inSet(set)} AND hash = ANY(${hashes}::text[])`;
  return new Map(rows.map(({ hash, hex }) => [hash, fromHex(hex)]));
}

/** A page of the training documents' vectors, in order of id. */
export async function findTrainingVectors(
  session: Session,
  set: VectorSet,
  afterId: number,
  limit: number,
): Promise<{ id: number; vector: Int8Array }[]> {
  const rows = await session.$queryRaw<{ id: number; hex: string }[]>`
    SELECT d.id, encode(v.bytes, 'hex') AS hex FROM "Document" d JOIN "Vector" v ON ${inSet(set)} AND v.hash = d.hash
    WHERE d."classifierId" = ${set.classifierId} AND d.role = 'TRAINING' AND d.id > ${afterId} ORDER BY d.id LIMIT ${limit}`;
  return rows.map(({ id, hex }) => ({ id, vector: fromHex(hex) }));
}

/** Needs the classifier's lock. Skips a document that is gone, since a settle may already have erased its vector. */
export async function saveVectors(
  session: Session,
  { classifierId, fingerprint }: VectorSet,
  made: readonly { id: number; hash: string; vector: Int8Array }[],
): Promise<void> {
  const rows = made.map(({ id, hash, vector }) => ({ id, hash, hex: Buffer.from(vector).toString('hex') }));
  await session.$executeRaw`
    INSERT INTO "Vector" ("classifierId", fingerprint, hash, bytes)
    SELECT ${classifierId}, ${fingerprint}, hash, decode(hex, 'hex')
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS made(id int, hash text, hex text)
    WHERE hash = (SELECT d.hash FROM "Document" d WHERE d."classifierId" = ${classifierId} AND d.id = made.id)
    ON CONFLICT DO NOTHING`;
}

/** The training documents that have no vector, and then the unlabelled ones. */
export async function findUnencoded(session: Session, set: VectorSet): Promise<number[]> {
  const [{ ids }] = await session.$queryRaw<{ ids: string }[]>`
    SELECT ARRAY(
      SELECT id FROM "Document" d
      WHERE ${isLearned(set)} AND NOT EXISTS (SELECT FROM "Vector" v WHERE ${inSet(set)} AND v.hash = d.hash)
      ORDER BY role, hash COLLATE "C")::text AS ids`;
  return parseNumbers(ids);
}

/** How many training and how many unlabelled documents have a vector. */
export async function countEncoded(
  session: Session,
  set: VectorSet,
): Promise<{ labelledCount: number; unlabelledCount: number }> {
  const [counts] = await session.$queryRaw<{ labelledCount: number; unlabelledCount: number }[]>`
    SELECT count(*) FILTER (WHERE role = 'TRAINING')::int AS "labelledCount",
      count(*) FILTER (WHERE role = 'UNLABELLED')::int AS "unlabelledCount"
    FROM "Document" d
    WHERE ${isLearned(set)} AND EXISTS (SELECT FROM "Vector" v WHERE ${inSet(set)} AND v.hash = d.hash)`;
  return counts;
}

/** The first unlabelled documents by content hash, which is a sample that does not depend on their history. */
export async function sampleUnlabelled(session: Session, classifierId: number, limit: number): Promise<number[]> {
  const [{ ids }] = await session.$queryRaw<{ ids: string }[]>`
    SELECT ARRAY(
      SELECT id FROM "Document" WHERE "classifierId" = ${classifierId} AND role = 'UNLABELLED'
      ORDER BY hash COLLATE "C" LIMIT ${limit})::text AS ids`;
  return parseNumbers(ids);
}

/** Whether an unlabelled document has been replaced or forgotten since the last settle. */
export async function hasLostUnlabelled(session: Session, classifierId: number): Promise<boolean> {
  const rows = await session.$queryRaw<object[]>`
    SELECT true FROM "RetiredDocument" WHERE "classifierId" = ${classifierId} AND role = 'UNLABELLED' LIMIT 1`;
  return rows.length > 0;
}

/** Deletes the vectors of texts that no document has any longer. */
export async function eraseVectors(session: Session, classifierId: number): Promise<void> {
  await session.$executeRaw`
    DELETE FROM "Vector" v WHERE "classifierId" = ${classifierId}
      AND NOT EXISTS (SELECT FROM "Document" d WHERE d."classifierId" = ${classifierId} AND d.hash = v.hash)`;
}

export async function dropOtherVectors(session: Session, { classifierId, fingerprint }: VectorSet): Promise<void> {
  await session.vector.deleteMany({ where: { classifierId, fingerprint: { not: fingerprint } } });
}
