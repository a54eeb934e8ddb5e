import { Argument, type Command } from 'commander';
import { count, lazy, METHODS, number, oneOf, spell, stored } from './options.ts';

const TUNABLES = ['THETA', 'ALPHA', 'CF_THRESHOLD', 'FEATURE_LIMIT', 'MIN_RELEVANCE'];
const VERSION_HELP = 'a saved version, or "present" (default: the promoted one, if any)';

function addVersionCommands(version: Command): void {
  const load = (): Promise<typeof import('../commands/versions.ts')> => import('../commands/versions.ts');
  stored(version, 'save <classifier> <name>', 'pin the present under a name')
    .option('--note <text>', 'what to remember it by')
    .action(lazy(load, 'save'));
  stored(version, 'list <classifier>', 'list its versions, newest first').action(lazy(load, 'list'));
  stored(version, 'promote <classifier> <name>', 'give callers this version, or "present"').action(
    lazy(load, 'promote'),
  );
  stored(version, 'revert <classifier> <name>', 'return the training documents and settings to a version').action(
    lazy(load, 'revert'),
  );
  stored(
    version,
    'compare <classifier> <from> [to]',
    'score two versions, or one and the present, on held-out documents',
  )
    .option('--first <number>', 'differing answers to list', count, 20)
    .action(lazy(load, 'compare'));
  stored(version, 'delete <classifier> <name>', 'delete a version').action(lazy(load, 'remove'));
}

/** The commands that show, score and set up models. */
export function addModelCommands(program: Command): void {
  stored(program, 'tree <classifier>', 'print the decision tree')
    .option('--format <name>', 'rules, dot, mermaid', oneOf(['RULES', 'DOT', 'MERMAID']), 'RULES')
    .option('--max-depth <number>', 'levels to show', count)
    .action(lazy(() => import('../commands/tree.ts'), 'tree'));

  stored(program, 'evaluate <classifier>', 'score the methods on held-out documents or by cross-validation')
    .option(
      '--method <names>',
      `of ${spell(METHODS)}; the first is shown in detail (default: all)`,
      (typed, earlier: string[] = []) => [...earlier, ...typed.split(',').map(oneOf(METHODS))],
    )
    .option('--folds <number>', 'cross-validate, even if documents are held out', count)
    .option('--version <name>', VERSION_HELP)
    .action(lazy(() => import('../commands/evaluate.ts'), 'evaluate'));

  stored(program, 'tune <classifier>', 'try the values of one setting')
    .addArgument(new Argument('<setting>', spell(TUNABLES)).argParser(oneOf(TUNABLES)))
    .option('--values <numbers>', 'values to try, with commas between', (typed) => typed.split(',').map(number))
    .option('--recall <share>', 'for min-relevance: how much of what is on topic to keep (default: 0.95)', number)
    .option('--apply', 'keep the best value')
    .action(lazy(() => import('../commands/evaluate.ts'), 'tune'));

  stored(
    program,
    'configure <classifier> [setting=value...]',
    "show or change a classifier's settings; null restores a default",
  ).action(lazy(() => import('../commands/configure.ts'), 'configure'));

  stored(program, 'export-model <classifier>', 'write a model to one file, to classify without a server')
    .requiredOption('--output <file>', 'where to write it')
    .option('--version <name>', VERSION_HELP)
    .option('--method <name>', `${spell(METHODS)} (default: the classifier's)`, oneOf(METHODS))
    .action(lazy(() => import('../commands/export-model.ts'), 'exportModel'));

  addVersionCommands(program.command('version').description('save, compare and promote named versions'));
}
