import { parseDate } from '../dates.ts';
import type { IngestedDocument } from '../document.ts';
import { cellText, parseJson, unguardCell } from './cells.ts';
import { meaningOf } from './column-names.ts';
import type { ColumnRole, Layout, Row } from './events.ts';
import { tooLong } from './lines.ts';
import type { FileOptions } from './roles.ts';

type Fields = Partial<Record<ColumnRole, unknown>>;

export const EXPORT_ROLES = ['TRAINING', 'HELD_OUT', 'UNLABELLED'] as const;
/** How databases, spreadsheets and data frames write a missing value. */
const MISSING = /^(|null|NULL|NaN|nan|NaT|NA|N\/A|#N\/A|\\N|-)$/;
const ISO_WITH_OFFSET = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

export interface RowContext {
  layout: Layout;
  /** In a table, lists and metadata are spelled out in cells. */
  isTable: boolean;
  source: string;
  options: FileOptions;
}

/** Makes a document of a row, or says what is wrong with it. */
export function documentOf(row: Row, { layout, isTable, source, options }: RowContext): IngestedDocument | string {
  const fields = fieldsOf(row, layout);
  // A row of an export is taken to the letter: nothing is trimmed, and no source is supplied.
  const exported = EXPORT_ROLES.some((role) => role === fields.role);
  const read = (value: unknown): string | undefined => {
    if (value === undefined || value === null) return undefined;
    if (!exported) return cellText(value).trim() || undefined;
    return isTable ? (value === '' ? undefined : unguardCell(cellText(value))) : cellText(value);
  };

  if (isStructure(fields.text)) return 'The text is a list or an object, not a string.';
  const text = read(fields.text);
  if (!text) return 'The row has no text.';
  if (text.length > options.maxCharacters) return tooLong(options);
  if (typeof fields.key === 'number' && Math.abs(fields.key) > Number.MAX_SAFE_INTEGER) {
    return 'The key is a number too long to read exactly. Write it as a string.';
  }
  const document: IngestedDocument = { text };
  for (const name of ['key', 'title', 'url', 'source'] as const) {
    const value = read(fields[name]);
    if (value !== undefined) document[name] = value;
  }
  if (!exported) document.source ??= source;

  const date = read(fields.date);
  if (date !== undefined && !MISSING.test(date)) {
    document.publishedAt = dateOf(date, options.timeZone);
    if (!document.publishedAt) {
      return `The date ${JSON.stringify(date.slice(0, 40))} is unreadable or ambiguous. Write it year first, as in 2024-05-07 14:30, or pass --date-column with another column or none.`;
    }
  }

  const metadata = isTable ? metadataOf(read(fields.metadata)) : fields.metadata;
  if (metadata !== undefined) document.metadata = metadata;

  if (options.labels === 'ignored') return document;
  const written = Array.isArray(fields.label) ? fields.label : listOf(read(fields.label), exported);
  if (isStructure(fields.label) && (!Array.isArray(fields.label) || fields.label.some(isStructure))) {
    return 'A label is an object or a nested list, not a name.';
  }
  const labels = written?.map((label) => (exported ? cellText(label) : cellText(label).trim()));
  if (labels?.includes('')) return 'One of the labels is empty.';
  if (!labels && fields.role === 'UNLABELLED') return document;
  document.labels = labels ?? (options.folderLabel === undefined ? undefined : [options.folderLabel]);
  if (!document.labels) return 'The row has no label. Give it one, or import it with --unlabelled.';
  if (fields.role === 'HELD_OUT' || /^(true|1|yes)$/i.test(cellText(fields.heldOut))) document.heldOut = true;
  return document;
}

const isStructure = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !(value instanceof Date);

function fieldsOf(row: Row, { columns, roles }: Layout): Fields {
  const fields: Fields = {};
  for (const [role, column] of Object.entries(roles)) {
    if (Object.hasOwn(row, column)) fields[role as ColumnRole] = row[column];
  }
  // A JSON record may have fields that the first records, which gave the layout, lacked.
  for (const name of Object.keys(row)) {
    const isNew = !columns.includes(name) || (name === 'label' && roles.label === 'labels');
    const role = isNew ? meaningOf(name)?.role : undefined;
    if (role && fields[role] === undefined) fields[role] = row[name];
  }
  return fields;
}

/** A cell holds one label, whatever its punctuation, unless it spells a JSON or Python list. */
function listOf(cell: string | undefined, exported: boolean): unknown[] | undefined {
  if (cell === undefined || (!exported && MISSING.test(cell))) return undefined;
  const list = cell.startsWith('[') ? (parseJson(cell) ?? parseJson(cell.replaceAll("'", '"'))) : undefined;
  return Array.isArray(list) ? list : [cell];
}

function metadataOf(cell: string | undefined): unknown {
  const parsed = cell === undefined ? undefined : parseJson(cell);
  return parsed === undefined ? cell : parsed;
}

function dateOf(written: string, timeZone: string): string | undefined {
  const isUnixTime = /^1\d{9}(\d{3})?$/.test(written);
  if (isUnixTime) return new Date(Number(written.padEnd(13, '0'))).toISOString();
  const parsed = parseDate(written, timeZone);
  return parsed && ISO_WITH_OFFSET.test(written) ? written : parsed;
}
