import type { ImportReport, Tally } from '../../ingest/import-report.ts';
import { type ImportHost, importPath, type PathImport } from '../../ingest/upload/import-path.ts';
import { unlessMissing } from '../registry.ts';
import type { Services } from '../services.ts';
import { configureClassifier, createClassifier } from './classifiers.ts';
import { fromIngested } from './incoming.ts';
import { learn, store } from './learning.ts';

/** A tally has no use for a batch's keys. */
const tallyOf = ({ id, added, updated, unchanged, relabelled, withdrawn, newCategories }: Tally): Tally => ({
  id,
  added,
  updated,
  unchanged,
  relabelled,
  withdrawn,
  newCategories,
});

/** A classifier as somewhere to import into. `beforeAdministering` may refuse, by throwing, to create or configure it. */
export function importHost(services: Services, name: string, beforeAdministering?: () => void): ImportHost {
  const { registry, extractor } = services;
  return {
    async describe() {
      const classifier = await unlessMissing(registry.get(name, 'stored', ['classifier']));
      if (!classifier) return undefined;
      const { settings, documentCount, categories } = classifier;
      return { multiLabel: settings.multiLabel, documentCount, categories: categories.all.map((own) => own.name) };
    },
    async create() {
      beforeAdministering?.();
      await createClassifier(services, name, {});
    },
    async allowSeveralLabels() {
      beforeAdministering?.();
      await configureClassifier(services, await registry.get(name, 'stored'), { multiLabel: true });
    },
    learn: async ({ documents, ...options }) =>
      tallyOf(await learn(services, name, documents.map(fromIngested), options)),
    store: async ({ documents, change, dryRun }) =>
      tallyOf(await store(services, name, documents.map(fromIngested), { change, dryRun })),
    extractArticle: (html) => extractor.extract(html),
  };
}

/** Imports a small file of the server's own, on this thread. */
export const importFile = (
  services: Services,
  { classifier, ...request }: PathImport & { classifier: string },
): Promise<ImportReport> => importPath(request, services.config, importHost(services, classifier));
