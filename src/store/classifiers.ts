import type { Hierarchy } from '../engine/hierarchy.ts';
import type { MethodName } from '../engine/methods/names.ts';
import { DEFAULT_SETTINGS, type Settings } from '../engine/settings.ts';
import { TEXT_ANALYSIS } from '../engine/text/analysis.ts';
import type { Dictionary } from '../engine/text/segmenter.ts';
import { type CategoryRow, toHierarchy } from './category-rows.ts';
import type { Database, Session } from './database.ts';
import type { StoredModel } from './models.ts';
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
  readonly generation: number;
  readonly documentCount: number;
  readonly storedCount: number;
  readonly termCount: number;
  readonly nextDocumentId: number;
  readonly nextTermId: number;
  readonly nextCategoryId: number;
  readonly nextStoryId: number;
  readonly regroupedRevision: number;
  readonly hasUngrouped: boolean;
  readonly categories: Hierarchy;
  /** Those of the present. */
  readonly models: readonly StoredModel[];
  /** Newest first. */
  readonly versions: readonly VersionSummary[];
}

/** Enough of a version to choose it, and to notice that it has been fitted again. */
export interface VersionSummary {
  id: number;
  name: string;
  promoted: boolean;
  refits: number;
  method: MethodName;
}

/** These only rise, and only under the classifier's lock, so they tell which of two states is newer. */
type Counters = Pick<Classifier, 'revision' | 'settledRevision' | 'generation'>;

export const isNewer = (left: Counters, right: Counters): boolean =>
  left.revision > right.revision || left.settledRevision > right.settledRevision || left.generation > right.generation;

export type ClassifierKey = { id: number } | { name: string };

interface ClassifierRow extends Omit<Classifier, 'categories'> {
  categories: CategoryRow[] | null;
}

const matching = (key: ClassifierKey): Sql => ('id' in key ? sql`id = ${key.id}` : sql`name = ${key.name}`);

// One statement, so that the row and its categories are of the same moment.
async function select(session: Session, condition: Sql): Promise<Classifier[]> {
  const rows = await session.$queryRaw<ClassifierRow[]>`
    SELECT id, name, settings, revision, "trainingRevision", "dictionaryRevision", "settledRevision",
      "fittedRevision", generation, "documentCount", "storedCount", "termCount",
      "nextDocumentId", "nextTermId", "nextCategoryId", "nextStoryId", "regroupedRevision", "hasUngrouped",
      (SELECT json_agg(c) FROM "Category" c WHERE c."classifierId" = k.id) AS categories,
      (SELECT coalesce(json_agg(m), '[]') FROM "Model" m WHERE m."classifierId" = k.id AND m."versionId" IS NULL) AS models,
      (SELECT coalesce(json_agg(v ORDER BY v.id DESC), '[]') FROM (
        SELECT id, name, promoted, refits, settings->'method' AS method FROM "Version" WHERE "classifierId" = k.id) v) AS versions
    FROM "Classifier" k WHERE ${condition} ORDER BY name COLLATE "C"`;
  return rows.map((row) => {
    return {
      ...row,
      settings: { ...DEFAULT_SETTINGS, ...row.settings },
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
  const [row] = await session.$queryRaw<Counters[]>`
    SELECT revision, "settledRevision", generation FROM "Classifier" WHERE id = ${id} FOR NO KEY UPDATE`;
  if (!row) return undefined;
  if (known && !isNewer(row, known) && !isNewer(known, row)) return known;
  return findClassifier(session, { id });
}

/** Undefined if the name is taken. */
export async function insertClassifier(
  session: Session,
  name: string,
  settings: Settings,
): Promise<Classifier | undefined> {
  const data = [{ name, settings: { ...settings }, words: [], stopWords: [], analysis: TEXT_ANALYSIS }];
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
    await session.pastPrediction.deleteMany(owned);
    await session.storyOutline.deleteMany(owned);
    await session.term.deleteMany(owned);
    await session.confirmation.deleteMany(owned);
    await session.termStatistic.deleteMany(owned);
    await session.pendingStatistics.deleteMany(owned);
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

export interface ClassifierStatus extends Counters {
  id: number;
  /** The time since the last write. Null while it is settled or must rest. */
  quietMs: number | null;
  unsettledMs: number | null;
}

/** Every classifier's revisions, cheap enough to ask for several times a second. */
export function readStatuses(session: Session): Promise<ClassifierStatus[]> {
  return session.$queryRaw`
    SELECT id, revision, "settledRevision", generation,
      CASE WHEN revision > "settledRevision" AND "restUntil" <= now()
        THEN extract(epoch FROM now() - "writtenAt")::float8 * 1000 END AS "quietMs",
      extract(epoch FROM now() - "unsettledSince")::float8 * 1000 AS "unsettledMs"
    FROM "Classifier"`;
}

/** Tells every process that the classifier's stored models or versions have changed. */
export async function raiseGeneration(session: Session, id: number): Promise<void> {
  await session.classifier.updateMany({ where: { id }, data: { generation: { increment: 1 } } });
}

/** Puts off automatic settles. */
export async function restClassifier(session: Session, id: number, restMs: number): Promise<void> {
  await session.$executeRaw`
    UPDATE "Classifier" SET "restUntil" = now() + ${restMs}::float8 * interval '1 millisecond' WHERE id = ${id}`;
}
