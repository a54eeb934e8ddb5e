import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { listClassifiers, readDictionary } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { scanDocuments } from '../../store/documents.ts';
import type { Services } from '../services.ts';
import { type ArchiveCounts, type BodyLine, FORMAT, VERSION } from './format.ts';

// Some readers of lines, Node's among them, also break at U+2028 and U+2029.
const line = (value: BodyLine): string =>
  `${JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;

async function* lines(session: Session, counts: ArchiveCounts): AsyncGenerator<string> {
  yield `${JSON.stringify({ format: FORMAT, version: VERSION })}\n`;
  for (const { id, name, settings, categories } of await listClassifiers(session)) {
    const nameOf = (category: number): string => categories.get(category)?.name as string;
    const { words, stopWords } = await readDictionary(session, id);
    counts.classifiers++;
    yield line({
      type: 'classifier',
      name,
      settings: { ...settings },
      words: [...words],
      stopWords: [...stopWords],
      categories: categories.all.map((category) => ({
        name: category.name,
        parent: category.parentId === null ? null : nameOf(category.parentId),
      })),
    });
    for await (const page of scanDocuments(session, id)) {
      counts.documents += page.length;
      for (const { id: _id, revision: _revision, hash: _hash, categories: labels, metadata, ...fields } of page) {
        yield line({
          type: 'document',
          ...fields,
          labels: labels.map(nameOf).sort(),
          metadata: metadata && JSON.parse(metadata),
        });
      }
    }
  }
  yield line({ type: 'end', ...counts });
}

/** Writes everything that users have put in, as of one moment. Statistics and models follow from it. */
export async function writeBackup({ database }: Services, path: string): Promise<ArchiveCounts> {
  const counts = { classifiers: 0, documents: 0 };
  await database.snapshot((session) =>
    pipeline(lines(session, counts), createGzip({ level: 3 }), createWriteStream(path, { mode: 0o600 })),
  );
  return counts;
}
