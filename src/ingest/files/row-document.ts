import { parseDate, withYearFirst } from '../dates.ts';
import type { IngestedDocument } from '../document.ts';
import { excerpt, Finding, finding } from '../findings.ts';
import { cellText, dateOfSerial, isBlank, isStructure, MISSING, parseJson, unguardCell } from './cells.ts';
import { meaningOf } from './columns/column-names.ts';
import type { ColumnRole, FileOptions, Layout, Row, RowDocument } from './events.ts';
import { leavesUnlabelled } from './labels/annotation-tools.ts';
import { flaggedLabels, labelsIn } from './labels/label-cell.ts';
import { tooLong } from './lines.ts';

type Fields = Partial<Record<ColumnRole, unknown>>;

export const EXPORT_ROLES = ['TRAINING', 'HELD_OUT', 'UNLABELLED'] as const;
/** An export's last columns, which an import has no use for. */
export const PREDICTION_COLUMNS = ['predicted', 'confidence'];
const ISO_WITH_OFFSET = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

export interface RowContext {
  layout: Layout;
  /** In a table, lists and metadata are spelled out in cells. */
  isTable: boolean;
  source: string;
  options: FileOptions;
}

/** Makes a document of a row, or says what is wrong with it. */
export function documentOf(row: Row, context: RowContext): (RowDocument & { unreadableDate?: string }) | Finding {
  const { layout, isTable, source, options } = context;
  const fields = fieldsOf(row, layout);
  // A row of an export is taken to the letter: nothing is trimmed, and no source is supplied.
  const exported = EXPORT_ROLES.some((role) => role === fields.role);
  const read = (value: unknown): string | undefined => {
    if (value === undefined || value === null) return undefined;
    if (!exported) return cellText(value).trim() || undefined;
    return isTable ? (value === '' ? undefined : unguardCell(cellText(value))) : cellText(value);
  };

  if (isStructure(fields.text)) return finding('TEXT_NOT_A_STRING');
  const text = read(fields.text);
  if (!text) return finding('ROW_HAS_NO_TEXT');
  if (text.length > options.maxCharacters) return tooLong(options);
  if (typeof fields.key === 'number' && Math.abs(fields.key) > Number.MAX_SAFE_INTEGER) {
    return finding('KEY_INEXACT');
  }
  const document: IngestedDocument = { text };
  for (const name of ['key', 'title', 'url', 'source'] as const) {
    const value = read(fields[name]);
    if (value !== undefined) document[name] = value;
  }
  if (!exported) document.source ??= source;

  const date = read(fields.date);
  const publishedAt =
    date === undefined
      ? undefined
      : dateOf(layout.dateOrder ? withYearFirst(date, layout.dateOrder) : date, options.timeZone);
  const unreadableDate = date === undefined || publishedAt || MISSING.test(date) ? undefined : date;
  if (publishedAt) document.publishedAt = publishedAt;
  // An unreadable date fails the row only if the user named the column.
  if (unreadableDate !== undefined && options.dateColumn !== undefined) {
    return finding('DATE_UNREADABLE', { date: excerpt(unreadableDate) });
  }

  const metadata = withColumns(isTable ? metadataOf(read(fields.metadata)) : fields.metadata, row, layout);
  if (metadata !== undefined) document.metadata = metadata;

  if (options.labels === 'ignored') return { document, unreadableDate };
  const cell = isStructure(fields.label) ? fields.label : read(fields.label);
  const found = layout.labelColumns ? spreadLabels(row, layout.labelColumns) : labelsIn(cell, exported);
  if (found instanceof Finding) return found;
  const isUnlabelled = found?.isEmptyList
    ? !exported && leavesUnlabelled(row, layout, 'emptyList')
    : !found && (fields.role === 'UNLABELLED' || leavesUnlabelled(row, layout, 'blank'));
  if (isUnlabelled) return { document, unreadableDate };
  document.labels = found?.labels ?? (options.folderLabel === undefined ? undefined : [options.folderLabel]);
  if (!document.labels) return finding('ROW_HAS_NO_LABEL');
  if (fields.role === 'HELD_OUT' || /^(true|1|yes)$/i.test(cellText(fields.heldOut))) document.heldOut = true;
  return { document, unreadableDate, mayBeList: found?.mayBeList };
}

function spreadLabels(row: Row, { names, areFlags }: NonNullable<Layout['labelColumns']>): ReturnType<typeof labelsIn> {
  if (areFlags) return flaggedLabels(names.map((name) => [name, row[name]]));
  const cells = names.map((name) => cellText(row[name]).trim()).filter((cell) => !MISSING.test(cell));
  return cells.length > 0 ? { labels: cells } : undefined;
}

/** Adds the columns that were asked for to a row's own metadata. */
function withColumns(own: unknown, row: Row, { metadataColumns = [] }: Layout): unknown {
  const filled = metadataColumns.filter((column) => Object.hasOwn(row, column) && !isBlank(row[column]));
  if (filled.length === 0) return own;
  const kept = (cell: unknown): unknown =>
    typeof cell === 'string' || cell instanceof Date ? cellText(cell).trim() : cell;
  const base = isStructure(own) && !Array.isArray(own) ? own : own !== undefined && { metadata: own };
  return { ...base, ...Object.fromEntries(filled.map((column) => [column, kept(row[column])])) };
}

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

function metadataOf(cell: string | undefined): unknown {
  const parsed = cell === undefined ? undefined : parseJson(cell);
  return parsed === undefined ? cell : parsed;
}

export function dateOf(written: string, timeZone: string): string | undefined {
  const isUnixTime = /^1\d{9}(\d{3})?$/.test(written);
  if (isUnixTime) return new Date(Number(written.padEnd(13, '0'))).toISOString();
  // A spreadsheet's count of days, from 1954 to 2091, whose cell has lost its format.
  const isSerial = /^[2-6]\d{4}(\.\d+)?$/.test(written);
  const parsed = parseDate(isSerial ? cellText(dateOfSerial(Number(written))) : written, timeZone);
  return parsed && ISO_WITH_OFFSET.test(written) ? written : parsed;
}
