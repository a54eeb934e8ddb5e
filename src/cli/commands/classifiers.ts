import { UserError } from '../../engine/errors.ts';
import { type StoreOptions, withClient } from '../connect.ts';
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

export async function remove(name: string, options: StoreOptions & { yes?: boolean }): Promise<void> {
  await withClient(
    options,
    async (client) => {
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
    },
    { writes: options.yes },
  );
  if (options.json) printJson({ deleted: name });
  else console.log(`"${name}" deleted.`);
}
