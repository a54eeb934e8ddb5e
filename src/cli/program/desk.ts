import type { Command } from 'commander';
import { count, filtering, lazy, oneOf, spell, stored } from './options.ts';

const INTERVALS = ['DAY', 'WEEK', 'MONTH'];

/** The commands that follow documents as they arrive. */
export function addDeskCommands(program: Command): void {
  filtering(stored(program, 'counts <classifier> <field>', 'count documents by a metadata field, such as a district'))
    .option('--first <number>', 'values to list', count, 50)
    .action(lazy(() => import('../commands/counts.ts'), 'counts'));

  filtering(stored(program, 'drift <classifier>', 'show agreement with editors, rejections and categories over time'))
    .option('--interval <period>', spell(INTERVALS), oneOf(INTERVALS), 'WEEK')
    .action(lazy(() => import('../commands/counts.ts'), 'drift'));
}
