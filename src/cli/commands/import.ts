import { UserError } from '../../engine/errors.ts';
import type { ImportReport } from '../../ingest/import-report.ts';
import { type ImportMode, type ImportTarget, importDocuments } from '../../ingest/importer.ts';
import type { Client, ServerLimits } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { describeRemark, type FileOptions, readPaths } from '../files.ts';
import { targetOf } from '../import-target.ts';
import { settle } from '../jobs.ts';
import { plain, plural, printJson, printTable, withProgress } from '../output.ts';
import { checkPaths, isDataFile } from '../paths.ts';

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

const NAMED_CATEGORIES = 8;

function printSummary(report: ImportReport, { dryRun, heldOut }: ImportOptions): void {
  const { documents, added, updated, unchanged, withdrawn, newCategories, problemCount } = report;
  const effect = dryRun ? 'would be imported' : `read: ${added} added, ${updated} updated, ${unchanged} unchanged`;
  const leftOut = problemCount > 0 ? ` Left out: ${plural(problemCount, 'row')}, listed above.` : '';
  console.log(`${plural(documents, 'document')} ${effect}.${leftOut}`);
  if (withdrawn > 0) {
    console.log(
      `${withdrawn} of them had been learned, and are now ${heldOut ? 'held out' : 'off topic'}. To undo that, import them again with their labels.`,
    );
  }
  if (newCategories.length === 0) return;
  const more = newCategories.length > NAMED_CATEGORIES ? ` and ${newCategories.length - NAMED_CATEGORIES} more` : '';
  const title = heldOut ? 'New categories, with nothing to learn them from' : 'New categories';
  console.log(plain(`${title}: ${newCategories.slice(0, NAMED_CATEGORIES).join(', ')}${more}.`));
}

function interrupt(): void {
  console.error('\nInterrupted. What was already sent, up to two batches, may still be stored.');
  console.error('Run the command again to finish, or undo it with "fenlei forget CLASSIFIER --source FILE_NAME".');
  process.exit(130);
}

function readInto(
  paths: string[],
  options: ImportOptions,
  limits: ServerLimits,
  target?: ImportTarget,
): Promise<ImportReport> {
  return withProgress(target ? 'Importing' : 'Reading', (bar) => {
    // Reading runs ahead of storing, so the bar moves as batches are stored.
    let readShare = 0;
    const onRead = (share: number): void => {
      readShare = share;
      if (!target) bar.update(share);
    };
    return importDocuments({
      ...limits,
      target,
      labelSeparator: options.labelSeparator,
      mode: modeOf(options),
      read: (labels) => readPaths(paths, { ...options, labels }, limits, onRead),
      onRemark: (remark) => bar.say(describeRemark(remark)),
      onStored: (share) => bar.update(share * readShare),
    });
  });
}

async function runDry(paths: string[], options: ImportOptions): Promise<ImportReport> {
  const { limitsOf, readConfig } = await import('../../config.ts');
  const config = readConfig(process.env);
  return readInto(paths, options, { ...limitsOf(config), timeZone: config.timeZone });
}

export async function importFiles(name: string, paths: string[], options: ImportOptions): Promise<void> {
  if (isDataFile(name))
    throw new UserError(
      'BAD_USER_INPUT',
      `"${name}" is a file. Name the classifier first: fenlei import CLASSIFIER PATH...`,
    );
  checkPaths(paths);
  async function runOn(client: Client): Promise<ImportReport> {
    process.once('SIGINT', interrupt);
    const stored = await readInto(
      paths,
      options,
      await client.limits(),
      targetOf(client, name, options.labelSeparator),
    );
    process.off('SIGINT', interrupt);
    if (stored.documents > 0) await settle(client, name);
    return stored;
  }
  const report = await (options.dryRun ? runDry(paths, options) : withClient(options, runOn, { mayCreate: true }));

  if (report.problemCount > 0 || report.documents === 0) process.exitCode = 1;
  if (options.json) return printJson(report);
  if (options.dryRun && report.documents > 0) printDryRun(report);
  printSummary(report, options);
}
