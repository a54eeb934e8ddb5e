import { type Category, Hierarchy } from '../engine/hierarchy.ts';

/** A row of the table, where a merged or removed category has no name. */
export type CategoryRow = Omit<Category, 'name'> & { name: string | null; mergedInto: number | null };

/** All of a row that users set, as opposed to its counts. */
export type CategoryShape = Omit<CategoryRow, 'documentCount' | 'characters' | 'tokens'>;

export const NO_DOCUMENTS = { documentCount: 0, characters: 0, tokens: 0 };

export const shapeOf = ({ documentCount: _, characters: __, tokens: ___, ...shape }: CategoryRow): CategoryShape =>
  shape;

export function toHierarchy(rows: Iterable<CategoryRow & { classifierId?: number }>): Hierarchy {
  const present: Category[] = [];
  const removed: Category[] = [];
  const merged = new Map<number, number>();
  for (const { classifierId: _, mergedInto, name, ...fields } of rows) {
    if (mergedInto !== null) merged.set(fields.id, mergedInto);
    else if (name === null) removed.push({ ...fields, name: fields.formerNames[0] });
    else present.push({ ...fields, name });
  }
  return new Hierarchy(present, merged, removed);
}

/** A category with nothing set but, at most, a name. */
export const blankRow = (id: number, name: string | null = null): CategoryRow => ({
  id,
  name,
  parentId: null,
  mergedInto: null,
  formerNames: [],
  description: null,
  seedWords: [],
  isDeclared: false,
  ...NO_DOCUMENTS,
});

export const toRows = ({ all, merged, removed }: Hierarchy): CategoryRow[] => [
  ...all.map((category) => ({ ...category, mergedInto: null })),
  ...[...merged].map(([id, mergedInto]) => ({ ...blankRow(id), mergedInto })),
  ...removed.map((category) => ({ ...category, name: null, mergedInto: null })),
];
