import type { CategoryCount } from '../engine/methods/tree/tree-data.ts';
import { countsBy, drift } from '../service/explore/counts.ts';
import type { Reader } from '../service/explore/reader.ts';
import type { Resolvers } from './generated/types.ts';
import { type CategoryCountParent, ownAll } from './parents.ts';

const withOwnedCategories = <T extends { categories: CategoryCount[] }>(
  reader: Reader,
  rows: readonly T[],
): (Omit<T, 'categories'> & { categories: CategoryCountParent[] })[] =>
  rows.map((row) => ({ ...row, categories: ownAll(reader, row.categories) }));

export const countResolvers: Resolvers = {
  Classifier: {
    countsBy: async (reader, { metadataField, filter, first }) =>
      withOwnedCategories(reader, await countsBy(reader, metadataField, filter, first)),
    drift: async (reader, { interval, filter }) => withOwnedCategories(reader, await drift(reader, interval, filter)),
  },
};
