import { type Config, checkLimit } from '../../config.ts';
import type { InputPath } from '../../engine/errors.ts';
import type { Category } from '../../engine/hierarchy.ts';
import { checkName, refuse } from '../../ingest/document-rules.ts';
import { countDocuments, findFullDocuments, selectIds } from '../../store/documents.ts';
import type { CategoryDraft } from '../../store/write/category-draft.ts';
import { DOCUMENTS_A_STEP, type Write } from '../../store/write/write.ts';
import { chunked } from '../../time-slices.ts';
import { requireCategory } from '../explore/filter.ts';
import type { Services } from '../services.ts';
import { type CategoryFields, setFields } from './category-fields.ts';
import { type Change, toChange } from './change.ts';
import { createCategory, distinctIds } from './labels.ts';
import type { Written } from './writer.ts';

export interface CategoryInput extends CategoryFields {
  name: string;
}

function declare(config: Config, categories: CategoryDraft, input: CategoryInput, path: InputPath): Category {
  const name = checkName(input.name, [...path, 'name']);
  const category = categories.named(name) ?? createCategory(config, categories, name, [...path, 'name']);
  categories.reshape(category.id, { isDeclared: true });
  setFields(config, categories, category, input, path);
  return category;
}

export function declareCategory(
  { config, writer }: Pick<Services, 'config' | 'writer'>,
  classifierName: string,
  input: CategoryInput,
): Promise<Written<Category>> {
  return writer.run(classifierName, async ({ categories }) => {
    const name = checkName(input.name, ['name']);
    if (categories.named(name))
      refuse(`There is a category named "${name}" already. Change it with updateCategory.`, ['name'], {
        reason: 'CATEGORY_TAKEN',
        name,
      });
    return declare(config, categories, input, []);
  });
}

export async function defineCategories(
  { config, writer }: Pick<Services, 'config' | 'writer'>,
  classifierName: string,
  inputs: readonly CategoryInput[],
  dryRun = false,
): Promise<Change> {
  checkLimit(config, 'maxCategories', inputs.length, 'Categories in one request', ['categories']);
  const define = async ({ categories }: Write): Promise<{ newCategories: string[] }> => {
    for (const [at, input] of inputs.entries()) {
      // A list that is given again finds its categories under the names that they have got since.
      const name = categories.labelled(checkName(input.name, ['categories', at, 'name']))?.name ?? input.name;
      declare(config, categories, { ...input, name }, ['categories', at]);
    }
    return { newCategories: categories.created };
  };
  return toChange(await (dryRun ? writer.rehearse(classifierName, define) : writer.run(classifierName, define)));
}

export async function updateCategory(
  services: Pick<Services, 'config' | 'writer'>,
  classifierName: string,
  name: string,
  { newName, ...fields }: CategoryFields & { newName?: string | null },
): Promise<Written<Category>> {
  return services.writer.run(classifierName, async ({ before, categories }) => {
    const category = requireCategory(before, name, ['name']);
    const finalName = typeof newName === 'string' ? checkName(newName, ['newName']) : category.name;
    if ((categories.named(finalName)?.id ?? category.id) !== category.id) {
      const message = `There is a category named "${finalName}" already. To join the two, use mergeCategories.`;
      refuse(message, ['newName'], { reason: 'CATEGORY_TAKEN', name: finalName });
    }
    categories.rename(category.id, finalName);
    const renamed = categories.named(finalName) as Category;
    setFields(services.config, categories, renamed, fields, []);
    return renamed;
  });
}

export async function deleteCategory(
  { writer }: Pick<Services, 'writer'>,
  classifierName: string,
  name: string,
): Promise<Change> {
  const written = await writer.run(classifierName, async ({ session, before, categories }) => {
    const { id } = requireCategory(before, name, ['name']);
    const [documents] = await countDocuments(session, [{ classifierId: before.id, labelledIn: [id] }]);
    if (documents > 0 || categories.hasChildren(id)) {
      const message = `"${name}" still has documents or children. Merge it into another category, or move or forget them first.`;
      refuse(message, ['name'], { reason: 'CATEGORY_IN_USE', name });
    }
    categories.remove(id);
    return {};
  });
  return toChange(written);
}

export async function mergeCategories(
  services: Pick<Services, 'config' | 'writer'>,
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
    if ([...sources].some((id) => categories.row(id).isDeclared)) categories.reshape(target.id, { isDeclared: true });
    for (const id of sources) categories.merge(id, target.id);
    return { keys, newCategories: categories.created };
  });
  return toChange(written);
}
