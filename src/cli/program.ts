import { readFileSync } from 'node:fs';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { packagePath } from '../package-root.ts';

const METHODS = ['LINEAR', 'WEIGHTED_BAYES', 'BAYES', 'TREE'];
const RANKINGS = ['LOG_ODDS', 'ASSOCIATION', 'COMBINED_FREQUENCY', 'CHI_SQUARE', 'INFORMATION_GAIN'];
const TUNABLES = ['THETA', 'ALPHA', 'CF_THRESHOLD', 'FEATURE_LIMIT'];

const spell = (values: readonly string[]): string => values.join(', ').toLowerCase().replaceAll('_', '-');

/** Takes an enum's value in any case, with hyphens, or as the setting is spelt. */
const oneOf =
  (values: readonly string[]) =>
  (typed: string): string => {
    const bare = (text: string): string => text.replace(/[-_]/g, '').toUpperCase();
    const value = values.find((own) => bare(own) === bare(typed));
    if (!value) throw new InvalidArgumentError(`Choose from ${spell(values)}.`);
    return value;
  };

function number(typed: string): number {
  if (typed.trim() === '' || !Number.isFinite(Number(typed))) throw new InvalidArgumentError('Expected a number.');
  return Number(typed);
}

function count(typed: string): number {
  if (!/^\d{1,9}$/.test(typed)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(typed);
}

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Loads a command's code only when it runs, which keeps the others and --help quick. */
const lazy =
  <Name extends string>(load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => Promise<void>>>, name: Name) =>
  async (...args: unknown[]): Promise<void> =>
    (await load())[name](...(args as never[]));

const listening = (command: Command, port: string): Command =>
  command
    .option('--port <number>', `port to listen on (default: ${port})`)
    .option('--host <address>', 'address to listen on (default: 127.0.0.1)');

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

const filtering = (command: Command): Command =>
  command
    .option('--from <date>', 'only documents published from this date on')
    .option('--to <date>', 'only documents published before this date')
    .option('--source <name>', 'only documents from this source, such as a file name')
    .option('--site <host>', 'only documents from this site')
    .option('--search <words>', 'only documents with all these words');

export function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const program = new Command('fenlei')
    .description(description)
    .version(version)
    .showHelpAfterError('(add --help for usage)');
  const local = (usage: string, summary: string): Command =>
    program.command(usage).description(summary).option('--json', 'print JSON');
  const stored = (usage: string, summary: string): Command =>
    local(usage, summary)
      .addOption(new Option('--url <address>', 'use this server (default: $FENLEI_URL)').conflicts('data'))
      .option('--data <directory>', 'use this data directory, or the server that holds it (default: fenlei-data)')
      .option('--key <key>', "the server's API key (default: $FENLEI_KEY)");

  listening(local('serve', 'serve the API and the explorer'), '4000')
    .option('--data <directory>', 'where the embedded database lives (default: fenlei-data)')
    .option('--sample', 'offer a classifier of model-written reports to try')
    .option('--no-worker', 'leave jobs to "fenlei worker" processes')
    .action(lazy(() => import('./commands/serve.ts'), 'serve'));

  reading(
    stored('import <classifier> <path...>', 'learn from files or folders, creating the classifier if need be')
      .addOption(new Option('--held-out', 'keep them for evaluation only').conflicts(['unlabelled', 'offTopic']))
      .addOption(new Option('--unlabelled', 'classify and store them without labels').conflicts('offTopic'))
      .option('--off-topic', 'learn them as examples of what to turn away')
      .option('--label-separator <text>', 'read labels as paths in a hierarchy, such as 灾害-地震')
      .option('--dry-run', 'show what would be read, and store nothing'),
  ).action(lazy(() => import('./commands/import.ts'), 'importFiles'));

  reading(
    stored('classify <classifier> [text]', 'classify a text, standard input, or every row of a file')
      .option('--file <path>', 'a file or folder to classify')
      .option('--output <path>', 'write the table back with the answers, as .csv, .tsv, .jsonl or .xlsx')
      .option('--method <name>', spell(METHODS), oneOf(METHODS), 'LINEAR')
      .option('--min-confidence <number>', "the reject threshold (default: the classifier's)", number),
  ).action(lazy(() => import('./commands/classify.ts'), 'classify'));

  filtering(stored('keywords <classifier> [category]', 'show the words that mark each category'))
    .option('--by <ranking>', spell(RANKINGS), oneOf(RANKINGS), 'LOG_ODDS')
    .option('--first <number>', 'keywords for each category', count, 20)
    .option('--against <category>', 'compare with this category rather than all the others')
    .option('--against-from <date>', 'compare with the period from this date on')
    .option('--against-to <date>', 'compare with the period before this date')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .action(lazy(() => import('./commands/keywords.ts'), 'keywords'));

  stored('tree <classifier>', 'print the decision tree')
    .option('--format <name>', 'rules, dot, mermaid', oneOf(['RULES', 'DOT', 'MERMAID']), 'RULES')
    .option('--max-depth <number>', 'levels to show', count)
    .action(lazy(() => import('./commands/tree.ts'), 'tree'));

  stored('evaluate <classifier>', 'score the methods on held-out documents or by cross-validation')
    .option(
      '--method <names>',
      `of ${spell(METHODS)}; the first is shown in detail (default: all)`,
      (typed, earlier: string[] = []) => [...earlier, ...typed.split(',').map(oneOf(METHODS))],
    )
    .option('--folds <number>', 'cross-validate, even if documents are held out', count)
    .action(lazy(() => import('./commands/evaluate.ts'), 'evaluate'));

  stored('tune <classifier>', 'show accuracy against one setting')
    .addArgument(new Argument('<setting>', spell(TUNABLES)).argParser(oneOf(TUNABLES)))
    .option('--values <numbers>', 'values to try, with commas between', (typed) => typed.split(',').map(number))
    .option('--apply', 'keep the best value')
    .action(lazy(() => import('./commands/evaluate.ts'), 'tune'));

  stored('crawl <classifier> [url...]', 'fetch articles from pages, feeds, sitemaps or a search')
    .option('--label <name>', 'learn the articles with this label, rather than classify them', repeated)
    .option('--depth <number>', 'links to follow from a seed (default: 2)', count)
    .option('--max-pages <number>', 'pages to fetch (default: 500)', count)
    .option('--site <host>', 'another site that may be followed; repeatable', repeated)
    .option('--search <template>', 'a search address with {query} in it')
    .option('--query <words>', 'what to search for; repeatable', repeated)
    .option('--expansion-rounds <number>', 'further searches for the keywords found (default: 1)', count)
    .action(lazy(() => import('./commands/crawl.ts'), 'crawl'));

  local('extract <file...>', "print saved pages' articles").action(
    lazy(() => import('./commands/extract.ts'), 'extract'),
  );

  stored('list', 'list the classifiers').action(lazy(() => import('./commands/classifiers.ts'), 'list'));

  filtering(
    stored('forget <classifier> [key...]', 'delete documents, by key or filter, and all that was learned from them'),
  ).action(lazy(() => import('./commands/classifiers.ts'), 'forget'));

  stored(
    'configure <classifier> [setting=value...]',
    "show or change a classifier's settings; null restores a default",
  ).action(lazy(() => import('./commands/classifiers.ts'), 'configure'));

  stored('delete <classifier>', 'delete a classifier with all its documents')
    .option('--yes', 'confirm')
    .action(lazy(() => import('./commands/classifiers.ts'), 'remove'));

  stored('export <classifier>', 'print every document, in a form that imports again')
    .addOption(new Option('--format <name>', 'how to write them').choices(['jsonl', 'csv']).default('jsonl'))
    .addOption(new Option('--csv', 'the same as --format csv').implies({ format: 'csv' }))
    .action(lazy(() => import('./commands/export.ts'), 'exportDocuments'));

  stored('backup <file>', 'write a consistent copy of every classifier').action(
    lazy(() => import('./commands/archive.ts'), 'backup'),
  );
  stored('restore <file>', "add a backup's classifiers to the store").action(
    lazy(() => import('./commands/archive.ts'), 'restore'),
  );
  stored('check [classifier]', 'recount the statistics and report any difference').action(
    lazy(() => import('./commands/archive.ts'), 'check'),
  );
  listening(local('worker', 'run jobs for the servers on DATABASE_URL'), 'any free one').action(
    lazy(() => import('./commands/serve.ts'), 'worker'),
  );
  return program;
}
