import { type CategoryText, isDescribed } from './category-text.ts';
import type { Links } from './decision.ts';
import { compareText } from './text/normalise.ts';

export interface Category extends CategoryText {
  parentId: number | null;
  /** It was created by name, and not only by a label. */
  isDeclared: boolean;
  /** Labels that lead here, since a rename or a merge. */
  formerNames: readonly string[];
  /** Training documents labelled with it directly, and their size. */
  documentCount: number;
  characters: number;
  tokens: number;
}

/** A classifier's categories at one revision. */
export class Hierarchy {
  /** By name. */
  readonly all: readonly Category[];
  /** Those that a model can choose, by name: they have documents or, with no children, were declared or described. */
  readonly answers: readonly Category[];
  readonly answerIds: readonly number[];
  /** For each merged category, the one it became. */
  readonly merged: ReadonlyMap<number, number>;
  /**
   * Those that were deleted, or whose creation was undone. Only `get` finds them, for the models and the history that
   * still name them.
   */
  readonly removed: readonly Category[];
  readonly #byId: Map<number, Category>;
  readonly #byName: Map<string, Category>;
  readonly #children = new Map<number | null, Category[]>();
  #links: Links | undefined;

  constructor(
    categories: Iterable<Category>,
    merged: ReadonlyMap<number, number> = new Map(),
    removed: readonly Category[] = [],
  ) {
    this.all = [...categories].sort((left, right) => compareText(left.name, right.name));
    this.merged = merged;
    this.removed = removed;
    this.#byId = new Map([...this.all, ...removed].map((category) => [category.id, category]));
    this.#byName = new Map(this.all.map((category) => [category.name, category]));
    for (const category of this.all) {
      if (!this.#children.get(category.parentId)?.push(category)) this.#children.set(category.parentId, [category]);
    }
    this.answers = this.all.filter(
      (own) => own.documentCount > 0 || ((own.isDeclared || isDescribed(own)) && !this.#children.has(own.id)),
    );
    this.answerIds = this.answers.map(({ id }) => id);
  }

  /** Whether there is anything to choose between. */
  get isTrained(): boolean {
    return this.answers.length >= 2;
  }

  get(id: number): Category | undefined {
    return this.#byId.get(id) ?? this.#byId.get(this.merged.get(id) ?? id);
  }

  named(name: string): Category | undefined {
    return this.#byName.get(name);
  }

  parentOf(id: number): number | null {
    return this.#byId.get(id)?.parentId ?? null;
  }

  /** Null stands for the top. */
  children(id: number | null): readonly Category[] {
    return this.#children.get(id) ?? [];
  }

  /** The category and all below it, parents first. */
  family(id: number): number[] {
    const family = [id];
    for (const member of family) family.push(...this.children(member).map((child) => child.id));
    return family;
  }

  get links(): Links {
    this.#links ??= this.children(null)
      .flatMap(({ id }) => this.family(id).slice(1))
      .reverse()
      .map((id) => [id, this.parentOf(id) as number]);
    return this.#links;
  }
}
