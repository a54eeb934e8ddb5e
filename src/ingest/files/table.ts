import { cellText } from './cells.ts';
import { meaningOf } from './column-names.ts';
import type { Entry } from './events.ts';
import { peek } from './peek.ts';
import type { FileOptions } from './roles.ts';
import { tableLayout, widthOf } from './table-layout.ts';

export const SAMPLE_ROWS = 100;

/** A row that is not blank, or why some lines could not be made into one. */
export type TableRow = { kind: 'cells'; line: number; cells: unknown[] } | Extract<Entry, { kind: 'problem' }>;

/** Finds a table's header and names each row's cells after it. */
export async function* readTable(source: AsyncIterable<TableRow>, options: FileOptions): AsyncGenerator<Entry> {
  const [head, rows] = await peek(source, (sample) => sample.length >= SAMPLE_ROWS);
  const sample = head.filter((row) => row.kind === 'cells');
  if (sample.length === 0) return yield* head.filter((row) => row.kind === 'problem');

  const { headerIndex, ...layout } = tableLayout(
    sample.map(({ cells }) => cells),
    options,
  );
  const { columns, header } = layout;
  const headerLine = sample[headerIndex]?.line ?? 0;
  yield { kind: 'layout', ...layout };
  // A header with no usual name in it may really be the first row.
  if (headerIndex > 0 || header?.every((heading) => !meaningOf(heading)))
    yield { kind: 'notice', message: `Line ${headerLine} is taken as the header; the rows below it are read.` };

  for await (const entry of rows) {
    if (entry.kind === 'problem') yield entry;
    if (entry.kind === 'problem' || entry.line <= headerLine) continue;
    const { line, cells } = entry;
    const row = Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
    if (header?.every((heading, index) => heading.trim() === cellText(cells[index]).trim())) {
      yield { kind: 'notice', message: `Line ${line} repeats the header and is not read.` };
    } else if (widthOf(cells) > columns.length) {
      const message = `The row has ${widthOf(cells)} cells, and the table ${columns.length} columns. Put quotes around a text that holds the separator.`;
      yield { kind: 'problem', line, message, row };
    } else {
      yield { kind: 'row', line, row };
    }
  }
}
