import { finding } from '../findings.ts';
import { cellText } from './cells.ts';
import { isHinted, meaningOf } from './columns/column-names.ts';
import { sampleRows } from './columns/profile.ts';
import type { Entry, FileOptions } from './events.ts';
import { tableLayout, widthOf } from './table-layout.ts';

/** A row that is not blank, or why some lines could not be made into one. */
export type TableRow = { kind: 'cells'; line: number; cells: unknown[] } | Extract<Entry, { kind: 'problem' }>;

/** Finds a table's header and names each row's cells after it. */
export async function* readTable(source: AsyncIterable<TableRow>, options: FileOptions): AsyncGenerator<Entry> {
  if (options.onCells) {
    for await (const row of source) row.kind === 'cells' ? options.onCells(row.cells) : yield row;
    return;
  }
  const { head, entries: rows, isWhole } = await sampleRows(source, (row) => row.kind === 'cells' && row.cells);
  const sample = head.filter((row) => row.kind === 'cells');
  if (sample.length === 0) return yield* rows as AsyncIterable<Entry>;

  const { headerIndex, notice, ...layout } = tableLayout(
    sample.map(({ cells }) => cells),
    isWhole,
    options,
  );
  const { columns, header } = layout;
  const headerLine = sample[headerIndex]?.line ?? 0;
  yield { kind: 'layout', ...layout };
  // A header with no usual name in it may really be the first row.
  if (headerIndex > 0 || header?.every((heading) => !meaningOf(heading) && !isHinted(heading)))
    yield { kind: 'notice', ...finding('HEADER_TAKEN', { line: headerLine }) };
  if (notice) yield { kind: 'notice', ...notice };

  for await (const entry of rows) {
    if (entry.kind === 'problem') yield entry;
    if (entry.kind === 'problem' || entry.line <= headerLine) continue;
    const { line, cells } = entry;
    const row = Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
    if (header?.every((heading, index) => heading.trim() === cellText(cells[index]).trim())) {
      yield { kind: 'notice', ...finding('HEADER_REPEATED', { line }) };
    } else if (widthOf(cells) > columns.length) {
      yield {
        kind: 'problem',
        line,
        row,
        ...finding('ROW_TOO_WIDE', { cells: widthOf(cells), width: columns.length }),
      };
    } else {
      yield { kind: 'row', line, row };
    }
  }
}
