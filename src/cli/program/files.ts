import { type Command, Option } from 'commander';
import { lazy, local, METHODS, number, oneOf, spell, stored } from './options.ts';

const reading = (command: Command): Command =>
  command
    .optionsGroup('Reading files:')
    .option('--text-column <name>', 'column with the text, by header or number')
    .option('--title-column <name>', 'column with the title')
    .option('--label-column <name>', 'column with the label')
    .option('--key-column <name>', 'column with a unique key')
    .option('--date-column <name>', 'column with the publication date, or none')
    .option('--url-column <name>', 'column with the address')
    .option('--sheet <name>', 'sheet of a workbook, by name or number')
    .option('--encoding <name>', 'such as utf-8, gb18030 or big5 (default: detected)');

/** The commands that read or write files of documents. */
export function addFileCommands(program: Command): void {
  reading(
    stored(program, 'import <classifier> <path...>', 'learn from files or folders, creating the classifier if need be')
      .addOption(new Option('--held-out', 'keep them for evaluation only').conflicts(['unlabelled', 'offTopic']))
      .addOption(new Option('--unlabelled', 'classify and store them without labels').conflicts('offTopic'))
      .option('--off-topic', 'learn them as examples of what to turn away')
      .option('--label-separator <text>', 'read labels as paths in a hierarchy, such as 灾害-地震')
      .option('--dry-run', 'show what would be read, and store nothing'),
  ).action(lazy(() => import('../commands/import.ts'), 'importFiles'));

  reading(
    stored(program, 'classify <classifier> [text]', 'classify a text, standard input, or every row of a file')
      .option('--file <path>', 'a file or folder to classify')
      .option('--output <path>', 'write the table back with the answers, as .csv, .tsv, .jsonl or .xlsx')
      .option('--method <name>', `${spell(METHODS)} (default: the classifier's setting)`, oneOf(METHODS))
      .option('--min-confidence <number>', "the reject threshold (default: the classifier's)", number),
  ).action(lazy(() => import('../commands/classify.ts'), 'classify'));

  stored(program, 'export <classifier>', 'print every document, in a form that imports again')
    .addOption(new Option('--format <name>', 'how to write them').choices(['jsonl', 'csv']).default('jsonl'))
    .addOption(new Option('--csv', 'the same as --format csv').implies({ format: 'csv' }))
    .action(lazy(() => import('../commands/export.ts'), 'exportDocuments'));

  local(program, 'extract <file...>', "print saved pages' articles").action(
    lazy(() => import('../commands/extract.ts'), 'extract'),
  );
}
