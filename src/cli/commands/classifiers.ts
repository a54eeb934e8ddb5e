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
  else console.log(`${plural(change.removed, 'document')} forgotten.`);
}
