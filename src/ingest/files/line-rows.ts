import type { Dialect } from './dialect.ts';

type Splitting = Pick<Dialect, 'delimiter' | 'isQuoted' | 'width'>;

/** A place among the lines in hand. */
interface Position {
  line: number;
  column: number;
}

/**
 * Splits tab-separated lines into rows. A spreadsheet quotes cells and a script does not, so a quotation mark
 * encloses a cell only if it is closed as a spreadsheet would close it, and takes in no other rows.
 */
export class LineRows {
  readonly #splitting: Splitting;
  readonly #sizeLimit: number;
  /** Lines that wait for a quoted cell to close. */
  #lines: string[] = [];
  #linesDone = 0;

  constructor(splitting: Splitting, sizeLimit: number) {
    this.#splitting = splitting;
    this.#sizeLimit = sizeLimit;
  }

  /** The rows that these lines complete. One over the size limit has no cells. */
  split(lines: readonly string[], areLast: boolean): { line: number; cells?: string[] }[] {
    this.#lines = this.#lines.concat(lines);
    const rows: { line: number; cells?: string[] }[] = [];
    let at = 0;
    while (at < this.#lines.length) {
      const row = this.#lines[at].length > this.#sizeLimit ? { cells: undefined, last: at } : this.#row(at, areLast);
      if (!row) break;
      rows.push({ line: this.#linesDone + at + 1, cells: row.cells });
      at = row.last + 1;
    }
    this.#lines = this.#lines.slice(at);
    this.#linesDone += at;
    return rows;
  }

  /** Undefined if more lines are needed. */
  #row(first: number, areLast: boolean): { cells: string[]; last: number } | undefined {
    const { delimiter, isQuoted } = this.#splitting;
    const cells: string[] = [];
    for (let line = first, column = 0; ; column += delimiter.length) {
      const opens = isQuoted && this.#lines[line][column] === '"';
      const close = opens ? this.#closing({ line, column }) : 'stray';
      if (close === 'unfinished' && !areLast) return undefined;
      if (typeof close === 'string') {
        const end = this.#lines[line].indexOf(delimiter, column);
        cells.push(this.#lines[line].slice(column, end < 0 ? undefined : end));
        column = end < 0 ? this.#lines[line].length : end;
      } else {
        const inside = [...this.#lines.slice(line, close.line), this.#lines[close.line].slice(0, close.column)];
        cells.push(
          inside
            .join('\n')
            .slice(column + 1)
            .replaceAll('""', '"'),
        );
        [line, column] = [close.line, close.column + 1];
      }
      if (column >= this.#lines[line].length) return { cells, last: line };
    }
  }

  #closing(open: Position): Position | 'stray' | 'unfinished' {
    const { delimiter } = this.#splitting;
    let size = 0;
    for (let line = open.line; line < this.#lines.length; line++) {
      const text = this.#lines[line];
      let column = text.indexOf('"', line === open.line ? open.column + 1 : 0);
      while (column >= 0 && text[column + 1] === '"') column = text.indexOf('"', column + 2);
      if (column >= 0) {
        const endsCell = column + 1 === text.length || text.startsWith(delimiter, column + 1);
        return endsCell && !this.#areRows(open.line, line) ? { line, column } : 'stray';
      }
      size += text.length + 1;
      if (size > this.#sizeLimit) return 'stray';
    }
    return 'unfinished';
  }

  /** Whether the lines that a pair of quotation marks would join are mostly whole rows by themselves. */
  #areRows(first: number, last: number): boolean {
    const { delimiter, width } = this.#splitting;
    // A paragraph indented with a tab is no row.
    const isRow = (line: string): boolean => line.split(delimiter).length === width && /\S\t/.test(line);
    const lines = this.#lines.slice(first, last + 1).filter((line) => line.trim() !== '');
    return last > first && isRow(lines[0]) && lines.filter(isRow).length > lines.length / 2;
  }
}
