import { Argument, type Command } from 'commander';
import { count, lazy, METHODS, number, oneOf, spell, stored } from './options.ts';

const TUNABLES = ['THETA', 'ALPHA', 'CF_THRESHOLD', 'FEATURE_LIMIT'];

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
    .action(lazy(() => import('../commands/evaluate.ts'), 'evaluate'));

  stored(program, 'tune <classifier>', 'show accuracy against one setting')
    .addArgument(new Argument('<setting>', spell(TUNABLES)).argParser(oneOf(TUNABLES)))
    .option('--values <numbers>', 'values to try, with commas between', (typed) => typed.split(',').map(number))
    .option('--apply', 'keep the best value')
    .action(lazy(() => import('../commands/evaluate.ts'), 'tune'));

  stored(
    program,
    'configure <classifier> [setting=value...]',
    "show or change a classifier's settings; null restores a default",
  ).action(lazy(() => import('../commands/configure.ts'), 'configure'));
}
