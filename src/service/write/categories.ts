import type { Category } from '../../engine/hierarchy.ts';
import { checkName, refuse } from '../../ingest/document-rules.ts';
import { requireCategory } from '../explore/filter.ts';
import type { Services } from '../services.ts';
import { distinctIds, findOrCreateCategory } from './labels.ts';
import { type Change, editSelected, toChange } from './learning.ts';
import type { Written } from './writer.ts';

export interface CategoryChange {
  newName?: string | null;
  /** Null moves it to the top; absent leaves it. */
  parent?: string | null;
}

export async function updateCategory(
  services: Services,
  classifierName: string,
  name: string,
  { newName, parent }: CategoryChange,
): Promise<Written<Category>> {
  return services.writer.run(classifierName, async ({ before, categories }) => {
    const category = requireCategory(before, name, ['name']);
    const finalName = typeof newName === 'string' ? checkName(newName, ['newName']) : category.name;
    if ((categories.named(finalName)?.id ?? category.id) !== category.id) {
      refuse(`There is a category named "${finalName}" already. To join the two, use mergeCategories.`, ['newName']);
    }
    categories.reshape(category.id, { name: finalName });

    if (parent === null) categories.reshape(category.id, { parentId: null });
    if (typeof parent === 'string') {
      const parentName = checkName(parent, ['parent']);
      const above = findOrCreateCategory(services.config, categories, parentName, ['parent']);
      if (categories.isWithin(above.id, category.id))
        refuse(`That would make a cycle: "${parentName}" is "${finalName}" or lies below it.`, ['parent']);
      categories.reshape(category.id, { parentId: above.id });
    }
    return categories.named(finalName) as Category;
  });
}

export async function mergeCategories(
  services: Services,
  classifierName: string,
  from: readonly string[],
  into: string,
): Promise<Change> {
  const intoName = checkName(into, ['into']);
  if (from.length === 0) refuse('Name at least one category to merge.', ['from']);
  const { result, classifier } = await services.writer.run(classifierName, async (write) => {
    const { before, categories } = write;
    const named = from.map((name, at) => requireCategory(before, name, ['from', at]).id);
    const target = findOrCreateCategory(services.config, categories, intoName, ['into']);
    const sources = new Set(named.filter((id) => id !== target.id));

    const keys = await editSelected(write, { classifierId: before.id, labelledIn: [...sources] }, (document) => ({
      before: document,
      after: {
        ...document,
        categories: distinctIds(document.categories.map((id) => (sources.has(id) ? target.id : id))),
      },
    }));

    // If the target lies below a source, it takes the place of the highest such, or it would become its own ancestor.
    for (let above = before.categories.parentOf(target.id); above !== null; above = before.categories.parentOf(above)) {
      if (sources.has(above)) categories.reshape(target.id, { parentId: before.categories.parentOf(above) });
    }
    for (const { id, parentId } of before.categories.all) {
      if (id !== target.id && parentId !== null && sources.has(parentId))
        categories.reshape(id, { parentId: target.id });
    }
    for (const id of sources) categories.merge(id, target.id);
    return keys;
  });
  return { ...toChange(classifier.revision, result, []), updated: result.length };
}
