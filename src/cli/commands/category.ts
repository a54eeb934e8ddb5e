import { UserError } from '../../engine/errors.ts';
import type { CategoryInput } from '../../service/write/categories.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { targetOf } from '../import-target.ts';
import { settle } from '../jobs.ts';
import { printJson, printTable } from '../output.ts';

interface CategoryOptions extends StoreOptions {
  description?: string;
  seedWords?: string[];
  parent?: string;
  rename?: string;
  mergeInto?: string;
  delete?: boolean;
}

interface Listed {
  name: string;
  parent: { name: string } | null;
  documentCount: number;
  description: string | null;
  seedWords: string[];
}

/** Creates the classifier and the categories that are new, and sets what is given of the others. Returns the new names. */
export async function defineCategories(client: Client, name: string, categories: CategoryInput[]): Promise<string[]> {
  const target = targetOf(client, name);
  if (!(await target.describe())) await target.create();
  const { change } = await client.query<{ change: { newCategories: string[] } }>(
    `mutation ($name: String!, $categories: [CategoryInput!]!) {
      change: defineCategories(classifier: $name, categories: $categories) { newCategories } }`,
    { name, categories },
  );
  return change.newCategories;
}

async function edit(client: Client, name: string, category: string, options: CategoryOptions): Promise<void> {
  const { description, seedWords, parent, rename, mergeInto } = options;
  const mutate = (declared: string, field: string, variables: object = {}): Promise<unknown> =>
    client.query(`mutation ($name: String!, $category: String!, ${declared}) { ${field} }`, {
      name,
      category,
      ...variables,
    });
  const fields = { description, seedWords, parent: parent === '' ? null : parent };
  if (options.delete) await mutate('', 'deleteCategory(classifier: $name, name: $category) { revision }');
  else if (mergeInto !== undefined) {
    const field = 'mergeCategories(classifier: $name, from: [$category], into: $mergeInto) { revision }';
    await mutate('$mergeInto: String!', field, { mergeInto });
  } else if (rename !== undefined) {
    await mutate(
      '$rename: String, $parent: String, $description: String, $seedWords: [String!]',
      `updateCategory(classifier: $name, name: $category, newName: $rename, parent: $parent,
        description: $description, seedWords: $seedWords) { name }`,
      { rename, ...fields },
    );
  } else await defineCategories(client, name, [{ name: category, ...fields }]);
  await settle(client, name);
}

export async function category(name: string, named: string | undefined, options: CategoryOptions): Promise<void> {
  const { description, seedWords, parent, rename, mergeInto } = options;
  const isEdit = [description, seedWords, parent, rename, mergeInto, options.delete].some((own) => own !== undefined);
  if (isEdit && named === undefined)
    throw new UserError('BAD_USER_INPUT', 'Name the category after the classifier: fenlei category news 体育 …');
  const { categories } = await withClient(
    options,
    async (client) => {
      if (named !== undefined) await edit(client, name, named, options);
      const fields = 'categories { name parent { name } documentCount description seedWords }';
      return client.classifier<{ categories: Listed[] }>(name, fields);
    },
    { writes: named !== undefined },
  );
  if (options.json) return printJson(categories);
  printTable(
    ['category', 'parent', 'documents', 'seed words', 'description'],
    categories.map((own) => [
      own.name,
      own.parent?.name ?? '',
      own.documentCount,
      own.seedWords.join('、'),
      own.description ?? '',
    ]),
  );
}
