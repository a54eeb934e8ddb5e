import { finished } from 'node:stream/promises';
import { type CsvError, parse } from 'csv-parse';
import { finding } from '../findings.ts';
import { isBlank } from './cells.ts';
import { breaksQuoting, csvParsing, type Dialect, isLineBased } from './dialect.ts';
import type { ReadOptions } from './events.ts';
import { LineRows } from './line-rows.ts';
import { LINE_BREAK, rowSizeLimit, splitLines, tooLong } from './lines.ts';
import type { TableRow } from './table.ts';

/** The rows of a CSV or TSV text, each with the line on which it starts. */
export const delimitedRows = (
  text: AsyncIterable<string>,
  dialect: Dialect,
  options: ReadOptions,
): AsyncGenerator<TableRow> =>
  isLineBased(dialect.delimiter) ? lineRows(text, dialect, options) : csvRows(text, dialect.delimiter, options);

const isData = (cells: readonly string[], line: number): boolean =>
  !cells.every(isBlank) && !(line === 1 && /^sep=/i.test(cells[0]));

async function* lineRows(
  text: AsyncIterable<string>,
  dialect: Dialect,
  options: ReadOptions,
): AsyncGenerator<TableRow> {
  const limit = rowSizeLimit(options);
  const splitter = new LineRows(dialect, limit);
  function* rowsOf(lines: string[], areLast: boolean): Generator<TableRow> {
    for (const { line, cells } of splitter.split(lines, areLast)) {
      if (!cells) yield { kind: 'problem', line, ...tooLong(options) };
      else if (isData(cells, line)) yield { kind: 'cells', line, cells };
    }
  }
  for await (const lines of splitLines(text, limit)) yield* rowsOf(lines, false);
  yield* rowsOf([], true);
}

async function* csvRows(
  text: AsyncIterable<string>,
  delimiter: string,
  options: ReadOptions,
): AsyncGenerator<TableRow> {
  const rows: TableRow[] = [];
  let line = 1;

  function collect(cells: string[], raw: string): void {
    const lastLine = cells.reduce((last, cell) => last + cell.split(LINE_BREAK).length - 1, line);
    // Lenient quoting lets one stray mark swallow the rows below it, so a row of several lines must be strictly valid.
    const isSuspect = lastLine > line && cells.some((cell) => cell.startsWith('"'));
    if (isSuspect && breaksQuoting(raw, delimiter)) {
      rows.push({ kind: 'problem', line, ...finding('STRAY_QUOTE', { first: line, last: lastLine }) });
    } else if (isData(cells, line)) {
      rows.push({ kind: 'cells', line, cells });
    }
    line = lastLine + 1;
  }

  // Rows are taken as they are parsed, because a stream that fails discards the ones it has buffered.
  const parser = parse({
    ...csvParsing(delimiter),
    raw: true,
    max_record_size: rowSizeLimit(options),
    on_record: (parsed: unknown) => {
      const { record, raw } = parsed as { record: string[]; raw: string };
      collect(record, raw);
      return null;
    },
  });
  const outcome = finished(parser.resume()).catch((error: CsvError) => error);
  for await (const chunk of text) {
    const failed = await new Promise((resolve) => parser.write(chunk, resolve));
    yield* rows.splice(0);
    if (failed) break;
  }
  parser.end();
  const error = await outcome;
  yield* rows;
  if (error) {
    const reason = error.code === 'CSV_MAX_RECORD_SIZE' ? 'ROW_NEVER_ENDS' : 'QUOTE_NEVER_CLOSED';
    yield { kind: 'problem', line, ...finding(reason) };
  }
}
