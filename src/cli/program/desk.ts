import type { Command } from 'commander';
import { count, filtering, lazy, number, oneOf, repeated, spell, stored } from './options.ts';

const INTERVALS = ['DAY', 'WEEK', 'MONTH'];

function addWatchCommands(watch: Command): void {
  const commands = (): Promise<typeof import('../commands/watch.ts')> => import('../commands/watch.ts');
  stored(watch, 'create <classifier> <name>', 'deliver the documents that are accepted from now on')
    .option('--category <name>', 'only this category and those below it; repeatable', repeated)
    .option('--min-confidence <number>', 'only documents accepted with this confidence', number)
    .option('--every-document', 'not only the first of each story')
    .option('--webhook <address>', 'POST each delivery here')
    .option('--secret <whsec>', "the webhook's signing secret (default: a new one, shown once)")
    .action(lazy(commands, 'create'));
  stored(watch, 'list <classifier>', 'list its watches').action(lazy(commands, 'list'));
  stored(watch, 'deliveries <classifier> <name>', 'list what a watch has matched, newest first')
    .option('--first <number>', 'deliveries to list', count, 20)
    .option('--after <cursor>', 'list those after this one, oldest first')
    .action(lazy(commands, 'deliveries'));
  stored(watch, 'pause <classifier> <name>', 'keep its deliveries back').action(lazy(commands, 'pause'));
  stored(watch, 'resume <classifier> <name>', 'send what waits, as after a restore')
    .option('--webhook <address>', 'to this address from now on')
    .option('--secret <whsec>', "the webhook's signing secret, if it is new or was left out of a backup")
    .action(lazy(commands, 'resume'));
  stored(watch, 'delete <classifier> <name>', 'delete a watch and its deliveries').action(lazy(commands, 'remove'));
}

/** The commands that follow documents as they arrive. */
export function addDeskCommands(program: Command): void {
  addWatchCommands(program.command('watch').description('be alerted to documents of some categories'));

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
