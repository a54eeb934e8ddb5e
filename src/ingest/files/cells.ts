/** What a spreadsheet would run as a formula, full-width forms included. */
export const FORMULA_START = /^[=+\-@\t\r＝＋－＠]/;

/** How databases, spreadsheets and data frames write a missing value. */
export const MISSING = /^(|null|NULL|NaN|nan|NaT|NA|N\/A|#N\/A|\\N|-)$/;

const DAY_MS = 86_400_000;

/** Spreadsheets count days from the end of 1899, or from 1904 in old workbooks from a Mac. */
export const dateOfSerial = (days: number, from1904 = false): Date =>
  new Date((from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30)) + days * DAY_MS);

export const isStructure = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !(value instanceof Date);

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

/** In an exported table, an apostrophe guards an empty string, any apostrophe that leads, and in CSV a formula. */
export const guardCell = (text: string, mayRunAsFormula: boolean): string =>
  text === '' || text.startsWith("'") || (mayRunAsFormula && FORMULA_START.test(text)) ? `'${text}` : text;

export const unguardCell = (text: string): string => text.replace(/^'/, '');

/** The value that a text spells in JSON, or undefined. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
