import type { CategoryShape } from '../../store/category-rows.ts';
import { countDocuments } from '../../store/documents.ts';
import type { CategoryDraft } from '../../store/write/category-draft.ts';
import type { Write } from '../../store/write/write.ts';
import { distinctIds } from '../write/labels.ts';

/** Frees a name, by adding a number to that of the category which has taken it since. */
function vacate(categories: CategoryDraft, name: string): void {
  const holder = categories.named(name);
  if (!holder) return;
  let number = 2;
  while (categories.named(`${name} (${number})`)) number++;
  categories.reshape(holder.id, { name: `${name} (${number})` });
}

/** The category that stands for this one now. One that was removed returns. */
function presentCategory(categories: CategoryDraft, id: number): number {
  const { name, mergedInto, formerNames } = categories.row(id);
  if (name !== null) return id;
  if (mergedInto !== null) return presentCategory(categories, mergedInto);
  return (categories.named(formerNames[0]) ?? categories.create(formerNames[0])).id;
}

/** A past state's labels, as the categories are now. */
export const presentLabels = (categories: CategoryDraft, ids: readonly number[]): number[] =>
  distinctIds(ids.map((id) => presentCategory(categories, id)));

/** Gives categories their earlier shapes. Those that are to go must wait for `dropCategories`, once the documents have left. */
export function returnCategories(categories: CategoryDraft, shapes: readonly CategoryShape[]): void {
  const named = shapes.filter(({ name }) => name !== null);
  for (const { id, ...shape } of named) {
    if (categories.row(id).name !== shape.name) vacate(categories, shape.name as string);
    categories.reshape(id, { ...shape, parentId: null });
  }
  for (const { id, parentId } of named) {
    const parent = parentId === null ? null : presentCategory(categories, parentId);
    if (parent !== null && !categories.isWithin(parent, id)) categories.reshape(id, { parentId: parent });
  }
  for (const { id, mergedInto } of shapes) {
    if (mergedInto !== null && categories.row(id).mergedInto !== null)
      categories.reshape(id, { mergedInto: presentCategory(categories, mergedInto) });
  }
}

/** Merges or removes the categories whose shape has no name, unless they still have documents or children. */
export async function dropCategories(
  { session, before, categories }: Write,
  shapes: readonly CategoryShape[],
): Promise<void> {
  const leaving = shapes.filter(({ id, name }) => name === null && categories.row(id).name !== null);
  if (leaving.length === 0) return;
  const counts = await countDocuments(
    session,
    leaving.map(({ id }) => ({ classifierId: before.id, labelledIn: [id] })),
  );
  const unused = new Set(leaving.filter((_, at) => counts[at] === 0));
  // A parent can go only after its children.
  for (let size = Number.POSITIVE_INFINITY; unused.size < size; ) {
    size = unused.size;
    for (const shape of unused) {
      if (categories.hasChildren(shape.id)) continue;
      const into = shape.mergedInto === null ? shape.id : presentCategory(categories, shape.mergedInto);
      if (into === shape.id) categories.remove(shape.id);
      else categories.merge(shape.id, into);
      unused.delete(shape);
    }
  }
}
