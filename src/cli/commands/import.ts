import type { IngestedDocument } from '../../ingest/document.ts';
import type { ImportReport } from '../../ingest/import-report.ts';
import { type ImportMode, type ImportTarget, importDocuments, type Tally, tallyStored } from '../../ingest/importer.ts';
import type { Client, ServerLimits } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { checkPaths, describeRemark, type FileOptions, readPaths } from '../files.ts';
import { settle } from '../jobs.ts';
import { plain, plural, printJson, printTable, withProgress } from '../output.ts';

interface ImportOptions extends StoreOptions, FileOptions {
  heldOut?: boolean;
  unlabelled?: boolean;
  offTopic?: boolean;
  labelSeparator?: string;
  dryRun?: boolean;
}

function modeOf({ heldOut, unlabelled, offTopic }: ImportOptions): ImportMode {
  if (heldOut) return 'held-out';
  if (unlabelled) return 'unlabelled';
  return offTopic ? 'off-topic' : 'labelled';
}

export function targetOf(client: Client, name: string, labelSeparator?: string): ImportTarget {
  type Described = { classifier: { documentCount: number; settings: { multiLabel: boolean } } | null };
  return {
    async describe() {
      const { classifier } = await client.query<Described>(
        'query ($name: String!) { classifier(name: $name) { documentCount settings { multiLabel } } }',
        { name },
      );
      return classifier ? { ...classifier.settings, documentCount: classifier.documentCount } : undefined;
    },
    create: () => client.query('mutation ($name: String!) { createClassifier(name: $name) { id } }', { name }),
    allowSeveralLabels: () =>
      client.query(
        'mutation ($name: String!) { configureClassifier(name: $name, settings: {multiLabel: true}) { id } }',
        { name },
      ),
    async learn(documents) {
      const { learn } = await client.query<{ learn: Tally }>(
        `mutation ($name: String!, $documents: [DocumentInput!]!, $labelSeparator: String) {
          learn(classifier: $name, documents: $documents, labelSeparator: $labelSeparator) { added updated unchanged } }`,
        { name, documents, labelSeparator },
      );
      return learn;
    },
    async storeUnlabelled(documents) {
      const { classify } = await client.query<{ classify: { alreadyStored: boolean }[] }>(
        'mutation ($name: String!, $documents: [TextInput!]!) { classify(classifier: $name, documents: $documents, store: true) { alreadyStored } }',
        { name, documents: documents.map(({ heldOut: _, ...document }): IngestedDocument => document) },
      );
      return tallyStored(classify);
    },
  };
}

function printDryRun({ layouts, preview, labels }: ImportReport): void {
  for (const { file, format, encoding, roles } of layouts) {
    const columns = Object.entries(roles).map(([role, column]) => `${role} from "${column}"`);
    console.log(plain(`${file}: ${[format, encoding ?? [], columns].flat().join(', ')}`));
  }
  console.log();
  printTable(
    ['label', 'text'],
    preview.map(({ labels: own, title, text }) => [own?.join(', '), (title ?? text).slice(0, 40).toWellFormed()]),
  );
  console.log();
  if (labels.length > 0)
    printTable(
      ['label', 'documents'],
      labels.map(({ name, documents }) => [name, documents]),
    );
}

export async function importFiles(name: string, paths: string[], options: ImportOptions): Promise<void> {
  checkPaths(paths);
  const { labelSeparator, dryRun } = options;
  const run = (limits: Omit<ServerLimits, 'pageItems'>, target?: ImportTarget): Promise<ImportReport> =>
    withProgress(dryRun ? 'Reading' : 'Importing', (bar) =>
      importDocuments({
        ...limits,
        target,
        labelSeparator,
        mode: modeOf(options),
        read: (labels) => readPaths(paths, { ...options, labels }, limits, bar),
        onRemark: (remark) => bar.say(describeRemark(remark)),
      }),
    );

  async function runDry(): Promise<ImportReport> {
    const config = (await import('../../config.ts')).readConfig(process.env);
    const { timeZone, maxDocumentCharacters, maxRequestDocuments, maxRequestBytes } = config;
    return run({
      timeZone,
      documentCharacters: maxDocumentCharacters,
      requestDocuments: maxRequestDocuments,
      requestBytes: maxRequestBytes,
    });
  }
  async function runOn(client: Client): Promise<ImportReport> {
    const stored = await run(await client.limits(), targetOf(client, name, labelSeparator));
    if (stored.documents > 0) await settle(client, name);
    return stored;
  }
  const report = await (dryRun ? runDry() : withClient(options, runOn, { mayCreate: true }));

  const { documents, added, updated, unchanged, problemCount } = report;
  if (problemCount > 0 || documents === 0) process.exitCode = 1;
  if (options.json) return printJson(report);
  if (dryRun && documents > 0) printDryRun(report);
  const effect = dryRun ? 'would be imported' : `read: ${added} added, ${updated} updated, ${unchanged} unchanged`;
  console.log(
    `${plural(documents, 'document')} ${effect}.${problemCount > 0 ? ` Left out: ${plural(problemCount, 'row')}, listed above.` : ''}`,
  );
}
