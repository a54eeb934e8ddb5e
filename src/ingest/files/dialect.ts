import type { Options } from 'csv-parse';
import { parse } from 'csv-parse/sync';
import type { ColumnOptions } from './events.ts';
import { SAMPLE_ROWS } from './table.ts';
import { commonest, findNamedHeader } from './table-layout.ts';

const DELIMITERS = ['\t', ',', ';', '|'];

export interface Dialect {
  /** Options for the CSV parser. */
  parsing: Options & { delimiter: string };
  /** Whether the text is plainly a table, whatever the file is called. */
  evident: boolean;
}

const parsingWith = (delimiter: string, quoted: boolean): Dialect['parsing'] => ({
  delimiter,
  quote: quoted,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
});

/** Chooses the separator that reveals a header, or else the first that splits the most rows evenly. */
export function detectDialect(head: string, options: ColumnOptions): Dialect {
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(head)?.[1];
  const trials = (declared ? [declared] : DELIMITERS).map((delimiter) => {
    const parsing = parsingWith(delimiter, delimiter !== '\t' || !hasBareQuotes(head));
    const rows: string[][] = parse(head, {
      ...parsing,
      to: SAMPLE_ROWS,
      skip_empty_lines: true,
      skip_records_with_error: true,
    });
    const width = commonest(rows.map((cells) => cells.length));
    const evenness = width > 1 ? rows.filter((cells) => cells.length === width).length / rows.length : 0;
    const header = findNamedHeader(rows, options);
    const names = rows[header.index]?.length > 1 ? header.names : 0;
    const evident = names > 1 || (delimiter === '\t' && evenness > 0.8 && rows.some(([first]) => first.trim()));
    return { parsing, evident, score: names + (evenness > 0.5 ? evenness : 0) };
  });
  const best = trials.reduce((leader, trial) => (trial.score > leader.score ? trial : leader));
  return best.score > 0 || declared ? best : { parsing: parsingWith(',', true), evident: false };
}

/** Spreadsheets quote any cell that holds a quotation mark. Scripts that write tabs quote nothing. */
function hasBareQuotes(head: string): boolean {
  return breaksQuoting(head, '\t') && !/(^|\t)"[^"\t]*(""|\n[^\t"]*")/m.test(head);
}

/** Whether a text breaks the strict rules of quoting, other than by being cut short. */
export function breaksQuoting(text: string, delimiter: string): boolean {
  try {
    parse(text, { ...parsingWith(delimiter, true), relax_quotes: false });
    return false;
  } catch (error) {
    return (error as { code?: string }).code !== 'CSV_QUOTE_NOT_CLOSED';
  }
}
