import type { ImportReport } from '../ingest/import-report.ts';
import { plain, plural, printTable } from './output.ts';

const NAMED_CATEGORIES = 8;
const ROLE_NAMES = { training: 'training', offTopic: 'off topic', heldOut: 'held out', unlabelled: 'unlabelled' };

export const shellWord = (word: string): string =>
  /^[\p{L}\p{N}_.:/=][\p{L}\p{N}_.:/=-]*$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

export const undoCommand = (classifier: string, change: string): string =>
  plain(`fenlei undo ${shellWord(classifier)} ${shellWord(change)}`);

export function printPreview({ layouts, preview, labels }: ImportReport): void {
  for (const { file, format, encoding, roles, labelColumns } of layouts) {
    const parts = { ...roles, ...(labelColumns && { labels: labelColumns.names.join('", "') }) };
    const columns = Object.entries(parts).map(([role, column]) => `${role} from "${column}"`);
    console.log(plain(`${file}: ${[format, encoding ?? [], columns].flat().join(', ')}`));
  }
  console.log();
  printTable(
    ['label', 'text'],
    preview.map(({ labels: own, title, text }) => [own?.join(', '), (title ?? text).slice(0, 40).toWellFormed()]),
  );
  console.log();
  if (labels.length === 0) return;
  printTable(
    ['label', 'documents'],
    labels.map(({ name, documents }) => [name, documents]),
  );
  console.log();
}

export function printSummary(
  classifier: string,
  report: ImportReport,
  { dryRun, heldOut }: { dryRun?: boolean; heldOut?: boolean },
): void {
  const { documents, added, updated, unchanged, relabelled, withdrawn, newCategories, problemCount, change } = report;
  const effects = `${added} added, ${updated} updated, ${unchanged} unchanged.`;
  const leftOut = problemCount > 0 ? ` Left out: ${plural(problemCount, 'row')}, listed above.` : '';
  if (dryRun) console.log(`${plural(documents, 'document')} would be imported.${leftOut}`);
  else console.log(`${plural(documents, 'document')} read: ${effects}${leftOut}`);
  if (documents === 0) return;

  if (dryRun) console.log(`That would make ${effects}`);
  const roles = Object.entries(report.roles).filter(([, count]) => count > 0);
  console.log(
    `Roles: ${roles.map(([role, count]) => `${count} ${ROLE_NAMES[role as keyof typeof ROLE_NAMES]}`).join(', ')}.`,
  );
  if (relabelled > 0)
    console.log(`The labels of ${plural(relabelled, 'document')} ${dryRun ? 'would change' : 'changed'}.`);
  if (withdrawn > 0) {
    console.log(
      `${withdrawn} of them had been learned, and ${dryRun ? 'would be' : 'are now'} ${heldOut ? 'held out' : 'off topic'}.`,
    );
  }
  if (newCategories.length > 0) {
    const more = newCategories.length > NAMED_CATEGORIES ? ` and ${newCategories.length - NAMED_CATEGORIES} more` : '';
    const title = `${dryRun ? 'Categories that would be created' : 'New categories'}${heldOut ? ', with nothing to learn them from' : ''}`;
    console.log(plain(`${title}: ${newCategories.slice(0, NAMED_CATEGORIES).join(', ')}${more}.`));
  }
  if (change) console.log(`To take this import back: ${undoCommand(classifier, change)}`);
}
