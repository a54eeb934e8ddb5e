import type { Finding } from '../findings.ts';
import { cellText, isBlank } from './cells.ts';
import { distinctNames, foldName, isHinted, meaningOf } from './columns/column-names.ts';
import { profileOf } from './columns/profile.ts';
import { assignRoles, chosenColumns } from './columns/roles.ts';
import type { ColumnOptions, FileOptions, Layout } from './events.ts';

type Cells = readonly unknown[];

/** How many rows tell where a table's header is, and how its cells are separated. */
export const LAYOUT_ROWS = 100;
const HEADER_SEARCH_ROWS = 20;
const LONGEST_UNKNOWN_HEADING = 12;
const SENTENCE = /[，。！]|.{40}/;

const filledCount = (cells: Cells): number => cells.filter((cell) => !isBlank(cell)).length;
export const widthOf = (cells: Cells): number => cells.findLastIndex((cell) => !isBlank(cell)) + 1;

/** The commonest value; among equals, the largest. */
export function commonest(values: readonly number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}

/** The first row that is not a title or a note above the table. */
function firstFullRow(rows: readonly Cells[]): number {
  const usualCount = commonest(rows.map(filledCount));
  return rows.findIndex((cells) => filledCount(cells) >= usualCount);
}

/** The row that holds the most usual or chosen column names, and how many. Its index is -1 if there is none. */
export function findNamedHeader(rows: readonly Cells[], options: ColumnOptions): { index: number; names: number } {
  const chosen = chosenColumns(options)
    .filter((choice) => !/^\d+$/.test(choice))
    .map(foldName);
  const isName = (cell: unknown): boolean =>
    typeof cell === 'string' && (meaningOf(cell) !== undefined || chosen.includes(foldName(cell)));
  const isLikeName = (cell: unknown): boolean =>
    isName(cell) || (typeof cell === 'string' && cell.length <= LONGEST_UNKNOWN_HEADING && isHinted(cell));
  const firstFull = firstFullRow(rows);
  let best = { index: -1, names: 0 };
  for (const [index, cells] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const hasSentence = cells.some((cell) => SENTENCE.test(cellText(cell)));
    // A label such as 垃圾分类 ends as a heading does. So such names count only if there are several, above all the data.
    const hinted = index <= firstFull && !hasSentence ? cells.filter(isLikeName).length : 0;
    const names = hinted > 1 ? hinted : cells.filter(isName).length;
    // One name alone, further down or beside a sentence, is more likely a category called 评论 than a header.
    const couldHead = index === firstFull && !hasSentence;
    if (names > best.names && (names > 1 || couldHead)) best = { index, names };
  }
  return best;
}

/** Works out a table's layout from its first rows, none of them blank. `headerIndex` is -1 if it has no header. */
export function tableLayout(
  rows: readonly Cells[],
  isWhole: boolean,
  options: FileOptions,
): Layout & { headerIndex: number; notice?: Finding } {
  const top = rows.slice(0, LAYOUT_ROWS);
  const named = findNamedHeader(top, options).index;
  const headerIndex = named >= 0 ? named : findUnknownHeader(top);
  const body = rows.slice(headerIndex + 1);
  const header = rows[headerIndex]?.map(cellText);
  const width = header ? Math.max(widthOf(header), namelessWidth(header, body)) : headlessWidth(top);
  const names = Array.from({ length: width }, (_, index) => header?.[index]?.trim() ?? '');
  const columns = distinctNames(names);
  const profiles = columns.map((column, index) =>
    profileOf(
      column,
      names[index],
      body.map((cells) => cells[index]),
    ),
  );
  return { columns, ...assignRoles(profiles, isWhole, options), header: header?.slice(0, width), headerIndex };
}

/** The last column may be empty in most rows, as long as they keep its place. */
const headlessWidth = (rows: readonly Cells[]): number =>
  Math.min(commonest(rows.map((cells) => cells.length)), Math.max(...rows.map(widthOf)));

/** Columns at the right that have an empty heading, but do hold something. */
const namelessWidth = (header: Cells, body: readonly Cells[]): number =>
  Math.min(header.length, Math.max(0, ...body.map(widthOf)));

function meanLengths(rows: readonly Cells[]): number[] {
  return Array.from(
    { length: commonest(rows.map(widthOf)) },
    (_, index) => rows.reduce((sum, cells) => sum + cellText(cells[index]).trim().length, 0) / rows.length,
  );
}

/** A first row of short words that never recur below, one of them above far longer texts, is a header. */
function findUnknownHeader(rows: readonly Cells[]): number {
  const index = firstFullRow(rows);
  const body = rows.slice(index + 1);
  const headings = rows[index].map((cell) => cellText(cell).trim());
  const lengths = meanLengths(body);
  const isHeading = (heading: string, column: number): boolean =>
    heading === '' ||
    ((heading.length <= LONGEST_UNKNOWN_HEADING || /^[\w ]{1,30}$/.test(heading)) &&
      !SENTENCE.test(heading) &&
      body.every((cells) => cellText(cells[column]).trim() !== heading));
  const standsOut = (heading: string, column: number): boolean =>
    lengths[column] > 2 * heading.length ||
    (/^[a-z][\w ]*$/i.test(heading) && body.some((cells) => /\p{Script=Han}/u.test(cellText(cells[column]))));
  return headings.every(isHeading) && headings.some(standsOut) ? index : -1;
}
