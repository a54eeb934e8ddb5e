import type { Hierarchy } from '../engine/hierarchy.ts';
import { DEFAULT_SETTINGS, type Settings } from '../engine/settings.ts';
import type { Dictionary } from '../engine/text/segmenter.ts';
import { DEFAULT_TEMPERATURES, type Temperatures } from '../engine/verdicts.ts';
import { type CategoryRow, toHierarchy } from './category-rows.ts';
import type { Database, Session } from './database.ts';
import { type Sql, sql } from './sql.ts';

/** A classifier at one moment. `prisma/classifiers.prisma` describes the fields. */
export interface Classifier {
  readonly id: number;
  readonly name: string;
  readonly settings: Settings;
  readonly revision: number;
  readonly trainingRevision: number;
  readonly dictionaryRevision: number;
  readonly settledRevision: number;
  readonly fittedRevision: number;
  readonly snapshotBytes: number;
  readonly temperatures: Temperatures;
  readonly treeHash: string | null;
  readonly documentCount: number;
  readonly storedCount: number;
  readonly termCount: number;
  readonly nextDocumentId: number;
  readonly nextTermId: number;
  readonly nextCategoryId: number;
  readonly categories: Hierarchy;
}

export type ClassifierKey = { id: number } | { name: string };

interface ClassifierRow extends Omit<Classifier, 'categories' | 'temperatures'> {
  temperatures: Temperatures | null;
  categories: CategoryRow[] | null;
}

const matching = (key: ClassifierKey): Sql => ('id' in key ? sql`id = ${key.id}` : sql`name = ${key.name}`);

// One statement, so that the row and its categories are of the same moment.
async function select(session: Session, condition: Sql): Promise<Classifier[]> {
  const rows = await session.$queryRaw<ClassifierRow[]>`
    SELECT id, name, settings, revision, "trainingRevision", "dictionaryRevision", "settledRevision",
      "fittedRevision", "snapshotBytes", temperatures, "treeHash", "documentCount", "storedCount", "termCount",
      "nextDocumentId", "nextTermId", "nextCategoryId",
      (SELECT json_agg(c) FROM "Category" c WHERE c."classifierId" = k.id) AS categories
    FROM "Classifier" k WHERE ${condition} ORDER BY name COLLATE "C"`;
  return rows.map((row) => {
    return {
      ...row,
      settings: { ...DEFAULT_SETTINGS, ...row.settings },
      temperatures: row.temperatures ?? DEFAULT_TEMPERATURES,
      categories: toHierarchy(row.categories ?? []),
    };
  });
}

export const listClassifiers = (session: Session): Promise<Classifier[]> => select(session, sql`true`);

export async function findClassifier(session: Session, key: ClassifierKey): Promise<Classifier | undefined> {
  return (await select(session, matching(key)))[0];
}

/** Holds the classifier's row until the transaction ends. `known` saves a statement if it is still current. */
export async function lockClassifier(
  session: Session,
  id: number,
  known?: Classifier,
): Promise<Classifier | undefined> {
  const [row] = await session.$queryRaw<Pick<Classifier, 'revision' | 'settledRevision'>[]>`
    SELECT revision, "settledRevision" FROM "Classifier" WHERE id = ${id} FOR NO KEY UPDATE`;
  if (!row) return undefined;
  if (row.revision === known?.revision && row.settledRevision === known.settledRevision) return known;
  return findClassifier(session, { id });
}

/** Undefined if the name is taken. */
export async function insertClassifier(
  session: Session,
  name: string,
  settings: Settings,
): Promise<Classifier | undefined> {
  const data = [{ name, settings: { ...settings }, words: [], stopWords: [] }];
  const { count } = await session.classifier.createMany({ data, skipDuplicates: true });
  return count > 0 ? findClassifier(session, { name }) : undefined;
}

export function removeClassifier(database: Database, id: number): Promise<boolean> {
  return database.transaction(async (session) => {
    const { count } = await session.classifier.deleteMany({ where: { id } });
    const owned = { where: { classifierId: id } };
    await session.document.deleteMany(owned);
    await session.retiredDocument.deleteMany(owned);
    await session.pastDocument.deleteMany(owned);
    await session.change.deleteMany(owned);
    await session.prediction.deleteMany(owned);
    await session.term.deleteMany(owned);
    await session.termStatistic.deleteMany(owned);
    await session.wordString.deleteMany(owned);
    await session.treeNode.deleteMany(owned);
    return count > 0;
  });
}

export interface StoredDictionary extends Dictionary {
  dictionaryRevision: number;
}

export async function readDictionary(session: Session, id: number): Promise<StoredDictionary> {
  const select = { words: true, stopWords: true, dictionaryRevision: true };
  return (
    (await session.classifier.findUnique({ where: { id }, select })) ?? {
      words: [],
      stopWords: [],
      dictionaryRevision: 0,
    }
  );
}

export interface Pulse extends Pick<Classifier, 'id' | 'revision' | 'settledRevision'> {
  /** Null while it is settled or must rest. */
  quietMs: number | null;
  unsettledMs: number | null;
}

/** Every classifier's revisions, cheap enough to ask for several times a second. */
export function readPulses(session: Session): Promise<Pulse[]> {
  return session.$queryRaw`
    SELECT id, revision, "settledRevision",
      CASE WHEN revision > "settledRevision" AND "restUntil" <= now()
        THEN extract(epoch FROM now() - "writtenAt")::float8 * 1000 END AS "quietMs",
      extract(epoch FROM now() - "unsettledSince")::float8 * 1000 AS "unsettledMs"
    FROM "Classifier"`;
}

/** Puts off automatic settles. */
export async function restClassifier(session: Session, id: number, restMs: number): Promise<void> {
  await session.$executeRaw`
    UPDATE "Classifier" SET "restUntil" = now() + ${restMs}::float8 * interval '1 millisecond' WHERE id = ${id}`;
}
