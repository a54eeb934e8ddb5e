import type { Hierarchy } from '../../engine/hierarchy.ts';
import type { CategoryCount } from '../../engine/methods/tree/tree-data.ts';
import { checkExact } from '../../ingest/document-rules.ts';
import type { TrendQuery } from '../../store/documents.ts';
import { type AnswerCount, countAnswers } from '../../store/past-predictions.ts';
import { countByValue } from '../../store/value-counts.ts';
import type { DocumentFilter } from './filter.ts';
import type { Reader } from './reader.ts';

// The schema describes the fields of these.

export interface ValueCount {
  value: string;
  documentCount: number;
  categories: CategoryCount[];
}

export interface DriftPoint {
  start: Date;
  documentCount: number;
  rejected: number;
  reviewed: number;
  agreement: number | null;
  categories: CategoryCount[];
}

interface Cell {
  documentCount: number;
}

const total = (cells: readonly Cell[]): number => cells.reduce((sum, { documentCount }) => sum + documentCount, 0);

function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** Largest first. A merged category counts for the one it became. */
function byCategory(hierarchy: Hierarchy, cells: readonly (Cell & { categories: number[] })[]): CategoryCount[] {
  const counts = new Map<number | undefined, number>();
  for (const { categories, documentCount } of cells) {
    for (const id of categories.map((own) => hierarchy.get(own)?.id))
      counts.set(id, (counts.get(id) ?? 0) + documentCount);
  }
  return hierarchy.all
    .filter(({ id }) => counts.has(id))
    .map(({ id }) => ({ category: id, documentCount: counts.get(id) ?? 0 }))
    .sort((left, right) => right.documentCount - left.documentCount);
}

export async function countsBy(
  reader: Reader,
  field: string,
  filter: DocumentFilter | null | undefined,
  first: number,
): Promise<ValueCount[]> {
  checkExact('name', field, ['metadataField']);
  const cells = await countByValue(
    reader.services.database.session,
    await reader.filters.resolve(filter ?? {}),
    field,
    first,
  );
  return groupBy(cells, ({ value }) => value).map((own) => ({
    value: own[0].value,
    documentCount: total(own),
    categories: byCategory(reader.classifier.categories, own),
  }));
}

/** The answer was one of the labels or a category above one, or both turned the text away. */
function isAgreed(hierarchy: Hierarchy, { predicted, labels }: AnswerCount): boolean {
  if (predicted === null) return labels?.length === 0;
  const family = hierarchy.family(hierarchy.get(predicted)?.id ?? predicted);
  return labels?.some((label) => family.includes(label)) ?? false;
}

export async function drift(
  reader: Reader,
  interval: TrendQuery['interval'],
  filter: DocumentFilter | null | undefined,
): Promise<DriftPoint[]> {
  const { database, config } = reader.services;
  const hierarchy = reader.classifier.categories;
  const cells = await countAnswers(
    database.session,
    await reader.filters.resolve(filter ?? {}),
    interval,
    config.timeZone,
  );
  return groupBy(cells, ({ start }) => start.getTime()).map((own) => {
    const reviewed = total(own.filter(({ labels }) => labels !== null));
    const accepted = own.flatMap((cell) => (cell.predicted === null ? [] : { ...cell, categories: [cell.predicted] }));
    return {
      start: own[0].start,
      documentCount: total(own),
      rejected: (total(own) - total(accepted)) / total(own),
      reviewed,
      agreement: reviewed > 0 ? total(own.filter((cell) => isAgreed(hierarchy, cell))) / reviewed : null,
      categories: byCategory(hierarchy, accepted),
    };
  });
}
