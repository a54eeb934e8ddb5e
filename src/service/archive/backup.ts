import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { shapeOf, toRows } from '../../store/category-rows.ts';
import { type Classifier, listClassifiers, readDictionary } from '../../store/classifiers.ts';
import { findConfirmed } from '../../store/confirmations.ts';
import type { Database, Session } from '../../store/database.ts';
import type { DocumentState } from '../../store/document-rows.ts';
import { scanChanges } from '../../store/history/changes.ts';
import { scanPast, scanPresent } from '../../store/history/past-documents.ts';
import { listVersions, type Version } from '../../store/versions.ts';
import { deskLinesOf } from './desk.ts';
import { type ArchiveCounts, type BodyLine, FORMAT, VERSION } from './format.ts';

// Some readers of lines, Node's among them, also break at U+2028 and U+2029.
const line = (value: { type: BodyLine['type'] } & Record<string, unknown>): string =>
  `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;

/** The hash is left out, since it follows from the text. */
const fieldsOf = <State extends DocumentState>({
  hash: _,
  metadata,
  ...fields
}: State): Omit<State, 'hash' | 'metadata'> & { metadata: unknown } => ({
  ...fields,
  metadata: metadata && JSON.parse(metadata),
});

function versionLine(version: Version): string {
  const { name, note, revision, savedAt, promoted, settings, dictionary, documentCount } = version;
  const categories = toRows(version.categories);
  return line({
    type: 'version',
    name,
    note,
    revision,
    savedAt,
    promoted,
    settings,
    dictionary,
    documentCount,
    categories,
  });
}

async function* classifierLines(session: Session, classifier: Classifier): AsyncGenerator<string> {
  const { id, name, revision, nextDocumentId, nextStoryId, settings, categories } = classifier;
  const nameOf = (category: number | null): string | null => categories.get(category ?? -1)?.name ?? null;
  const { words, stopWords } = await readDictionary(session, id);
  const shapes = toRows(categories)
    .map(shapeOf)
    .map(({ parentId, ...shape }) => ({ ...shape, parent: nameOf(parentId) }));
  yield line({
    type: 'classifier',
    name,
    revision,
    nextDocumentId,
    nextStoryId,
    settings,
    words,
    stopWords,
    categories: shapes,
  });

  const confirmed = await findConfirmed(session, id);
  for await (const page of scanPresent(session, id)) {
    for (const { categories: labels, ...fields } of page.map(fieldsOf))
      yield line({
        type: 'document',
        ...fields,
        labels: labels.map(nameOf).sort(),
        confirmed: confirmed.has(fields.id) || undefined,
      });
  }
  for await (const page of scanPast(session, { classifierId: id }))
    for (const past of page) yield line({ type: 'past', ...fieldsOf(past) });
  for await (const page of scanChanges(session, id))
    for (const change of page) yield line({ type: 'change', ...change });
  for (const version of (await listVersions(session, id)).reverse()) yield versionLine(version);
  for await (const own of deskLinesOf(session, id)) yield line(own);
}

async function* lines(session: Session, counts: ArchiveCounts): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
  for (const classifier of await listClassifiers(session)) {
    counts.classifiers++;
    counts.documents += classifier.storedCount;
    yield* classifierLines(session, classifier);
  }
  yield line({ type: 'end', ...counts });
}

/** Writes everything that users have put in, as of one moment. Statistics and models follow from it. */
export async function writeBackup(database: Database, path: string, signal: AbortSignal): Promise<ArchiveCounts> {
  const counts = { classifiers: 0, documents: 0 };
  await database.snapshot((session) =>
    pipeline(lines(session, counts), createGzip({ level: 3 }), createWriteStream(path, { mode: 0o600 }), { signal }),
  );
  return counts;
}
