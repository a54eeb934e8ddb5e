import { type Category, Hierarchy } from '../../engine/hierarchy.ts';
import type { Classifier } from '../classifiers.ts';
import type { Session } from '../database.ts';
import { intArray } from '../sql.ts';

/** A classifier's categories while a write changes them. */
export class CategoryDraft {
  nextId: number;
  /** The names of the categories made. */
  readonly created: string[] = [];
  /** Whether a name or a parent changed. */
  isReshaped = false;
  readonly #byId: Map<number, Category>;
  readonly #byName: Map<string, Category>;
  readonly #merged: Map<number, number>;
  readonly #changed = new Set<number>();

  constructor({ categories, nextCategoryId }: Classifier) {
    const copies = categories.all.map((category) => ({ ...category }));
    this.nextId = nextCategoryId;
    this.#byId = new Map(copies.map((category) => [category.id, category]));
    this.#byName = new Map(copies.map((category) => [category.name, category]));
    this.#merged = new Map(categories.merged);
  }

  get size(): number {
    return this.#byId.size;
  }

  get isChanged(): boolean {
    return this.#changed.size > 0;
  }

  get hierarchy(): Hierarchy {
    return new Hierarchy(this.#byId.values(), this.#merged);
  }

  named(name: string): Readonly<Category> | undefined {
    return this.#byName.get(name);
  }

  /** Whether `id` is `ancestor` or lies below it. */
  isWithin(id: number, ancestor: number): boolean {
    let at: number | null = id;
    while (at !== null && at !== ancestor) at = (this.#byId.get(at) as Category).parentId;
    return at !== null;
  }

  create(name: string): Readonly<Category> {
    const category = { id: this.nextId++, name, parentId: null, documentCount: 0, characters: 0, tokens: 0 };
    this.created.push(name);
    this.#byId.set(category.id, category);
    this.#byName.set(name, category);
    this.#changed.add(category.id);
    return category;
  }

  reshape(id: number, change: Partial<Pick<Category, 'name' | 'parentId'>>): void {
    const category = this.#byId.get(id) as Category;
    const { name, parentId } = { ...category, ...change };
    if (name === category.name && parentId === category.parentId) return;
    this.#byName.delete(category.name);
    this.#byName.set(name, Object.assign(category, change));
    this.#changed.add(id);
    this.isReshaped = true;
  }

  count(id: number, sign: 1 | -1, characters: number, tokens: number): void {
    const category = this.#byId.get(id) as Category;
    category.documentCount += sign;
    category.characters += sign * characters;
    category.tokens += sign * tokens;
    this.#changed.add(id);
  }

  /** Drops a category that no longer has documents or children. */
  merge(id: number, into: number): void {
    this.#byName.delete((this.#byId.get(id) as Category).name);
    this.#byId.delete(id);
    for (const [earlier, target] of [...this.#merged, [id, id]]) {
      if (target !== id) continue;
      this.#merged.set(earlier, into);
      this.#changed.add(earlier);
    }
    this.isReshaped = true;
  }

  async save(session: Session, classifierId: number, revision: number): Promise<void> {
    if (!this.isChanged) return;
    const emptied = { mergedRevision: revision, documentCount: 0, characters: 0, tokens: 0 };
    const rows = [...this.#changed].map((id) => ({
      ...(this.#byId.get(id) ?? { id, mergedInto: this.#merged.get(id), ...emptied }),
      classifierId,
    }));
    await session.$executeRaw`
      INSERT INTO "Category" SELECT * FROM json_populate_recordset(NULL::"Category", ${JSON.stringify(rows)}::json)
      ON CONFLICT ("classifierId", id) DO UPDATE SET name = excluded.name, "parentId" = excluded."parentId",
        "mergedInto" = excluded."mergedInto", "mergedRevision" = excluded."mergedRevision",
        "documentCount" = excluded."documentCount", characters = excluded.characters, tokens = excluded.tokens`;
    const merged = [...this.#changed].filter((id) => this.#merged.has(id));
    if (merged.length === 0) return;
    await session.$executeRaw`
      UPDATE "Prediction" p SET "categoryId" = c."mergedInto" FROM "Category" c
      WHERE p."classifierId" = ${classifierId} AND c."classifierId" = ${classifierId}
        AND c.id = p."categoryId" AND c.id = ANY(${intArray(merged)})`;
  }
}
