/** What a spreadsheet would run as a formula, full-width forms included. */
export const FORMULA_START = /^[=+\-@\t\r＝＋－＠]/;

/** A workbook keeps times as fractions of a day, which come back a hair short. */
export const toWholeSecond = (date: Date): Date => new Date(Math.round(date.getTime() / 1000) * 1000);

/** A cell as text. A workbook's date has no zone, and arrives as that wall-clock time in UTC. */
export function cellText(cell: unknown): string {
  if (typeof cell === 'string') return cell;
  if (cell === null || cell === undefined) return '';
  if (cell instanceof Date) {
    const rounded = toWholeSecond(cell);
    return (rounded.toJSON() ?? '').slice(0, 19).replace('T', ' ');
  }
  return typeof cell === 'object' ? JSON.stringify(cell) : String(cell);
}

export const isBlank = (cell: unknown): boolean => cellText(cell).trim() === '';

/** In an exported CSV file, an apostrophe guards a formula, an empty string, and any apostrophe that leads. */
export const guardCell = (text: string): string =>
  text === '' || text.startsWith("'") || FORMULA_START.test(text) ? `'${text}` : text;

export const unguardCell = (text: string): string => text.replace(/^'/, '');

/** The value that a text spells in JSON, or undefined. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
