import { limitsOf } from '../../config.ts';
import type { IngestedDocument } from '../../ingest/document.ts';
import { type ReadEvent, type ReadOptions, readDocuments } from '../../ingest/files/read-documents.ts';
import type { ImportReport } from '../../ingest/import-report.ts';
import { type ImportMode, type ImportTarget, importDocuments } from '../../ingest/importer.ts';
import { unlessMissing } from '../registry.ts';
import type { Services } from '../services.ts';
import { configureClassifier, createClassifier } from './classifiers.ts';
import { fromIngested } from './incoming.ts';
import { learn, store } from './learning.ts';

export interface FileImport extends Omit<ReadOptions, 'timeZone' | 'labels' | 'maxCharacters' | 'extractArticle'> {
  classifier: string;
  path: string;
  mode: ImportMode;
  labelSeparator?: string;
  dryRun?: boolean;
  /** Called before the classifier is created or configured, and may refuse by throwing. */
  beforeAdministering?: () => void;
}

function targetOf(
  services: Services,
  { classifier: name, labelSeparator, beforeAdministering }: FileImport,
): ImportTarget {
  const inputs = (documents: IngestedDocument[]): ReturnType<typeof fromIngested>[] => documents.map(fromIngested);
  return {
    async describe() {
      const classifier = await unlessMissing(services.registry.get(name, 'stored', ['classifier']));
      return classifier && { multiLabel: classifier.settings.multiLabel, documentCount: classifier.documentCount };
    },
    async create() {
      beforeAdministering?.();
      await createClassifier(services, name, {});
    },
    async allowSeveralLabels() {
      beforeAdministering?.();
      await configureClassifier(services, await services.registry.get(name, 'stored'), { multiLabel: true });
    },
    learn: (documents) => learn(services, name, inputs(documents), { labelSeparator }),
    storeUnlabelled: (documents) => store(services, name, inputs(documents)),
  };
}

/** Imports a file on the server's own disk, by the same code as `fenlei import`. */
export function importFile(services: Services, request: FileImport): Promise<ImportReport> {
  const { config, extractor } = services;
  const read = (labels: ReadOptions['labels']): AsyncIterable<ReadEvent> =>
    readDocuments(request.path, {
      ...request,
      labels,
      timeZone: config.timeZone,
      maxCharacters: config.maxDocumentCharacters,
      extractArticle: (html) => extractor.extract(html),
    });
  return importDocuments({
    read,
    mode: request.mode,
    labelSeparator: request.labelSeparator,
    ...limitsOf(config),
    target: request.dryRun ? undefined : targetOf(services, request),
  });
}
