import { DateTime } from 'luxon';
import { type StoreOptions, withClient } from '../connect.ts';
import { type FilterOptions, filterOf } from '../filter.ts';
import { percent, printJson, printTable } from '../output.ts';

interface Counted {
  documentCount: number;
  categories: { category: { name: string }; documentCount: number }[];
}

interface DriftPoint extends Counted {
  start: string;
  rejected: number;
  reviewed: number;
  agreement: number | null;
}

const COUNTED = 'documentCount categories { category { name } documentCount }';
const SHOWN_CATEGORIES = 5;

const mixOf = ({ categories }: Counted): string =>
  categories
    .slice(0, SHOWN_CATEGORIES)
    .map(({ category, documentCount }) => `${category.name} ${documentCount}`)
    .concat(categories.length > SHOWN_CATEGORIES ? '…' : [])
    .join(', ');

export async function counts(
  name: string,
  field: string,
  options: StoreOptions & FilterOptions & { first: number },
): Promise<void> {
  const { countsBy } = await withClient(options, (client) =>
    client.classifier<{ countsBy: (Counted & { value: string })[] }>(
      name,
      `countsBy(metadataField: $field, filter: $filter, first: $first) { value ${COUNTED} }`,
      '$field: String!, $filter: DocumentFilter, $first: Int!',
      { field, filter: filterOf(options), first: options.first },
    ),
  );
  if (options.json) return printJson(countsBy);
  if (countsBy.length === 0) return console.log('No matching document has that metadata field.');
  printTable(
    [field, 'documents', 'categories'],
    countsBy.map((row) => [row.value, row.documentCount, mixOf(row)]),
  );
}

export async function drift(name: string, options: StoreOptions & FilterOptions & { interval: string }): Promise<void> {
  const { interval } = options;
  const [{ drift: points }, { timeZone }] = await withClient(options, (client) =>
    Promise.all([
      client.classifier<{ drift: DriftPoint[] }>(
        name,
        `drift(interval: $interval, filter: $filter) { start rejected reviewed agreement ${COUNTED} }`,
        '$interval: Interval!, $filter: DocumentFilter',
        { interval, filter: filterOf(options) },
      ),
      client.limits(),
    ]),
  );
  if (options.json) return printJson(points);
  if (points.length === 0) return console.log('No matching document has had a prediction. Store some unlabelled.');
  printTable(
    [interval.toLowerCase(), 'documents', 'rejected', 'reviewed', 'agreement', 'categories'],
    points.map((point) => [
      DateTime.fromISO(point.start, { zone: timeZone }).toISODate(),
      point.documentCount,
      percent(point.rejected),
      point.reviewed,
      percent(point.agreement),
      mixOf(point),
    ]),
  );
}
