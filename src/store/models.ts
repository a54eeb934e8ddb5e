import { isUsable, PARTS, type Part, type Signature, signatureOf } from '../engine/methods/index.ts';
import type { FittedTree } from '../engine/methods/tree/tree-model.ts';
import { raiseGeneration } from './classifiers.ts';
import type { Session } from './database.ts';
import { raw } from './sql.ts';
import { insertTree, readTree } from './tree-rows.ts';

/** Whose models: a version's or, with null, the present's. */
export interface ModelOwner {
  classifierId: number;
  versionId: number | null;
}

/** A row of `Model`. Its part may be one that this program does not know. */
export interface StoredModel extends Signature {
  id: number;
  part: string;
  revision: number;
  bytes: number;
}

/** Null `bytes` say that the corpus was too small. */
export interface EncodedPart {
  part: Part;
  bytes: Uint8Array<ArrayBuffer> | null;
}

const CHUNK_BYTES = 1 << 20;
// The tree is stored as rows, so that it can be read in SQL. Its chunk holds only its other fields.
const TREE: Part = 'TREE';

export function findModels(session: Session, owner: ModelOwner): Promise<StoredModel[]> {
  return session.model.findMany({ where: owner });
}

/** Undefined if it is missing, or was made in a format or by a text analysis other than this program's. */
export const usableModel = (models: readonly StoredModel[], part: Part): StoredModel | undefined =>
  models.find((model) => model.part === part && isUsable(part, model));

/** What was fitted: null where the corpus was too small, and undefined if the model has been replaced meanwhile. */
export async function readFitted(session: Session, { id, part, bytes }: StoredModel): Promise<unknown> {
  if (bytes === 0) return null;
  // The rows are read first. They are deleted with the chunks, so finding every chunk shows that they were whole.
  const shape = part === TREE ? await readTree(session, id) : undefined;
  const buffer = new ArrayBuffer(bytes);
  const view = Buffer.from(buffer);
  for (let offset = 0; offset < bytes; offset += CHUNK_BYTES) {
    const [chunk] = await session.$queryRaw<{ hex: string }[]>`
      SELECT encode(bytes, 'hex') AS hex FROM "ModelChunk" WHERE "modelId" = ${id} AND position = ${offset / CHUNK_BYTES}`;
    if (!chunk) return undefined;
    view.write(chunk.hex, offset, 'hex');
  }
  return Object.assign(PARTS[part as Part].decode(buffer) as object, shape);
}

async function insertModel(session: Session, owner: ModelOwner, revision: number, encoded: EncodedPart): Promise<void> {
  const { part } = encoded;
  const tree = part === TREE && encoded.bytes && (PARTS[part].decode(encoded.bytes.buffer) as FittedTree);
  const bytes = tree
    ? PARTS[part].encode({ ...tree, nodes: [], wordStrings: [] })
    : (encoded.bytes ?? new Uint8Array(0));
  const data = { ...owner, ...signatureOf(part), part, revision, bytes: bytes.length };
  const { id } = await session.model.create({ data, select: { id: true } });
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES) {
    await session.$executeRaw`INSERT INTO "ModelChunk" ("modelId", position, bytes)
      VALUES (${id}, ${offset / CHUNK_BYTES}, ${bytes.subarray(offset, offset + CHUNK_BYTES)})`;
  }
  if (tree) await insertTree(session, id, tree);
}

/** Stores what was fitted to `revision`, in place of the owner's earlier models of those parts. Needs the classifier's lock. */
export async function saveModels(
  session: Session,
  owner: ModelOwner,
  revision: number,
  parts: readonly EncodedPart[],
): Promise<void> {
  await session.model.deleteMany({ where: { ...owner, part: { in: parts.map(({ part }) => part) } } });
  for (const encoded of parts) await insertModel(session, owner, revision, encoded);
  await raiseGeneration(session, owner.classifierId);
}

/** As `saveModels`, but leaves the owner no other model. */
export async function replaceModels(
  session: Session,
  owner: ModelOwner,
  revision: number,
  parts: readonly EncodedPart[],
): Promise<void> {
  await session.model.deleteMany({ where: owner });
  await saveModels(session, owner, revision, parts);
  if (owner.versionId === null)
    await session.classifier.updateMany({ where: { id: owner.classifierId }, data: { fittedRevision: revision } });
}

const COPIED_COLUMNS = {
  ModelChunk: 'position, bytes',
  WordString: 'position, "categoryId", words',
  TreeNode: `position, parent, depth, "branchMin", "branchMax", "wordString", "informationGain", "categoryId", confidence,
    "documentCount", "categoryIds", "categoryCounts"`,
};

/** Gives `owner` a copy of a model, in place of its own of that part. Needs the classifier's lock. */
export async function copyModel(session: Session, model: StoredModel, owner: ModelOwner): Promise<void> {
  const { part, revision, format, analyser, bytes } = model;
  await session.model.deleteMany({ where: { ...owner, part } });
  const { id } = await session.model.create({ data: { ...owner, part, revision, format, analyser, bytes } });
  for (const [name, list] of Object.entries(COPIED_COLUMNS)) {
    const [table, columns] = [raw(`"${name}"`), raw(list)];
    await session.$executeRaw`
      INSERT INTO ${table} ("modelId", ${columns}) SELECT ${id}, ${columns} FROM ${table} WHERE "modelId" = ${model.id}`;
  }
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
