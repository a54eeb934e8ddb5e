import { UserError } from '../../engine/errors.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { type FilterOptions, filterOf } from '../filter.ts';
import { settle } from '../jobs.ts';
import { plural, printJson, printTable } from '../output.ts';

interface Listed {
  name: string;
  documentCount: number;
  termCount: number;
  revision: number;
  settledRevision: number;
  categories: { name: string; documentCount: number }[];
}

export async function list(options: StoreOptions): Promise<void> {
  const { classifiers } = await withClient(options, (client) =>
    client.query<{ classifiers: Listed[] }>(
      '{ classifiers { name documentCount termCount revision settledRevision categories { name documentCount } } }',
    ),
  );
  if (options.json) return printJson(classifiers);
  printTable(
    ['classifier', 'documents', 'categories', 'terms', 'settled'],
    classifiers.map((own) => [
      own.name,
      own.documentCount,
      own.categories.length,
      own.termCount,
      own.revision === own.settledRevision ? 'yes' : 'no',
    ]),
  );
}

export async function forget(name: string, keys: string[], options: StoreOptions & FilterOptions): Promise<void> {
  const change = await withClient(options, async (client) => {
    const { forget: result } = await client.query<{ forget: { removed: number } }>(
      'mutation ($name: String!, $keys: [ID!], $filter: DocumentFilter) { forget(classifier: $name, keys: $keys, filter: $filter) { revision removed } }',
      { name, keys: keys.length > 0 ? keys : undefined, filter: filterOf(options) },
    );
    await settle(client, name);
    return result;
  });
  if (options.json) printJson(change);
  else
    console.log(
      `${plural(change.removed, 'document')} forgotten.${change.removed === 0 && options.source ? " A source is a file's name without its folder." : ''}`,
    );
}

function parseAssignment(assignment: string): [string, unknown] {
  const [, setting, value] = /^(\w+)=(true|false|null|-?\d+(?:\.\d+)?)$/.exec(assignment) ?? [];
  if (Object.hasOwn(DEFAULT_SETTINGS, setting)) return [setting, JSON.parse(value)];
  const known = Object.keys(DEFAULT_SETTINGS).join(', ');
  throw new UserError(
    'BAD_USER_INPUT',
    `Write "${assignment}" like minConfidence=0.8 or multiLabel=true. The settings are ${known}.`,
  );
}

export async function configure(name: string, assignments: string[], options: StoreOptions): Promise<void> {
  const changes = Object.fromEntries(assignments.map(parseAssignment));
  const { settings } = await withClient(options, async (client) => {
    if (assignments.length > 0) {
      await client.query(
        'mutation ($name: String!, $changes: SettingsInput!) { configureClassifier(name: $name, settings: $changes) { id } }',
        { name, changes },
      );
      await settle(client, name);
    }
    return client.classifier<{ settings: object }>(name, `settings { ${Object.keys(DEFAULT_SETTINGS).join(' ')} }`);
  });
  if (options.json) printJson(settings);
  else
    printTable(
      ['setting', 'value'],
      Object.entries(settings).map(([setting, value]) => [setting, String(value)]),
    );
}

export async function remove(name: string, options: StoreOptions & { yes?: boolean }): Promise<void> {
  await withClient(options, async (client) => {
    const { documents } = await client.classifier<{ documents: { totalCount: number } }>(
      name,
      'documents(first: 0) { totalCount }',
    );
    if (!options.yes)
      throw new UserError(
        'BAD_USER_INPUT',
        `This would delete "${name}" and its ${plural(documents.totalCount, 'document')} for good. Add --yes to go on.`,
      );
    await client.query('mutation ($name: String!) { deleteClassifier(name: $name) }', { name });
  });
  if (options.json) printJson({ deleted: name });
  else console.log(`"${name}" deleted.`);
}
