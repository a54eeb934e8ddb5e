import { UserError } from '../../engine/errors.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { settle } from '../jobs.ts';
import { printJson, printTable } from '../output.ts';

function parseAssignment(assignment: string): [string, unknown] {
  const [, setting, value] = /^(\w+)=(true|false|null|-?\d+(?:\.\d+)?)$/.exec(assignment) ?? [];
  if (Object.hasOwn(DEFAULT_SETTINGS, setting)) return [setting, JSON.parse(value)];
  const [, method] = /^method=(.+)$/.exec(assignment) ?? [];
  if (method) return ['method', method.toUpperCase().replaceAll('-', '_')];
  const [, encoder] = /^encoder=(.+)$/.exec(assignment) ?? [];
  if (encoder) return ['encoder', encoder];
  const known = Object.keys(DEFAULT_SETTINGS).join(', ');
  throw new UserError(
    'BAD_USER_INPUT',
    `Write "${assignment}" like minConfidence=0.8 or multiLabel=true. The settings are ${known}.`,
  );
}

export async function configure(name: string, assignments: string[], options: StoreOptions): Promise<void> {
  const changes = Object.fromEntries(assignments.map(parseAssignment));
  const { settings } = await withClient(
    options,
    async (client) => {
      if (assignments.length > 0) {
        await client.query(
          'mutation ($name: String!, $changes: SettingsInput!) { configureClassifier(name: $name, settings: $changes) { id } }',
          { name, changes },
        );
        await settle(client, name);
      }
      return client.classifier<{ settings: object }>(name, `settings { ${Object.keys(DEFAULT_SETTINGS).join(' ')} }`);
    },
    { writes: assignments.length > 0 },
  );
  if (options.json) printJson(settings);
  else
    printTable(
      ['setting', 'value'],
      Object.entries(settings).map(([setting, value]) => [setting, String(value)]),
    );
}
