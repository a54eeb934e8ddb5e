import type { Ranked } from '../../engine/statistics/best-terms.ts';
import { refuse } from '../../ingest/document-rules.ts';

export interface PageRequest {
  first: number;
  after?: string | null;
}

export interface Page<T> {
  items: readonly T[];
  cursorAt(index: number): string;
  hasNext: boolean;
  hasPrevious: boolean;
  total(): number | Promise<number>;
}

type Place = readonly (string | number)[];

const encodeCursor = (list: string, place: Place): string =>
  Buffer.from(JSON.stringify([list, ...place])).toString('base64url');

export const isIndex = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < 2 ** 31;

/** The place that a cursor of this kind of list holds, if there is a cursor. */
export function decodeCursor<T extends Place>(
  list: string,
  cursor: string | null | undefined,
  isValid: (place: unknown[]) => boolean,
): T | undefined {
  if (cursor === null || cursor === undefined) return undefined;
  try {
    const [kind, ...place] = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    if (kind === list && isValid(place)) return place;
  } catch {
    // Refused below, like any other bad cursor.
  }
  refuse('That is not a cursor of this list. Pass the endCursor of its previous page.', ['after']);
}

/** A page from `rows`, which were fetched one more than `first` to learn whether others follow. */
export function toPage<T>(
  list: string,
  rows: readonly T[],
  { first, after }: PageRequest,
  placeOf: (row: T, index: number) => Place,
  total: Page<T>['total'],
): Page<T> {
  return {
    items: rows.slice(0, first),
    cursorAt: (index) => encodeCursor(list, placeOf(rows[index], index)),
    hasNext: rows.length > first,
    hasPrevious: Boolean(after),
    total,
  };
}

/** The place in a ranking where the page begins. */
export const rankingStart = (list: string, { after }: PageRequest): number =>
  (decodeCursor<[number]>(list, after, ([place]) => isIndex(place))?.[0] ?? -1) + 1;

/** A page of a ranked list, whose cursors are places in the ranking. `rank` need give only the best `first`. */
export function pageOfRanking<T>(list: string, rank: (first: number) => Ranked<T>, request: PageRequest): Page<T> {
  const start = rankingStart(list, request);
  const end = start + request.first + 1;
  const { best, total } = rank(end);
  return toPage(
    list,
    best.slice(start, end),
    request,
    (_, index) => [start + index],
    () => total,
  );
}

/** Maps the items, leaving out those that have gone since the page was listed. */
export async function fillPage<T, R>(
  page: Page<T>,
  find: (item: T) => R | undefined | Promise<R | undefined>,
): Promise<Page<R>> {
  const found = await Promise.all(page.items.map(find));
  const places = [...found.keys()].filter((index) => found[index] !== undefined);
  return {
    ...page,
    items: places.map((index) => found[index] as R),
    cursorAt: (index) => page.cursorAt(places[index]),
  };
}
