import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../engine/errors.ts';
import { cellText, FORMULA_START } from './cells.ts';
import { distinctNames } from './columns/column-names.ts';
import type { Row } from './events.ts';
import { formatByName } from './formats.ts';

const TABLE_FORMATS = ['csv', 'tsv', 'jsonl', 'xlsx'] as const;

export type TableFormat = (typeof TABLE_FORMATS)[number];

export interface Table {
  /** JSON Lines keeps every field of a row; the other formats keep these, in this order. */
  columns: readonly string[];
  rows: AsyncIterable<Row> | Iterable<Row>;
}

export function tableFormatOf(path: string): TableFormat {
  const format = TABLE_FORMATS.find((candidate) => candidate === formatByName(path));
  if (!format)
    throw new UserError('BAD_USER_INPUT', `${path}: End the name with .csv, .tsv, .jsonl or .xlsx to choose a format.`);
  return format;
}

/** Names for columns to add to a table, numbered where the table already has the name. */
export const addedColumnNames = (columns: readonly string[], wanted: readonly string[]): string[] =>
  distinctNames([...columns, ...wanted]).slice(columns.length);

/** Writes a table and ends `output`, unless that is standard output. */
export async function writeTable(table: Table, format: TableFormat, output: Writable): Promise<void> {
  if (format === 'jsonl') return pipeline(jsonLines(table), output);
  if (format === 'xlsx') return pipeline(workbookBytes(table), output);
  return pipeline(delimitedLines(table, format === 'tsv' ? '\t' : ','), output);
}

const cellsOf = (row: Row, columns: readonly string[]): unknown[] =>
  columns.map((column) => (Object.hasOwn(row, column) ? row[column] : undefined));

async function* jsonLines({ rows }: Table): AsyncGenerator<string> {
  for await (const row of rows) {
    // As JSON, a workbook's date would claim to be in UTC.
    const fields = Object.entries(row).map(([name, cell]) => [name, cell instanceof Date ? cellText(cell) : cell]);
    yield `${JSON.stringify(Object.fromEntries(fields))}\n`;
  }
}

async function* delimitedLines({ columns, rows }: Table, delimiter: string): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  const line = (cells: readonly unknown[]): string =>
    stringify([cells.map(inertText)], { delimiter, record_delimiter: 'windows', quoted_match: /[\r\n]/ });
  // Without the byte-order mark, Excel reads the file in the system's code page.
  yield `\uFEFF${line(columns)}`;
  for await (const row of rows) yield line(cellsOf(row, columns));
}

/** A cell that a spreadsheet will not run as a formula. A signed number stays a number. */
function inertText(cell: unknown): string {
  const text = cellText(cell);
  return FORMULA_START.test(text) && !/^[+-]\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? `'${text}` : text;
}

async function* workbookBytes({ columns, rows }: Table): AsyncGenerator<Buffer> {
  const { workbookOf } = await import('./workbook/write-xlsx.ts');
  async function* cells(): AsyncGenerator<unknown[]> {
    for await (const row of rows) yield cellsOf(row, columns);
  }
  yield await workbookOf(columns, cells());
}
