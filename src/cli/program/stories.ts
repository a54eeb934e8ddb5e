import type { Command } from 'commander';
import { count, filtering, lazy, oneOf, repeated, spell, stored } from './options.ts';

const ORDERS = ['LATEST', 'LARGEST'];

const commands = (): Promise<typeof import('../commands/stories.ts')> => import('../commands/stories.ts');

const choosing = (command: Command): Command =>
  filtering(command)
    .option('--stored-from <date>', 'only documents that arrived from this date on')
    .option('--predicted <category>', 'only documents predicted to be in this category');

export function addStoryCommands(program: Command): void {
  choosing(stored(program, 'stories <classifier> [story]', 'list the events reported, or show or label one'))
    .option('--min-size <number>', 'only stories with this many documents', count, 1)
    .option('--order <order>', spell(ORDERS), oneOf(ORDERS), 'LATEST')
    .option('--first <number>', "stories, or a story's documents, to list", count, 20)
    .option('--label <category>', "label the story's unlabelled documents, making the category; repeatable", repeated)
    .option('--relabel', 'with --label, also replace the labels that some have')
    .action(lazy(commands, 'stories'));

  choosing(
    stored(
      program,
      'emerging <classifier>',
      'show the stories and terms that are growing; by default, in the last day',
    ),
  )
    .option('--rejected', 'only among the texts that were turned away')
    .option('--first <number>', 'stories and terms to list', count, 10)
    .action(lazy(commands, 'emerging'));
}
