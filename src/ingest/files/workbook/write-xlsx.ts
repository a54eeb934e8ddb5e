import stringWidth from 'string-width';
import writeWorkbook, { type Feature } from 'write-excel-file/node';
import {
  getCellAddress,
  getOrderOfSiblings,
  getSelfClosingTagMarkup,
  insertElementMarkupAccordingToOrderOfSiblings,
} from 'write-excel-file/utility';
import { UserError } from '../../../engine/errors.ts';
import { cellText, toWholeSecond } from '../cells.ts';

type Cell = string | number | boolean | Date | null;

const CELL_CHARACTERS = 32_767;
const ROWS = 1_048_576;
const MEASURED_ROWS = 200;
const WIDEST_COLUMN = 60;
/** Room for the filter's button. */
const MARGIN = 4;
const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';

/** A workbook of one sheet, whose header stays in view and filters the rows. */
export async function workbookOf(header: readonly string[], rows: AsyncIterable<unknown[]>): Promise<Buffer> {
  const sheet = [header.map(workbookCell)];
  for await (const cells of rows) if (sheet.push(cells.map(workbookCell)) > ROWS) throw tooBig(`${ROWS} rows`);
  const measured = sheet.slice(0, MEASURED_ROWS);
  const columns = header.map((_, column) => {
    const widths = measured.map((cells) => stringWidth(cellText(cells[column]).slice(0, WIDEST_COLUMN)));
    return { width: Math.min(WIDEST_COLUMN, Math.max(...widths) + MARGIN) };
  });
  return writeWorkbook(
    sheet,
    { columns, stickyRowsCount: 1, dateFormat: 'yyyy-mm-dd hh:mm:ss' },
    { features: [filterRow(`A1:${getCellAddress(sheet.length - 1, header.length - 1)}`)] },
  ).toBuffer();
}

function filterRow<Content>(range: string): Feature<Content> {
  const filter = getSelfClosingTagMarkup('autoFilter', { ref: range });
  const order = getOrderOfSiblings(SHEET_FILE, 'worksheet') ?? [];
  const transform = (xml: string): string =>
    insertElementMarkupAccordingToOrderOfSiblings(xml, filter, order, 'worksheet');
  return { files: { transform: { [SHEET_FILE]: { transform } } } };
}

/**
 * What must be escaped as `_xHHHH_`: characters that XML cannot hold or would alter, and text that looks like an
 * escape.
 */
const SPELLED = /[^\P{Cc}\t\n]|[\uFFFD-\uFFFF]|_(?=x[\da-fA-F]{4}_)/gu;
const spell = (character: string): string =>
  `_x${character.charCodeAt(0).toString(16).padStart(4, '0').toUpperCase()}_`;

function workbookCell(cell: unknown): Cell {
  if (cell instanceof Date) return toWholeSecond(cell);
  if (typeof cell === 'number' || typeof cell === 'boolean') return cell;
  const text = cellText(cell);
  if (text.length > CELL_CHARACTERS) throw tooBig(`${CELL_CHARACTERS} characters in a cell`);
  // The library looks texts up in a plain object, where it would find `toString` already.
  if (text in Object.prototype) return spell(text) + text.slice(1);
  return text.replace(SPELLED, spell) || null;
}

const tooBig = (limit: string): Error =>
  new UserError('BAD_USER_INPUT', `Excel holds at most ${limit}. Write .csv or .jsonl instead.`);
