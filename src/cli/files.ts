import { statSync } from 'node:fs';
import { UserError } from '../engine/errors.ts';
import type { ColumnOptions } from '../ingest/files/events.ts';
import { type ReadEvent, type ReadOptions, readDocuments } from '../ingest/files/read-documents.ts';
import type { Extractor } from '../ingest/html/extractor.ts';
import type { Remark } from '../ingest/importer.ts';
import type { ServerLimits } from './client.ts';
import type { ProgressBar } from './output.ts';

export interface FileOptions extends ColumnOptions {
  encoding?: string;
  sheet?: string;
}

export async function openExtractor(): Promise<Extractor> {
  const [{ readConfig }, { Extractor }] = await Promise.all([
    import('../config.ts'),
    import('../ingest/html/extractor.ts'),
  ]);
  const { timeZone, extractTimeoutMs } = readConfig(process.env);
  return new Extractor({ timeZone, timeoutMs: extractTimeoutMs });
}

/** Before any work is done, so that a mistyped last path does not leave half an import. */
export function checkPaths(paths: readonly string[]): void {
  const missing = paths.find((path) => !statSync(path, { throwIfNoEntry: false }));
  if (missing !== undefined) throw new UserError('NOT_FOUND', `${missing}: There is no such file or folder.`);
}

export const describeRemark = (remark: Remark): string =>
  `${remark.file}${remark.line ? `:${remark.line}` : ''}: ${remark.message}`;

/** Reads local files within a server's limits, showing how far it is. */
export async function* readPaths(
  paths: readonly string[],
  options: FileOptions & Pick<ReadOptions, 'labels'>,
  { timeZone, documentCharacters }: Pick<ServerLimits, 'timeZone' | 'documentCharacters'>,
  bar: ProgressBar,
): AsyncGenerator<ReadEvent> {
  let extractor: Promise<Extractor> | undefined;
  try {
    for (const [place, path] of paths.entries()) {
      yield* readDocuments(path, {
        ...options,
        timeZone,
        maxCharacters: documentCharacters,
        async extractArticle(html) {
          extractor ??= openExtractor();
          return (await extractor).extract(html);
        },
        onProgress: (read, total) => bar.update((place + read / (total || 1)) / paths.length),
      });
    }
  } finally {
    await (await extractor)?.close();
  }
}
