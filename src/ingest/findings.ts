import { UserError, type Why } from '../engine/errors.ts';

type Names = readonly string[];
/** How many rows share a flaw, and the first of them. */
type Rows = { count: number; line: number };

const quote = (text: string): string => JSON.stringify(text);
const quoteAll = (names: Names): string => names.map(quote).join(', ');
const listing = (columns: Names): string => `The columns are ${quoteAll(columns)}.`;
const kept = ({ count }: Rows): string => (count === 1 ? '1 document is kept' : `${count} documents are kept`);
const firstAt = ({ count, line }: Rows): string => `${count === 1 ? '' : 'first at '}line ${line}`;
const STRAY_QUOTE = 'A quotation mark opens a cell and is not properly closed';

/** What stops a whole file. */
const FILE_FAULTS = {
  NO_FILE: () => 'No such file or folder.',
  FILE_FORBIDDEN: () => 'Permission to read it is denied.',
  FILE_UNREADABLE: ({ cause }: { cause: string }) => `It cannot be read: ${cause}`,
  GZIP_CUT_SHORT: () => 'The gzip data is cut short. Copy or compress the file again.',
  GZIP_CORRUPT: () => 'The gzip data is corrupt. Copy or compress the file again.',
  ZIP_DAMAGED: () => 'It is a damaged workbook or zip archive. Copy or save it again.',
  ZIP_LOCKED: () => 'It has a password, or an unusual compression. Unpack it first.',
  ZIP_NESTED: () => 'It is an archive inside an archive. Unpack it first.',
  ZIP_TOO_MANY_FILES: ({ limit }: { limit: number }) => `The archive holds over ${limit} files. Split it.`,
  NO_FILES: () => 'It holds no files.',
  NOT_TEXT: () => 'It is not text in a known encoding. If it is text, name one with --encoding.',
  OLD_WORKBOOK: () => 'It is an old .xls workbook, or has a password. Save it as plain xlsx or CSV.',
  NOT_A_WORKBOOK: () => 'It is an office file, but no xlsx workbook. Save it as xlsx, CSV or text.',
  NO_SHEET: ({ sheet, sheets }: { sheet: string; sheets: Names }) =>
    `There is no sheet "${sheet}". Give --sheet one of ${quoteAll(sheets)}.`,
  NO_ARTICLE: ({ cause }: { cause: string }) => `No article could be extracted: ${cause}`,
  FILE_HAS_NO_LABELS: () =>
    'It has no labels. Use --unlabelled to store and classify it, or import a folder that holds a folder for each category.',
  NO_COLUMN: ({ column, role, columns }: { column: string; role: string; columns: Names }) =>
    `There is no column "${column}" for --${role}-column. ${listing(columns)}`,
  NO_TEXT_COLUMN: ({ columns, lacksLabel }: { columns: Names; lacksLabel: boolean }) =>
    `Cannot tell which column holds the text. ${listing(columns)} Choose by name or number with --text-column${lacksLabel ? ', and with --label-column or --unlabelled' : ''}.`,
  NO_LABEL_COLUMN: ({ columns }: { columns: Names }) =>
    `There is no label column. ${listing(columns)} Name one with --label-column, or use --unlabelled to store and classify the rows.`,
  RIVAL_COLUMNS: ({ role, rivals }: { role: string; rivals: Names; columns: Names }) =>
    `The ${role} could be in any of ${quoteAll(rivals)}. Choose with --${role}-column${role === 'label' ? ', which takes several with commas between' : ''}.`,
  LIST_UNCLEAR: ({ cell, separator }: { cell: string; separator: string }) =>
    `Cannot tell whether ${quote(cell)} is one label or several. Pass --list-separator ${quote(separator)} for several, --list-separator none for one, or --label-separator ${quote(separator)} for a path in a hierarchy.`,
  A_CATEGORY_A_ROW: ({ rows, categories, examples }: { rows: number; categories: number; examples: Names }) =>
    `${rows} rows would make ${categories} new categories, such as ${quoteAll(examples)}, so nothing was stored. Check --label-column and --list-separator, or pass --many-categories if that is meant.`,
};

/** What leaves a row out. */
const PROBLEMS = {
  UNDECODABLE: ({ encoding }: { encoding: string }) =>
    `Some bytes are not valid ${encoding}. If the file is in another encoding, name it, as in --encoding ${encoding === 'GB18030' ? 'big5' : 'gb18030'}.`,
  ROW_HAS_NO_TEXT: () => 'The row has no text.',
  ROW_HAS_NO_LABEL: () => 'The row has no label. Give it one, or import it with --unlabelled.',
  ROW_HAS_SEVERAL_LABELS: () =>
    'The row has several labels. Allow that with "fenlei configure CLASSIFIER multiLabel=true".',
  ROW_TOO_LONG: ({ limit }: { limit: number }) => `The text is longer than the limit of ${limit} characters.`,
  ROW_TOO_WIDE: ({ cells, width }: { cells: number; width: number }) =>
    `The row has ${cells} cells, and the table ${width} columns. Put quotes around a text that holds the separator.`,
  STRAY_QUOTE: ({ first, last }: { first: number; last: number }) =>
    `${STRAY_QUOTE}, so lines ${first} to ${last} are not read.`,
  QUOTE_NEVER_CLOSED: () => `${STRAY_QUOTE}, so the rest of the file is not read.`,
  ROW_NEVER_ENDS: () => 'The row is far too long, or has a stray quote, so the rest of the file is not read.',
  LINE_NOT_JSON: ({ cause }: { cause: string }) => `The line is not valid JSON: ${cause}`,
  JSON_INVALID: ({ cause }: { cause: string }) => `The JSON is invalid, so the rest is not read: ${cause}`,
  NOT_AN_OBJECT: () => 'Expected an object, such as {"text": "…", "label": "…"}.',
  TEXT_NOT_A_STRING: () => 'The text is a list or an object, not a string.',
  KEY_INEXACT: () => 'The key is a number too long to read exactly. Write it as a string.',
  DATE_UNREADABLE: ({ date }: { date: string }) =>
    `The date ${quote(date)} is unreadable or ambiguous. Write it year first, as in 2024-05-07 14:30, or pass --date-column with another column or none.`,
  LABEL_NOT_A_NAME: () => 'A label is an object or a nested list, not a name.',
  LABEL_EMPTY: () => 'One of the labels is empty.',
  LABELS_NAMELESS: () => 'The labels are a list of 0 and 1 without names. Give their names, or a column to each.',
  NOT_A_FLAG: ({ column, cell }: { column: string; cell: string }) =>
    `"${column}" should be 0 or 1, and is ${quote(cell)}.`,
  ANNOTATIONS_DISAGREE: () => 'Its annotations disagree. Mark one as the ground truth, or delete the others.',
  KEY_CONTRADICTED: ({ key, place }: { key: string; place: string }) =>
    `The key "${key}" has another text, label or role at ${place}, which was kept.`,
  TEXT_CONTRADICTED: ({ place }: { place: string }) =>
    `The same text has another label or role at ${place}, which was kept.`,
};

/** What is worth knowing about what was read. */
const NOTICES = {
  NO_DOCUMENTS: () => 'It holds no documents.',
  SHEETS_NOT_READ: ({ sheet, sheets, hidden }: { sheet?: string; sheets: Names; hidden: Names }) =>
    `${sheet === undefined ? '' : `Reading the sheet "${sheet}". `}Sheets not read: ${sheets.map((name) => quote(name) + (hidden.includes(name) ? ' (hidden)' : '')).join(', ')}. Choose one with --sheet.`,
  FORMULAS_UNCALCULATED: ({ cell }: { cell: string }) =>
    `Formulas such as the one in ${cell} have no result yet. Open the workbook in a spreadsheet and save it.`,
  HEADER_TAKEN: ({ line }: { line: number }) => `Line ${line} is taken as the header; the rows below it are read.`,
  FIRST_WORD_IS_LABEL: () => 'The first word of each line is read as its label. If it is none, use --unlabelled.',
  HEADER_REPEATED: ({ line }: { line: number }) => `Line ${line} repeats the header and is not read.`,
  COLUMNS_GUESSED: (guesses: Record<string, Names>) => {
    const chosen = Object.entries(guesses).map(([role, columns]) => `the ${role} from ${quoteAll(columns)}`);
    const options = Object.keys(guesses).map((role) => `--${role}-column`);
    return `Reading ${chosen.join(', ')}. To choose otherwise, use ${options.join(', ')}.`;
  },
  COLUMNS_NOT_KEPT: ({ columns }: { columns: Names }) =>
    `Columns not kept: ${quoteAll(columns)}. Keep one with --metadata-column.`,
  KEPT_DAMAGED: (rows: Rows & { encoding: string }) =>
    `${kept(rows)} with damaged bytes, which are not valid ${rows.encoding} (${firstAt(rows)}). They are stored as \uFFFD.`,
  KEPT_UNDATED: (rows: Rows & { date: string }) =>
    `${kept(rows)} undated, for a date that is unreadable or ambiguous (${firstAt(rows)}: ${quote(rows.date)}). Write dates year first, as in 2024-05-07 14:30.`,
  NESTED_FOLDERS: ({ label }: { label: string }) =>
    `A folder inside a folder gives a label such as "${label}". Use --label-separator / to make that a hierarchy.`,
  READ_AS_HIERARCHY: ({ separator }: { separator: string }) =>
    `"${separator}" in a label is read as a step down a hierarchy.`,
  READ_AS_LISTS: ({ cell, separators }: { cell: string; separators: Names }) =>
    `Labels such as ${quote(cell)} are read as lists, divided at ${quoteAll(separators)}. To keep them whole, use --list-separator none.`,
  NOW_MULTI_LABEL: () => 'Rows have several labels, so the classifier is multi-label.',
  LOOKALIKE_KEPT: ({ place }: { place: string }) =>
    `The text differs only in spacing or character forms from the one at ${place}, which has another label. Both were kept.`,
};

const MESSAGES = { ...FILE_FAULTS, ...PROBLEMS, ...NOTICES };
type Reason = keyof typeof MESSAGES;
const EXCERPT_CHARACTERS = 40;

/** Something to tell whoever imports a file: in English, and as a reason with values for other languages. */
export class Finding {
  readonly message: string;
  readonly reason: Why['reason'];
  readonly values: Omit<Why, 'reason'>;

  constructor(message: string, { reason, ...values }: Why = { reason: 'ROW_REFUSED' }) {
    this.message = message;
    this.reason = reason;
    this.values = values;
  }

  toError(): UserError {
    return new UserError('BAD_USER_INPUT', this.message, undefined, { ...this.values, reason: this.reason });
  }
}

export function finding<Own extends Reason>(reason: Own, ...given: Parameters<(typeof MESSAGES)[Own]>): Finding {
  const [values] = given;
  return new Finding(MESSAGES[reason](values as never), { ...values, reason });
}

/** A fault that stops a whole file. */
export const fileFault = <Own extends Reason>(reason: Own, ...given: Parameters<(typeof MESSAGES)[Own]>): UserError =>
  finding(reason, ...given).toError();

export const findingOf = ({ message, why }: UserError): Finding => new Finding(message, why);

/** Enough of a cell to know it by. */
export const excerpt = (cell: string): string => cell.slice(0, EXCERPT_CHARACTERS).toWellFormed();
