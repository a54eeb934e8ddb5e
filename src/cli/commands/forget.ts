import { type StoreOptions, withClient } from '../connect.ts';
import { type FilterOptions, filterOf } from '../filter.ts';
import { settle } from '../jobs.ts';
import { plural, printJson } from '../output.ts';

export async function forget(name: string, keys: string[], options: StoreOptions & FilterOptions): Promise<void> {
  const change = await withClient(
    options,
    async (client) => {
      const { forget: result } = await client.query<{ forget: { removed: number } }>(
        'mutation ($name: String!, $keys: [ID!], $filter: DocumentFilter) { forget(classifier: $name, keys: $keys, filter: $filter) { revision removed } }',
        { name, keys: keys.length > 0 ? keys : undefined, filter: filterOf(options) },
      );
      await settle(client, name);
      return result;
    },
    { writes: true },
  );
  if (options.json) printJson(change);
  else
    console.log(
      `${plural(change.removed, 'document')} forgotten.${change.removed === 0 && options.source ? " A source is a file's name without its folder." : ''}`,
    );
}
