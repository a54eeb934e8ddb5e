import { type Command, Option } from 'commander';
import { filtering, lazy, local, METHODS, number, oneOf, repeated, spell, stored } from './options.ts';

const ROLES = ['TRAINING', 'HELD_OUT', 'UNLABELLED'];

const reading = (command: Command): Command =>
  command
    .optionsGroup('Reading files:')
    .option('--text-column <name>', 'column with the text, by header or number')
    .option('--title-column <name>', 'column with the title')
    .option('--label-column <name>', 'column with the label, or several with commas between')
    .option('--key-column <name>', 'column with a unique key')
    .option('--date-column <name>', 'column with the publication date, or none')
    .option('--url-column <name>', 'column with the address')
    .option('--sheet <name>', 'sheet of a workbook, by name or number')
    .option('--encoding <name>', 'such as utf-8, gb18030 or big5 (default: detected)');

/** The commands that read or write files of documents. */
export function addFileCommands(program: Command): void {
  reading(
    stored(program, 'import <classifier> [path...]', 'learn from files or folders, creating the classifier if need be')
      .addOption(new Option('--held-out', 'keep them for evaluation only').conflicts('unlabelled'))
      .addOption(new Option('--unlabelled', 'store them without labels, classified if possible').conflicts('offTopic'))
      .option('--categories <file>', 'first create the categories of a list, or of a sheet that describes them')
      .option('--off-topic', 'learn them as examples of what to turn away')
      .option('--label-separator <text>', 'read labels as paths in a hierarchy, such as 灾害-地震')
      .option('--list-separator <text>', 'what divides several labels in a cell, or none (default: detected)')
      .option('--many-categories', 'go ahead although nearly every row makes a category')
      .option('--dry-run', 'show what the import would do, and store nothing'),
  )
    .option('--metadata-column <name>', 'column to keep in the metadata; repeatable', repeated)
    .action(lazy(() => import('../commands/import.ts'), 'importFiles'));

  reading(
    stored(program, 'classify [classifier] [text]', 'classify a text, standard input, or every row of a file')
      .addOption(
        new Option('--model <file>', 'ask a file from export-model, and name no classifier').conflicts([
          'url',
          'data',
          'method',
          'version',
        ]),
      )
      .option('--file <path>', 'a file or folder to classify')
      .option('--output <path>', 'write the table back with the answers, as .csv, .tsv, .jsonl or .xlsx')
      .option('--method <name>', `${spell(METHODS)} (default: the classifier's setting)`, oneOf(METHODS))
      .option('--evidence', "give each row's evidence words (default: only with --output)")
      .option('--no-evidence', 'leave them out, which is quicker')
      .option('--min-confidence <number>', "the reject threshold (default: the classifier's)", number)
      .option(
        '--min-relevance <number>',
        "the relevance below which a text is off topic (default: the classifier's)",
        number,
      )
      .option('--version <name>', 'a saved version, or "present" (default: the promoted one, if any)'),
  ).action(lazy(() => import('../commands/classify.ts'), 'classify'));

  filtering(stored(program, 'export <classifier>', 'print the documents, in a form that imports again'))
    .option('--category <name>', 'only documents labelled with this category or one below it')
    .option('--predicted <name>', 'only unlabelled documents predicted to be in this category')
    .option('--role <name>', `only documents of this role: ${spell(ROLES)}`, oneOf(ROLES))
    .option('--stored-from <date>', 'only documents stored from this date on')
    .option('--output <path>', 'write a .jsonl, .csv or .xlsx file')
    .addOption(
      new Option('--format <name>', "how to write them (default: by --output's name, or jsonl)").choices([
        'jsonl',
        'csv',
        'xlsx',
      ]),
    )
    .addOption(new Option('--csv', 'the same as --format csv').implies({ format: 'csv' }))
    .action(lazy(() => import('../commands/export.ts'), 'exportDocuments'));

  local(program, 'extract <file...>', "print saved pages' articles").action(
    lazy(() => import('../commands/extract.ts'), 'extract'),
  );
}
