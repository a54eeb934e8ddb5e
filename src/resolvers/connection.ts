import type { Page } from '../service/explore/pages.ts';

export type Connection<T> = Page<T>;

export interface Edge<T> {
  cursor: string;
  node: T;
}

/** The resolvers of every Relay connection. */
export const connection = {
  nodes: <T>({ items }: Page<T>): readonly T[] => items,
  edges: <T>({ items, cursorAt }: Page<T>): Edge<T>[] =>
    items.map((node, index) => ({ node, cursor: cursorAt(index) })),
  totalCount: (page: Page<unknown>): number | Promise<number> => page.total(),
  pageInfo: ({ items, cursorAt, hasNext, hasPrevious }: Page<unknown>) => ({
    hasNextPage: hasNext,
    hasPreviousPage: hasPrevious,
    startCursor: items.length > 0 ? cursorAt(0) : null,
    endCursor: items.length > 0 ? cursorAt(items.length - 1) : null,
  }),
};
