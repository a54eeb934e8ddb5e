import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../engine/errors.ts';
import type { CheckResult } from '../../service/archive/check.ts';
import type { ArchiveCounts } from '../../service/archive/format.ts';
import type { RestoreOptions } from '../../service/archive/restore.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { settle } from '../jobs.ts';
import { plain, plural, printJson, printTable } from '../output.ts';
import { checkPaths } from '../paths.ts';
import { writeWhole } from '../write-whole.ts';

function report({ classifiers, documents }: ArchiveCounts, done: string, { json }: StoreOptions): void {
  if (json) printJson({ classifiers, documents });
  else console.log(`${plural(classifiers, 'classifier')} and ${plural(documents, 'document')} ${done}.`);
}

export async function backup(path: string, options: StoreOptions): Promise<void> {
  const counts = await withClient(options, async (client) => {
    const { body, headers } = await client.send('/backup');
    await writeWhole(path, (output) => pipeline(body, output), 0o600);
    return { classifiers: Number(headers['fenlei-classifiers']), documents: Number(headers['fenlei-documents']) };
  });
  report(counts, `backed up to ${path}`, options);
}

async function mentionPaused(client: Client, name: string): Promise<void> {
  const { watches, schedules } = await client.classifier<Record<string, unknown[]>>(
    name,
    'watches { id } schedules { id }',
  );
  if (watches.length > 0) console.error(plain(`The watches of "${name}" are paused. See "fenlei watch resume".`));
  if (schedules.length > 0)
    console.error(plain(`The schedules of "${name}" are paused. See "fenlei schedule resume".`));
}

export async function restore(path: string, options: StoreOptions & RestoreOptions): Promise<void> {
  const { only, as } = options;
  if (as && !only) throw new UserError('BAD_USER_INPUT', '--as names one classifier anew, and so needs --only.');
  checkPaths([path]);
  const query = new URLSearchParams({ ...(only && { only }), ...(as && { as }) });
  const counts = await withClient(
    options,
    async (client) => {
      const restored = await client.json<ArchiveCounts & { names: string[] }>(
        `/restore?${query}`,
        createReadStream(path),
      );
      for (const name of restored.names) {
        await settle(client, name);
        await mentionPaused(client, name);
      }
      return restored;
    },
    { mayCreate: true },
  );
  report(counts, 'restored', options);
}

export async function check(name: string | undefined, options: StoreOptions): Promise<void> {
  const query = name === undefined ? '' : `?${new URLSearchParams({ classifier: name })}`;
  const results = await withClient(options, (client) => client.json<CheckResult[]>(`/check${query}`));
  if (results.some(({ differences }) => differences.length > 0)) process.exitCode = 1;
  if (options.json) return printJson(results);
  if (results.length === 0) console.log('The store has no classifiers.');
  for (const { classifier, documents, differences } of results) {
    console.log(
      `${plain(classifier)}: the statistics ${differences.length === 0 ? 'equal' : 'differ from'} a recount of ${plural(documents, 'document')}.`,
    );
    if (differences.length > 0)
      printTable(
        ['what', 'stored', 'recounted'],
        differences.map(({ subject, stored, recounted }) => [subject, stored, recounted]),
      );
  }
}
