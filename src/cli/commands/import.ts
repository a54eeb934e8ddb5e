import { UserError } from '../../engine/errors.ts';
import type { ImportReport } from '../../ingest/import-report.ts';
import type { ImportTarget } from '../../ingest/import-target.ts';
import { type ImportMode, importDocuments } from '../../ingest/importer.ts';
import type { LabelOptions } from '../../ingest/label-plan.ts';
import type { Client, ServerLimits } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { fewLabelsHint } from '../few-labels.ts';
import { configuredLimits, describeRemark, type FileOptions, readPaths } from '../files.ts';
import { describeList, readCategoryList } from '../import-categories.ts';
import { printPreview, printSummary, undoCommand } from '../import-summary.ts';
import { targetOf } from '../import-target.ts';
import { settle } from '../jobs.ts';
import { plain, printJson, withProgress } from '../output.ts';
import { checkPaths, isDataFile } from '../paths.ts';
import { defineCategories } from './category.ts';

interface ImportOptions extends StoreOptions, FileOptions, LabelOptions {
  categories?: string;
  heldOut?: boolean;
  unlabelled?: boolean;
  offTopic?: boolean;
  dryRun?: boolean;
}

/** About how much of an import's time goes to reading its files. */
const READING_SHARE = 0.1;

function modeOf({ heldOut, unlabelled, offTopic }: ImportOptions): ImportMode {
  if (offTopic) return heldOut ? 'held-out-off-topic' : 'off-topic';
  if (heldOut) return 'held-out';
  return unlabelled ? 'unlabelled' : 'labelled';
}

function readInto(
  paths: string[],
  options: ImportOptions,
  limits: ServerLimits,
  target?: ImportTarget,
  onChange?: (change: string | null) => void,
): Promise<ImportReport> {
  return withProgress(options.dryRun ? 'Reading' : 'Importing', (bar) =>
    importDocuments({
      ...options,
      limits,
      target,
      mode: modeOf(options),
      read: (labels) => readPaths(paths, { ...options, labels }, limits, (share) => bar.update(READING_SHARE * share)),
      onRemark: (remark) => bar.say(describeRemark(remark)),
      onStored(share, { change }) {
        bar.update(READING_SHARE + (1 - READING_SHARE) * share);
        onChange?.(change);
      },
    }),
  );
}

async function runDry(name: string, paths: string[], options: ImportOptions): Promise<ImportReport> {
  let isConsulting = false;
  try {
    return await withClient(options, async (client) => {
      const limits = await client.limits();
      isConsulting = true;
      return readInto(paths, options, limits, targetOf(client, name));
    });
  } catch (error) {
    if (isConsulting || !(error instanceof UserError) || error.code === 'BAD_USER_INPUT') throw error;
    // With no store yet, the import would begin from nothing too.
    if (error.code !== 'NOT_FOUND') console.error(plain(`${error.message} Counting as if "${name}" were empty.`));
    return readInto(paths, options, await configuredLimits());
  }
}

async function runOn(client: Client, name: string, paths: string[], options: ImportOptions): Promise<ImportReport> {
  let change: string | null = null;
  const advice = (): string =>
    `Run the command again to finish, or take it back with ${change ? undoCommand(name, change) : '"fenlei history" and "fenlei undo"'}`;
  function interrupt(): void {
    console.error('\nInterrupted. What was already sent, up to two batches, may still be stored.');
    console.error(advice());
    process.exit(130);
  }
  process.prependOnceListener('SIGINT', interrupt);
  const report = await readInto(paths, options, await client.limits(), targetOf(client, name), (id) => {
    change = id;
  }).catch((error) => {
    if (change) console.error(`Part of the import was stored. ${advice()}`);
    throw error;
  });
  process.off('SIGINT', interrupt);
  if (report.documents > 0 || options.categories) await settle(client, name);
  return report;
}

export async function importFiles(name: string, paths: string[], options: ImportOptions): Promise<void> {
  if (isDataFile(name))
    throw new UserError(
      'BAD_USER_INPUT',
      `"${name}" is a file. Name the classifier first: fenlei import CLASSIFIER PATH...`,
    );
  if (paths.length === 0 && !options.categories)
    throw new UserError('BAD_USER_INPUT', 'Name a file or folder to import: fenlei import CLASSIFIER PATH...');
  checkPaths(paths);
  const categories = options.categories ? await readCategoryList(options.categories) : undefined;
  let hint: string | undefined;
  async function run(client: Client): Promise<ImportReport> {
    if (categories) await defineCategories(client, name, categories);
    const imported = await runOn(client, name, paths, options);
    if (imported.documents > 0 || categories) hint = await fewLabelsHint(client, name);
    return imported;
  }
  const report = await (options.dryRun ? runDry(name, paths, options) : withClient(options, run, { mayCreate: true }));

  if (report.problemCount > 0 || (report.documents === 0 && paths.length > 0)) process.exitCode = 1;
  if (options.json) return printJson({ ...report, categories });
  if (categories) console.log(describeList(categories));
  if (options.dryRun && report.documents > 0) printPreview(report);
  if (paths.length > 0) printSummary(name, report, options);
  if (hint) console.log(hint);
}
