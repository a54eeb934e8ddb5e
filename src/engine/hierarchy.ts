import { compareText } from './text/normalise.ts';

export interface Category {
  id: number;
  name: string;
  parentId: number | null;
  /** Training documents labelled with it directly, and their size. */
  documentCount: number;
  characters: number;
  tokens: number;
}

/** A classifier's categories at one revision. */
export class Hierarchy {
  /** By name. */
  readonly all: readonly Category[];
  /** The ids of those that have documents, by name. */
  readonly populated: readonly number[];
  /** For each merged category that a model may still name, the one it became. */
  readonly merged: ReadonlyMap<number, number>;
  readonly #byId: Map<number, Category>;
  readonly #byName: Map<string, Category>;
  readonly #parents: Set<number | null>;

  constructor(categories: Iterable<Category>, merged: ReadonlyMap<number, number> = new Map()) {
    this.all = [...categories].sort((left, right) => compareText(left.name, right.name));
    this.populated = this.all.filter(({ documentCount }) => documentCount > 0).map(({ id }) => id);
    this.merged = merged;
    this.#byId = new Map(this.all.map((category) => [category.id, category]));
    this.#byName = new Map(this.all.map((category) => [category.name, category]));
    this.#parents = new Set(this.all.map(({ parentId }) => parentId));
  }

  get(id: number): Category | undefined {
    return this.#byId.get(id) ?? this.#byId.get(this.merged.get(id) ?? id);
  }

  named(name: string): Category | undefined {
    return this.#byName.get(name);
  }

  readonly parentOf = (id: number): number | null => this.#byId.get(id)?.parentId ?? null;

  children(id: number): Category[] {
    return this.#parents.has(id) ? this.all.filter(({ parentId }) => parentId === id) : [];
  }

  /** The category and all below it. */
  family(id: number): number[] {
    const family = [id];
    for (const member of family) family.push(...this.children(member).map((child) => child.id));
    return family;
  }
}
