import type { Command } from 'commander';
import { count, filtering, lazy, oneOf, spell, stored } from './options.ts';

const INTERVALS = ['DAY', 'WEEK', 'MONTH'];

/** The commands that follow documents as they arrive. */
export function addDeskCommands(program: Command): void {
  const schedule = program.command('schedule').description('list, pause, resume or delete the crawls that repeat');
  const schedules = (): Promise<typeof import('../commands/schedule.ts')> => import('../commands/schedule.ts');
  stored(schedule, 'list <classifier>', 'list them; "fenlei crawl --repeat" makes one').action(lazy(schedules, 'list'));
  stored(schedule, 'pause <classifier> <id>', 'start no more runs').action(lazy(schedules, 'pause'));
  stored(schedule, 'resume <classifier> <id>', 'start runs again, as after a restore')
    .option('--repeat <cron>', 'at these times from now on')
    .action(lazy(schedules, 'resume'));
  stored(schedule, 'delete <classifier> <id>', 'delete one, and keep its documents').action(lazy(schedules, 'remove'));

  filtering(stored(program, 'counts <classifier> <field>', 'count documents by a metadata field, such as a district'))
    .option('--first <number>', 'values to list', count, 50)
    .action(lazy(() => import('../commands/counts.ts'), 'counts'));

  filtering(stored(program, 'drift <classifier>', 'show agreement with editors, rejections and categories over time'))
    .option('--interval <period>', spell(INTERVALS), oneOf(INTERVALS), 'WEEK')
    .action(lazy(() => import('../commands/counts.ts'), 'drift'));
}
