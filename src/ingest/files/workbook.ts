import { buffer } from 'node:stream/consumers';
import readWorkbook from 'read-excel-file/node';
import { isBlank } from './cells.ts';
import { type Entry, fileFault, quoteAll } from './events.ts';
import { type FileOptions, indexOfChoice } from './roles.ts';
import { readTable, SAMPLE_ROWS, type TableRow } from './table.ts';
import { findNamedHeader } from './table-layout.ts';

interface Sheet {
  name: string;
  rows: Extract<TableRow, { kind: 'cells' }>[];
}

/** Reads one sheet of an xlsx file, and names the others. */
export async function* readSheet(bytes: AsyncIterable<Buffer>, options: FileOptions): AsyncGenerator<Entry> {
  const sheets = await loadSheets(await buffer(bytes));
  const chosen = chooseSheet(sheets, options);
  if (!chosen) return;
  const others = sheets.filter((sheet) => sheet !== chosen && sheet.rows.length > 0).map(({ name }) => name);
  const hint = others.length > 0 ? `Sheets not read: ${quoteAll(others)}. Choose one with --sheet.` : undefined;
  if (hint) yield { kind: 'notice', message: `Reading the sheet "${chosen.name}". ${hint}` };
  try {
    yield* readTable(rowsOf(chosen), options);
  } catch (error) {
    if (hint && error instanceof Error) error.message += ` ${hint}`;
    throw error;
  }
}

async function* rowsOf(sheet: Sheet): AsyncGenerator<TableRow> {
  yield* sheet.rows;
}

/** A long identifier would lose digits as a number. */
const parseNumber = (digits: string): number | string => (/^\d{16,}$/.test(digits) ? digits : Number(digits));

async function loadSheets(bytes: Buffer): Promise<Sheet[]> {
  const sheets = await readWorkbook(bytes, { trim: false, parseNumber }).catch(() => {
    throw fileFault('It is a damaged workbook, or a zip archive of another kind. Save it again as xlsx, or unpack it.');
  });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.flatMap((cells, index) => (cells.every(isBlank) ? [] : [{ kind: 'cells', line: index + 1, cells }])),
  }));
}

/** By default, passes over a cover or a page of notes to the first sheet with a known header. */
function chooseSheet(sheets: Sheet[], options: FileOptions): Sheet | undefined {
  if (options.sheet === undefined) {
    const hasHeader = ({ rows }: Sheet): boolean => {
      const sample = rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells);
      return findNamedHeader(sample, options).names > 1;
    };
    return sheets.find(hasHeader) ?? sheets.find(({ rows }) => rows.length > 0);
  }
  const names = sheets.map(({ name }) => name);
  const index = indexOfChoice(names, options.sheet);
  if (index < 0) throw fileFault(`There is no sheet "${options.sheet}". Give --sheet one of ${quoteAll(names)}.`);
  return sheets[index];
}
