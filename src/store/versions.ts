import { type Category, Hierarchy } from '../engine/hierarchy.ts';
import { DEFAULT_SETTINGS, type Settings } from '../engine/settings.ts';
import type { Dictionary } from '../engine/text/segmenter.ts';
import { raiseGeneration } from './classifiers.ts';
import type { Session } from './database.ts';
import type { Prisma, Version as VersionRow } from './generated/client.ts';

/** What a version pins. `prisma/models.prisma` describes the fields. */
export interface VersionDraft {
  name: string;
  note: string | null;
  revision: number;
  settings: Settings;
  dictionary: Dictionary;
  categories: Hierarchy;
  documentCount: number;
  savedAt?: Date;
  promoted?: boolean;
}

export interface Version extends Required<VersionDraft> {
  id: number;
  classifierId: number;
  erasedRevision: number | null;
  refits: number;
}

const toSettings = (json: Prisma.JsonValue): Settings => ({ ...DEFAULT_SETTINGS, ...(json as Partial<Settings>) });

const toVersion = ({ settings, words, stopWords, categories, ...row }: VersionRow): Version => ({
  ...row,
  settings: toSettings(settings),
  dictionary: { words, stopWords },
  categories: new Hierarchy(categories as unknown as Category[]),
});

const toJson = ({ all }: Hierarchy): Prisma.InputJsonValue => all.map((category) => ({ ...category }));

/** Newest first. */
export async function listVersions(session: Session, classifierId: number): Promise<Version[]> {
  return (await session.version.findMany({ where: { classifierId }, orderBy: { id: 'desc' } })).map(toVersion);
}

/** A version without its dictionary and categories, which may be large. */
export type VersionDetails = Omit<Version, 'dictionary' | 'categories'>;

/** Newest first. */
export async function describeVersions(session: Session, classifierId: number): Promise<VersionDetails[]> {
  const omit = { words: true, stopWords: true, categories: true } as const;
  const rows = await session.version.findMany({ where: { classifierId }, orderBy: { id: 'desc' }, omit });
  return rows.map((row) => ({ ...row, settings: toSettings(row.settings) }));
}

export async function findVersion(
  session: Session,
  classifierId: number,
  key: { id: number } | { name: string },
): Promise<Version | undefined> {
  const row = await session.version.findFirst({ where: { classifierId, ...key } });
  return row ? toVersion(row) : undefined;
}

// These need the classifier's lock.

/** The next settle fits its models. */
export async function insertVersion(session: Session, classifierId: number, draft: VersionDraft): Promise<Version> {
  const { name, note, revision, documentCount, savedAt, promoted, settings, dictionary, categories } = draft;
  const row = await session.version.create({
    data: {
      ...{ classifierId, name, note, revision, documentCount, savedAt, promoted },
      settings: { ...settings },
      words: [...dictionary.words],
      stopWords: [...dictionary.stopWords],
      categories: toJson(categories),
    },
  });
  await raiseGeneration(session, classifierId);
  return toVersion(row);
}

/** Null promotes none. */
export async function markPromoted(session: Session, classifierId: number, id: number | null): Promise<void> {
  await session.version.updateMany({ where: { classifierId, promoted: true }, data: { promoted: false } });
  if (id !== null) await session.version.updateMany({ where: { classifierId, id }, data: { promoted: true } });
  await raiseGeneration(session, classifierId);
}

export async function removeVersion(session: Session, classifierId: number, id: number): Promise<void> {
  await session.version.deleteMany({ where: { classifierId, id } });
  await raiseGeneration(session, classifierId);
}

/** Saves a refitted version's counts and clears `erasedRevision`, unless another forget has raised that meanwhile. */
export async function markRefitted(
  session: Session,
  { id, erasedRevision }: Version,
  { categories, documentCount }: Pick<Version, 'categories' | 'documentCount'>,
): Promise<void> {
  const data = { categories: toJson(categories), documentCount, refits: { increment: 1 } };
  await session.version.updateMany({ where: { id }, data });
  await session.version.updateMany({ where: { id, erasedRevision }, data: { erasedRevision: null } });
}
