import { isDeepStrictEqual } from 'node:util';
import type { Category, Hierarchy } from '../../engine/hierarchy.ts';
import { blankRow, type CategoryRow, type CategoryShape, shapeOf, toHierarchy, toRows } from '../category-rows.ts';
import type { Classifier } from '../classifiers.ts';
import type { Session } from '../database.ts';
import { intArray } from '../sql.ts';

/** `before` is null for a category that is new. */
export interface CategoryEdit {
  before: CategoryShape | null;
  after: CategoryShape;
}

const MAX_FORMER_NAMES = 1000;

/** A classifier's categories while a write changes them. */
export class CategoryDraft {
  nextId: number;
  /** The names of the categories made. */
  readonly created: string[] = [];
  /** Whether anything but a count changed in a category that was there. */
  isReshaped = false;
  #isCounted = false;
  readonly #rows: Map<number, CategoryRow>;
  readonly #byName = new Map<string, CategoryRow>();
  /** Each changed category, as it was before. */
  readonly #changed = new Map<number, CategoryShape | null>();

  constructor({ categories, nextCategoryId }: Pick<Classifier, 'categories' | 'nextCategoryId'>) {
    this.nextId = nextCategoryId;
    this.#rows = new Map(toRows(categories).map((row) => [row.id, row]));
    for (const row of this.#rows.values()) if (row.name !== null) this.#byName.set(row.name, row);
  }

  get size(): number {
    return this.#byName.size;
  }

  get isChanged(): boolean {
    return this.#isCounted || this.edits.length > 0;
  }

  get hierarchy(): Hierarchy {
    return toHierarchy(this.#rows.values());
  }

  get edits(): CategoryEdit[] {
    return [...this.#changed]
      .map(([id, before]) => ({ before, after: shapeOf(this.row(id)) }))
      .filter(({ before, after }) => !isDeepStrictEqual(before, after));
  }

  /** Also of a merged or removed category. */
  row(id: number): Readonly<CategoryRow> {
    return this.#rows.get(id) as CategoryRow;
  }

  named(name: string): Readonly<Category> | undefined {
    return this.#byName.get(name) as Category | undefined;
  }

  /** The category that a label leads to: the one of that name, or else the one that it was renamed or merged to. */
  labelled(label: string): Readonly<Category> | undefined {
    const formerly = (): CategoryRow | undefined =>
      [...this.#byName.values()].find(({ formerNames }) => formerNames.includes(label));
    return (this.#byName.get(label) ?? formerly()) as Category | undefined;
  }

  hasChildren(id: number): boolean {
    return [...this.#byName.values()].some(({ parentId }) => parentId === id);
  }

  /** Whether `id` is `ancestor` or lies below it. */
  isWithin(id: number, ancestor: number): boolean {
    let at: number | null = id;
    while (at !== null && at !== ancestor) at = this.row(at).parentId;
    return at !== null;
  }

  /** A category that was removed under this name returns, so that the history still finds it. */
  create(name: string): Readonly<Category> {
    const removed = [...this.#rows.values()].find((row) => row.name === null && row.formerNames[0] === name);
    this.#set(blankRow(removed?.id ?? this.nextId++, name));
    this.created.push(name);
    return this.named(name) as Category;
  }

  /** Adds a category under the id that it has in a backup. */
  adopt(shape: Partial<CategoryShape> & { id: number }): void {
    this.#set({ ...blankRow(shape.id), ...shape });
    this.nextId = Math.max(this.nextId, shape.id + 1);
  }

  reshape(id: number, change: Partial<Omit<CategoryShape, 'id'>>): void {
    const reshaped = { ...this.row(id), ...change };
    if (isDeepStrictEqual(reshaped, this.row(id))) return;
    this.#set(reshaped);
    this.isReshaped = true;
  }

  /** Its old name goes on leading to it. */
  rename(id: number, name: string): void {
    const { name: old } = this.row(id);
    if (name === old) return;
    this.reshape(id, { name });
    this.#lead([old as string], id);
  }

  /** Drops a category that no longer has documents or children. Its names lead to `into`. */
  merge(id: number, into: number): void {
    const { name, formerNames } = this.row(id);
    this.reshape(id, { ...blankRow(id), mergedInto: into });
    for (const earlier of this.#rows.values())
      if (earlier.mergedInto === id) this.reshape(earlier.id, { mergedInto: into });
    this.#lead([...formerNames, name as string], into);
  }

  /** Drops a category that has no documents or children. */
  remove(id: number): void {
    this.reshape(id, { ...blankRow(id), formerNames: [this.row(id).name as string] });
  }

  count(id: number, sign: 1 | -1, characters: number, tokens: number): void {
    const row = this.#rows.get(id) as CategoryRow;
    this.#noteChange(id);
    this.#isCounted = true;
    row.documentCount += sign;
    row.characters += sign * characters;
    row.tokens += sign * tokens;
  }

  async save(session: Session, classifierId: number): Promise<void> {
    if (!this.isChanged) return;
    const ids = [...this.#changed.keys()];
    // Names must be unique after each row, even where two categories swap theirs.
    if (this.isReshaped)
      await session.$executeRaw`UPDATE "Category" SET name = NULL WHERE "classifierId" = ${classifierId} AND id = ANY(${intArray(ids)})`;
    const rows = ids.map((id) => ({ ...this.row(id), classifierId }));
    await session.$executeRaw`
      INSERT INTO "Category" SELECT * FROM json_populate_recordset(NULL::"Category", ${JSON.stringify(rows)}::json)
      ON CONFLICT ("classifierId", id) DO UPDATE SET name = excluded.name, "parentId" = excluded."parentId",
        "mergedInto" = excluded."mergedInto", "formerNames" = excluded."formerNames",
        description = excluded.description, "seedWords" = excluded."seedWords", "isDeclared" = excluded."isDeclared",
        "documentCount" = excluded."documentCount", characters = excluded.characters, tokens = excluded.tokens`;
    const gone = ids.filter((id) => this.row(id).name === null);
    if (gone.length === 0) return;
    await session.$executeRaw`
      UPDATE "Prediction" p SET "categoryId" = c."mergedInto" FROM "Category" c
      WHERE p."classifierId" = ${classifierId} AND c."classifierId" = ${classifierId}
        AND c.id = p."categoryId" AND c.id = ANY(${intArray(gone)})`;
  }

  /** Makes the names lead to one category, and to no other. */
  #lead(names: readonly string[], id: number): void {
    for (const { id: own, name, formerNames } of [...this.#byName.values()]) {
      const others = formerNames.filter((former) => !names.includes(former));
      const all = own === id ? [...others, ...names].filter((former) => former !== name) : others;
      this.reshape(own, { formerNames: all.slice(-MAX_FORMER_NAMES) });
    }
  }

  // In place, since callers hold the categories that they were given.
  #set(changed: CategoryRow): void {
    this.#noteChange(changed.id);
    const row = this.#rows.get(changed.id) ?? { ...changed, name: null };
    if (row.name !== null) this.#byName.delete(row.name);
    this.#rows.set(row.id, Object.assign(row, changed));
    if (row.name !== null) this.#byName.set(row.name, row);
  }

  #noteChange(id: number): void {
    if (!this.#changed.has(id)) this.#changed.set(id, this.#rows.has(id) ? shapeOf(this.row(id)) : null);
  }
}
