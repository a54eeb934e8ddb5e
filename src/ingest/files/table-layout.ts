import { cellText, isBlank } from './cells.ts';
import { distinctNames, foldName, meaningOf } from './column-names.ts';
import type { ColumnOptions, Layout, Roles } from './events.ts';
import { assignRoles, chosenColumns, type FileOptions } from './roles.ts';

type Cells = readonly unknown[];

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
  const firstFull = firstFullRow(rows);
  let best = { index: -1, names: 0 };
  for (const [index, cells] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const names = cells.filter(isName).length;
    // One name alone, further down or beside a sentence, is more likely a category called 评论 than a header.
    const couldHead = index === firstFull && !cells.some((cell) => SENTENCE.test(cellText(cell)));
    if (names > best.names && (names > 1 || couldHead)) best = { index, names };
  }
  return best;
}

/** Works out a table's layout from its first rows, none of them blank. `headerIndex` is -1 if it has no header. */
export function tableLayout(rows: readonly Cells[], options: FileOptions): Layout & { headerIndex: number } {
  const named = findNamedHeader(rows, options).index;
  const headerIndex = named >= 0 ? named : findUnknownHeader(rows);
  const body = rows.slice(headerIndex + 1);
  const header = rows[headerIndex]?.map(cellText);
  const width = header ? Math.max(widthOf(header), namelessWidth(header, body)) : commonest(body.map(widthOf));
  const names = Array.from({ length: width }, (_, index) => header?.[index]?.trim() ?? '');
  const columns = distinctNames(names);
  // Under a heading that is not understood, a column is never guessed at.
  const roles = assignRoles(columns, names, options, header ? {} : guessRoles(columns, body));
  return { columns, roles, header: header?.slice(0, width), headerIndex };
}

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

/** Without a header: the text is the column far longer than the rest, and the label the only other whose values recur. */
function guessRoles(columns: string[], rows: readonly Cells[]): Roles {
  const lengths = meanLengths(rows);
  const text = lengths.indexOf(Math.max(...lengths));
  if (text < 0 || lengths.some((length, index) => index !== text && length * 1.5 > lengths[text])) return {};
  const others = lengths.flatMap((length, index) => (index !== text && length > 0 ? [index] : []));
  const values = rows.map((cells) => cellText(cells[others[0]]).trim());
  const recurs = new Set(values).size < values.length;
  const fewWords = rows.length < 10 && values.every((value) => !/\d/.test(value));
  return { text: columns[text], label: others.length === 1 && (recurs || fewWords) ? columns[others[0]] : undefined };
}
