import type { TermModels } from '../engine/fit-models.ts';
import type { TreeShape } from '../engine/methods/tree/tree-data.ts';
import { chunked } from '../time-slices.ts';
import type { Classifier } from './classifiers.ts';
import type { Session } from './database.ts';
import { raw } from './sql.ts';

export interface FittedModels extends TermModels {
  snapshot: Uint8Array<ArrayBuffer>;
}

const CHUNK_BYTES = 1 << 20;
const ROWS_A_STATEMENT = 2000;

/** Null if a later settle has replaced it. */
export async function readSnapshot(
  session: Session,
  { id, fittedRevision, snapshotBytes }: Classifier,
): Promise<ArrayBuffer | null> {
  const snapshot = new ArrayBuffer(snapshotBytes);
  const view = Buffer.from(snapshot);
  for (let offset = 0; offset < snapshotBytes; offset += CHUNK_BYTES) {
    const [chunk] = await session.$queryRaw<{ hex: string }[]>`
      SELECT encode(bytes, 'hex') AS hex FROM "ModelChunk"
      WHERE "classifierId" = ${id} AND revision = ${fittedRevision} AND position = ${offset / CHUNK_BYTES}`;
    if (!chunk) return null;
    view.write(chunk.hex, offset, 'hex');
  }
  return snapshot;
}

/** `session` must be a snapshot, so that the strings and the nodes are of one tree. */
export async function readTree(session: Session, classifierId: number): Promise<TreeShape> {
  const query = { where: { classifierId }, orderBy: { position: 'asc' } } as const;
  const strings = await session.wordString.findMany(query);
  const nodes = await session.treeNode.findMany(query);
  return {
    wordStrings: strings.map(({ categoryId, words }) => ({ category: categoryId, words })),
    nodes: nodes.map((row) => ({
      parent: row.parent,
      depth: row.depth,
      branch: row.branchMin === null || row.branchMax === null ? null : { min: row.branchMin, max: row.branchMax },
      wordString: row.wordString,
      informationGain: row.informationGain,
      category: row.categoryId,
      confidence: row.confidence,
      documentCount: row.documentCount,
      distribution: row.categoryIds.map((category, at) => ({ category, documentCount: row.categoryCounts[at] })),
    })),
  };
}

async function insertRows(session: Session, table: 'WordString' | 'TreeNode', rows: readonly object[]): Promise<void> {
  const name = raw(`"${table}"`);
  for (const chunk of chunked(rows, ROWS_A_STATEMENT)) {
    await session.$executeRaw`INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, ${JSON.stringify(chunk)}::json)`;
  }
}

/** Swaps in the models of `revision`. Needs the classifier's lock. */
export async function replaceModels(
  session: Session,
  classifierId: number,
  revision: number,
  models: FittedModels,
): Promise<void> {
  const { snapshot, temperatures, tree } = models;
  const owned = { where: { classifierId } };
  await session.modelChunk.deleteMany(owned);
  await session.wordString.deleteMany(owned);
  await session.treeNode.deleteMany(owned);

  for (let offset = 0; offset < snapshot.length; offset += CHUNK_BYTES) {
    const bytes = snapshot.subarray(offset, offset + CHUNK_BYTES);
    await session.$executeRaw`INSERT INTO "ModelChunk" VALUES (${classifierId}, ${revision}, ${offset / CHUNK_BYTES}, ${bytes})`;
  }
  const strings = tree?.wordStrings.map(({ category, words }, position) => ({
    classifierId,
    position,
    categoryId: category,
    words,
  }));
  await insertRows(session, 'WordString', strings ?? []);
  const nodes = tree?.nodes.map(({ branch, category, distribution, ...node }, position) => ({
    ...node,
    classifierId,
    position,
    branchMin: branch?.min,
    branchMax: branch?.max,
    categoryId: category,
    categoryIds: distribution.map((count) => count.category),
    categoryCounts: distribution.map((count) => count.documentCount),
  }));
  await insertRows(session, 'TreeNode', nodes ?? []);
  await session.classifier.updateMany({
    where: { id: classifierId },
    data: { fittedRevision: revision, snapshotBytes: snapshot.length, temperatures, treeHash: tree?.hash ?? null },
  });
}

/** Marks `revision` settled and deletes every trace of what was forgotten by then. `beforeErasing` still sees its terms. */
export async function markSettled(
  session: Session,
  classifierId: number,
  revision: number,
  beforeErasing: () => Promise<void>,
): Promise<void> {
  const { count } = await session.retiredDocument.deleteMany({
    where: { classifierId, retiredRevision: { lte: revision } },
  });
  if (count > 0) {
    await beforeErasing();
    await session.term.deleteMany({ where: { classifierId, storedFrequency: 0, revision: { lte: revision } } });
  }
  await session.$executeRaw`
    UPDATE "Classifier" SET "settledRevision" = ${revision},
      "unsettledSince" = CASE WHEN revision > ${revision} THEN clock_timestamp() END
    WHERE id = ${classifierId}`;
}
