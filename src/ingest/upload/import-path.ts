import { type Config, checkLimit, limitsOf } from '../../config.ts';
import type { ColumnOptions } from '../files/events.ts';
import { type ReadOptions, readDocuments } from '../files/read-documents.ts';
import type { ImportReport } from '../import-report.ts';
import type { ImportTarget } from '../import-target.ts';
import { type ImportMode, importDocuments } from '../importer.ts';
import type { LabelOptions } from '../label-plan.ts';

/** A file on the server's own disk, and how to import it. */
export interface PathImport extends ColumnOptions, LabelOptions, Pick<ReadOptions, 'name' | 'encoding' | 'sheet'> {
  path: string;
  mode: ImportMode;
  dryRun?: boolean;
}

/** What an import needs of the server. */
export type ImportHost = ImportTarget & Pick<ReadOptions, 'extractArticle'>;

/** Imports a file within the configured limits, by the same code as `fenlei import`. */
export function importPath(request: PathImport, config: Config, host: ImportHost): Promise<ImportReport> {
  return importDocuments({
    ...request,
    limits: limitsOf(config),
    target: host,
    read: (labels) =>
      readDocuments(request.path, {
        ...request,
        labels,
        timeZone: config.timeZone,
        maxCharacters: config.maxDocumentCharacters,
        checkExpanded: (bytes) => checkLimit(config, 'maxExpandedBytes', bytes, 'Bytes once it is expanded'),
        extractArticle: host.extractArticle,
      }),
  });
}
