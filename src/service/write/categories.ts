import type { Category } from '../../engine/hierarchy.ts';
import { checkName, refuse } from '../../ingest/document-rules.ts';
import { findFullDocuments, selectIds } from '../../store/documents.ts';
import { DOCUMENTS_A_STEP } from '../../store/write/write.ts';
import { chunked } from '../../time-slices.ts';
import { requireCategory } from '../explore/filter.ts';
import type { Services } from '../services.ts';
import { type Change, toChange } from './change.ts';
import { createCategory, distinctIds } from './labels.ts';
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
    categories.rename(category.id, finalName);

    if (parent === null) categories.reshape(category.id, { parentId: null });
    if (typeof parent === 'string') {
      const parentName = checkName(parent, ['parent']);
      const above = categories.named(parentName) ?? createCategory(services.config, categories, parentName, ['parent']);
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
  const written = await services.writer.run(classifierName, async (write) => {
    const { before, categories } = write;
    const named = from.map((name, at) => requireCategory(before, name, ['from', at]).id);
    const known = categories.labelled(intoName);
    // Merging a category into one of its own former names gives it that name back.
    const isNew = !known || (known.name !== intoName && named.includes(known.id));
    const target = isNew ? createCategory(services.config, categories, intoName, ['into']) : known;
    const sources = new Set(named.filter((id) => id !== target.id));

    const [ids] = await selectIds(write.session, [{ classifierId: before.id, labelledIn: [...sources] }]);
    const keys: string[] = [];
    for (const step of chunked(distinctIds(ids), DOCUMENTS_A_STEP)) {
      const documents = await findFullDocuments(write.session, before.id, { ids: step });
      const moved = (own: readonly number[]): number[] =>
        distinctIds(own.map((id) => (sources.has(id) ? target.id : id)));
      await write.apply(
        documents.map((own) => ({ before: own, after: { ...own, categories: moved(own.categories) } })),
      );
      keys.push(...documents.map(({ key }) => key));
    }

    // If the target lies below a source, it takes the place of the highest such, or it would become its own ancestor.
    for (let above = before.categories.parentOf(target.id); above !== null; above = before.categories.parentOf(above)) {
      if (sources.has(above)) categories.reshape(target.id, { parentId: before.categories.parentOf(above) });
    }
    for (const { id, parentId } of before.categories.all) {
      if (id !== target.id && parentId !== null && sources.has(parentId))
        categories.reshape(id, { parentId: target.id });
    }
    for (const id of sources) categories.merge(id, target.id);
    return { keys, newCategories: categories.created };
  });
  return toChange(written);
}
