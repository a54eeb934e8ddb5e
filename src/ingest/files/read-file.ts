import { isGarbled } from '../decode.ts';
import { excerpt, Finding, finding } from '../findings.ts';
import { cellText, isBlank } from './cells.ts';
import { meaningOf } from './columns/column-names.ts';
import { REPLACEMENT } from './decoded-text.ts';
import type { FileFormat, FileOptions, Layout, ReadEvent, Row } from './events.ts';
import type { OpenedFile } from './formats.ts';
import { documentOf, PREDICTION_COLUMNS } from './row-document.ts';

const TABLES: FileFormat[] = ['csv', 'tsv', 'xlsx', 'xls'];
const MOST_NAMED_COLUMNS = 30;

/** Notes the columns that hold something which no document keeps. */
function watchUnread(
  { columns, roles, labelColumns, metadataColumns }: Layout,
  unread: Set<string>,
): (row: Row) => void {
  const read = new Set([...Object.values(roles), ...(labelColumns?.names ?? []), ...(metadataColumns ?? [])]);
  if (roles.role) for (const column of PREDICTION_COLUMNS) read.add(column);
  if (roles.label === 'labels') read.add('label');
  return (row) => {
    for (const name in row) {
      if (read.has(name) || unread.has(name) || unread.size >= MOST_NAMED_COLUMNS) continue;
      const isLateField = !columns.includes(name) && meaningOf(name) !== undefined;
      if (!isLateField && !isBlank(row[name]) && !/^(\[\]|\{\})$/.test(cellText(row[name]))) unread.add(name);
    }
  };
}

/** Makes documents of an opened file's rows, and ends with what is worth knowing about them. */
export async function* readEntries(
  { format, entries, decoded }: OpenedFile,
  { name: file, source }: { name: string; source: string },
  options: FileOptions,
): AsyncGenerator<ReadEvent> {
  const isTable = TABLES.includes(format);
  const encoding = (): string => decoded?.encoding ?? 'ASCII';
  const undecodable = (): Finding => finding('UNDECODABLE', { encoding: encoding() });
  const isDamaged = (value: unknown): boolean => decoded?.damaged === true && cellText(value).includes(REPLACEMENT);
  // Rows that are kept in spite of a flaw are remarked on once, by their number and the first of them.
  const damaged = { count: 0, line: 0 };
  const undated = { count: 0, line: 0, date: '' };
  const unread = new Set<string>();
  let layout: Layout = { columns: [], roles: {} };
  let noteUnread: ((row: Row) => void) | undefined;
  let isEmpty = true;

  function readRow(line: number, row: Row): ReadEvent {
    const problem = (found: Finding): ReadEvent => ({ kind: 'problem', file, line, row, ...found });
    const result = documentOf(row, { layout, isTable, source, options });
    if (result instanceof Finding) return problem(isDamaged(row) ? undecodable() : result);
    const { document, mayBeList, unreadableDate } = result;
    if (isDamaged(document)) {
      // A label or key is matched exactly, so one lost character makes it another.
      if (isDamaged([document.labels, document.key]) || isGarbled(cellText(document))) return problem(undecodable());
      if (damaged.count++ === 0) damaged.line = line;
    }
    if (unreadableDate !== undefined && undated.count++ === 0)
      Object.assign(undated, { line, date: excerpt(unreadableDate) });
    noteUnread?.(row);
    return { kind: 'document', file, line, document, mayBeList, row };
  }

  try {
    for await (const entry of entries) {
      isEmpty &&= entry.kind === 'layout' || entry.kind === 'notice';
      if (entry.kind === 'layout') {
        if (isDamaged(entry.columns) && isGarbled(entry.columns.join())) throw undecodable().toError();
        layout = entry;
        noteUnread = options.keepsRows ? undefined : watchUnread(layout, unread);
        yield { ...entry, file, format, encoding: decoded && encoding() };
      } else {
        yield entry.kind === 'row' ? readRow(entry.line, entry.row) : { ...entry, file };
      }
    }
  } catch (error) {
    // A header that did not decode is not understood, and the encoding is the thing to mend.
    throw error instanceof Error && isDamaged(error.message) ? undecodable().toError() : error;
  }

  const notices = [
    damaged.count > 0 && finding('KEPT_DAMAGED', { ...damaged, encoding: encoding() }),
    undated.count > 0 && finding('KEPT_UNDATED', undated),
    unread.size > 0 && finding('COLUMNS_NOT_KEPT', { columns: [...unread] }),
    isEmpty && finding('NO_DOCUMENTS'),
  ];
  for (const notice of notices) if (notice) yield { kind: 'notice', file, ...notice };
}
