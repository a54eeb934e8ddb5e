import { Parser } from 'htmlparser2';
import { isBlank } from '../cells.ts';
import type { Entry, FileOptions } from '../events.ts';
import { rowSizeLimit } from '../lines.ts';
import { readTable } from '../table.ts';
import type { SheetRow } from './read-sheet.ts';

const MOST_COLUMNS = 16_384;
const CELLS = ['td', 'th'];

/** Reads the rows of a web page's table, which many systems export under the name of a workbook. */
export const readMarkupTable = (text: AsyncIterable<string>, options: FileOptions): AsyncGenerator<Entry> =>
  readTable(rowsOf(text, rowSizeLimit(options)), options);

async function* rowsOf(chunks: AsyncIterable<string>, mostCharacters: number): AsyncGenerator<SheetRow> {
  const rows: SheetRow[] = [];
  /** For each column, its latest cell and the last row that the cell spans. */
  const spans: { text: string; lastLine: number }[] = [];
  let cell: (typeof spans)[number] | undefined;
  let line = 0;
  let column = 0;
  const parser = new Parser({
    onopentag(name, { rowspan, colspan }) {
      if (name === 'tr') [line, column] = [line + 1, 0];
      if (cell && (name === 'br' || name === 'p')) cell.text += '\n';
      if (!CELLS.includes(name)) return;
      while (spans[column]?.lastLine >= line) column++;
      cell = { text: '', lastLine: line + (Number(rowspan) || 1) - 1 };
      if (column < MOST_COLUMNS) spans[column] = cell;
      column += Math.max(1, Number(colspan) || 1);
    },
    ontext(text) {
      if (cell && cell.text.length <= mostCharacters) cell.text += text;
    },
    onclosetag(name) {
      if (CELLS.includes(name)) cell = undefined;
      if (name !== 'tr') return;
      const cells = Array.from(spans, (span) => (span?.lastLine >= line ? span.text.trim() : ''));
      if (!cells.every(isBlank)) rows.push({ kind: 'cells', line, cells });
    },
  });
  for await (const chunk of chunks) {
    parser.write(chunk);
    yield* rows.splice(0);
  }
  parser.end();
  yield* rows;
}
