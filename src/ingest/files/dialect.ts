import type { Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import type { ColumnOptions } from './events.ts';
import { LineRows } from './line-rows.ts';
import { LINE_BREAK } from './lines.ts';
import { commonest, findNamedHeader, LAYOUT_ROWS } from './table-layout.ts';

/** Scripts join cells with these and quote nothing, since no text holds them. */
const LINE_DELIMITERS = ['_!_', '\t'];
const DELIMITERS = [...LINE_DELIMITERS, ',', ';', '|'];

export interface Dialect {
  delimiter: string;
  /** Whether quotation marks may enclose a cell. */
  isQuoted: boolean;
  /** How many cells most lines have. */
  width: number;
  /** Whether most rows have as many cells. */
  isEven: boolean;
  /** Whether the text is plainly a table, whatever the file is called. */
  evident: boolean;
}

export const isLineBased = (delimiter: string): boolean => LINE_DELIMITERS.includes(delimiter);

export const csvParsing = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
});

/** Chooses the separator that reveals a header, or else the first that splits the most rows evenly. */
export function detectDialect(head: string, options: ColumnOptions): Dialect {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(head)?.[1];
  const candidates = declared ? [declared] : DELIMITERS.filter((delimiter) => head.includes(delimiter));
  const trials = candidates.map((delimiter) => {
    const { rows, ...splitting } = isLineBased(delimiter) ? tryLines(head, delimiter) : tryCsv(head, delimiter);
    const width = commonest(rows.map((cells) => cells.length));
    const evenness = width > 1 ? rows.filter((cells) => cells.length === width).length / rows.length : 0;
    const header = findNamedHeader(rows, options);
    const names = rows[header.index]?.length > 1 ? header.names : 0;
    const isEven = evenness > 0.8;
    const evident = names > 1 || (isLineBased(delimiter) && isEven && rows.some(([first]) => first.trim()));
    // Tabs and `_!_` get a bonus: a comma on every line may be chance, but prose never has those on most lines.
    const score = names + (evenness > 0.5 ? evenness : 0) + (evident && isLineBased(delimiter) ? 0.5 : 0);
    return { delimiter, ...splitting, isEven, evident, score };
  });
  const [best] = trials.sort((left, right) => right.score - left.score);
  return best && (best.score > 0 || declared)
    ? best
    : { delimiter: ',', isQuoted: true, width: 1, isEven: false, evident: false };
}

type Trial = Pick<Dialect, 'isQuoted' | 'width'> & { rows: string[][] };

function tryCsv(head: string, delimiter: string): Trial {
  const limits = { to: LAYOUT_ROWS, skip_empty_lines: true, skip_records_with_error: true };
  const rows: string[][] = parse(head, { ...csvParsing(delimiter), ...limits });
  return { rows, isQuoted: true, width: commonest(rows.map((cells) => cells.length)) };
}

function tryLines(head: string, delimiter: string): Trial {
  const lines = head.split(LINE_BREAK);
  const widths = lines.slice(0, LAYOUT_ROWS).map((line) => line.split(delimiter).length);
  const splitting = {
    isQuoted: delimiter === '\t' && !hasBareQuotes(head),
    width: commonest(widths.filter((width) => width > 1)),
  };
  const split = new LineRows({ delimiter, ...splitting }, Number.POSITIVE_INFINITY).split(lines, true);
  const rows = split.map(({ cells = [] }) => cells).filter((cells) => cells.join('') !== '');
  return { ...splitting, rows: rows.slice(0, LAYOUT_ROWS) };
}

/** Spreadsheets quote any cell that holds a quotation mark. Scripts that write tabs quote nothing. */
function hasBareQuotes(head: string): boolean {
  return head.includes('"') && breaksQuoting(head, '\t') && !/(^|\t)"[^"\t]*(""|\n[^\t"]*")/m.test(head);
}

/** Whether a text breaks the strict rules of quoting, other than by being cut short. */
export function breaksQuoting(text: string, delimiter: string): boolean {
  try {
    parse(text, { ...csvParsing(delimiter), relax_quotes: false });
    return false;
  } catch (error) {
    return (error as { code?: string }).code !== 'CSV_QUOTE_NOT_CLOSED';
  }
}
