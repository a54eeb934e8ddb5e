import type { Command } from 'commander';
import { lazy, local, stored } from './options.ts';

const listening = (command: Command, port: string): Command =>
  command
    .option('--port <number>', `port to listen on (default: ${port})`)
    .option('--host <address>', 'address to listen on (default: 127.0.0.1)');

/** The commands that serve and look after a whole store. */
export function addStoreCommands(program: Command): void {
  listening(local(program, 'serve', 'serve the API and the explorer'), '4000')
    .option('--data <directory>', 'where the embedded database lives (default: fenlei-data)')
    .option('--sample', 'offer a classifier of model-written reports to try')
    .option('--no-worker', 'leave jobs to "fenlei worker" processes')
    .action(lazy(() => import('../commands/serve.ts'), 'serve'));

  listening(local(program, 'worker', 'run jobs for the servers on DATABASE_URL'), 'any free one').action(
    lazy(() => import('../commands/serve.ts'), 'worker'),
  );

  stored(program, 'list', 'list the classifiers').action(lazy(() => import('../commands/classifiers.ts'), 'list'));

  stored(program, 'delete <classifier>', 'delete a classifier with all its documents')
    .option('--yes', 'confirm')
    .action(lazy(() => import('../commands/classifiers.ts'), 'remove'));

  stored(program, 'backup <file>', 'write a consistent copy of every classifier').action(
    lazy(() => import('../commands/archive.ts'), 'backup'),
  );
  stored(program, 'restore <file>', "add a backup's classifiers to the store")
    .option('--only <classifier>', 'restore this one alone')
    .option('--as <name>', 'give it another name; needs --only')
    .action(lazy(() => import('../commands/archive.ts'), 'restore'));
  stored(program, 'check [classifier]', 'recount the statistics and report any difference').action(
    lazy(() => import('../commands/archive.ts'), 'check'),
  );
}
