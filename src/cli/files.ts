import type { ColumnOptions } from '../ingest/files/events.ts';
import { type ReadEvent, type ReadOptions, readDocuments } from '../ingest/files/read-documents.ts';
import type { Extractor } from '../ingest/html/extractor.ts';
import type { Remark } from '../ingest/import-report.ts';
import type { ServerLimits } from './client.ts';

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

/** The limits that a server started here would have. */
export async function configuredLimits(): Promise<ServerLimits> {
  const { limitsOf, readConfig } = await import('../config.ts');
  const config = readConfig(process.env);
  return { ...limitsOf(config), timeZone: config.timeZone };
}

export const describeRemark = (remark: Remark): string =>
  `${remark.file}${remark.line ? `:${remark.line}` : ''}: ${remark.message}`;

/** Reads local files within a server's limits, telling how far it is. */
export async function* readPaths(
  paths: readonly string[],
  options: FileOptions & Pick<ReadOptions, 'labels' | 'keepsRows'>,
  { timeZone, documentCharacters }: Pick<ServerLimits, 'timeZone' | 'documentCharacters'>,
  onRead: (share: number) => void,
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
        onProgress: (share) => onRead((place + share) / paths.length),
      });
    }
  } finally {
    await (await extractor)?.close();
  }
}
