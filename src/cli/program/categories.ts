import { type Command, Option } from 'commander';
import { lazy, stored } from './options.ts';

const wordList = (typed: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...typed.split(/[,，、]/).flatMap((word) => word.trim() || []),
];

const EDITS = ['description', 'seedWords', 'parent', 'rename'];

/** The commands that set up categories and fit models to them. */
export function addCategoryCommands(program: Command): void {
  stored(program, 'category <classifier> [name]', 'list the categories, or create or change the one named')
    .option('--description <text>', 'what belongs in it; "" for none')
    .option('--seed-words <words>', 'words that point to it, with commas between; "" for none', wordList)
    .option('--parent <name>', 'the category above it; "" for none')
    .option('--rename <name>', 'give it another name')
    .addOption(new Option('--merge-into <name>', 'move its documents to another, and delete it').conflicts(EDITS))
    .addOption(new Option('--delete', 'delete one that has no documents').conflicts([...EDITS, 'mergeInto']))
    .action(lazy(() => import('../commands/category.ts'), 'category'));

  stored(program, 'train <classifier>', 'fit the models to every write so far, and wait for them').action(
    lazy(() => import('../commands/train.ts'), 'train'),
  );
}
