import { isGarbled } from '../decode.ts';
import { cellText, isBlank } from './cells.ts';
import { meaningOf } from './columns/column-names.ts';
import { REPLACEMENT } from './decoded-text.ts';
import {
  type FileFormat,
  type FileOptions,
  fileFault,
  type Layout,
  quoteAll,
  type ReadEvent,
  type Row,
} from './events.ts';
import type { OpenedFile } from './formats.ts';
import { documentOf, PREDICTION_COLUMNS } from './row-document.ts';

const TABLES: FileFormat[] = ['csv', 'tsv', 'xlsx', 'xls'];
const MOST_NAMED_COLUMNS = 30;

/** Counts the rows that were kept in spite of one kind of flaw, so as to remark on them once. */
class Flaw {
  #rows = 0;
  #first = '';

  add(line: number, example?: string): void {
    if (this.#rows++ === 0) this.#first = `line ${line}${example ? `: ${JSON.stringify(example.slice(0, 40))}` : ''}`;
  }

  describe(flaw: string, advice: string): string[] {
    if (this.#rows === 0) return [];
    const rows = this.#rows === 1 ? '1 document is' : `${this.#rows} documents are`;
    return [`${rows} kept ${flaw} (${this.#rows === 1 ? '' : 'first at '}${this.#first}). ${advice}`];
  }
}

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
  const undecodable = (): string =>
    `Some bytes are not valid ${decoded?.encoding}. If the file is in another encoding, name it, as in --encoding ${decoded?.encoding === 'GB18030' ? 'big5' : 'gb18030'}.`;
  const isDamaged = (value: unknown): boolean => decoded?.damaged === true && cellText(value).includes(REPLACEMENT);
  const [damaged, undated] = [new Flaw(), new Flaw()];
  const unread = new Set<string>();
  let layout: Layout = { columns: [], roles: {} };
  let noteUnread: ((row: Row) => void) | undefined;
  let isEmpty = true;

  function readRow(line: number, row: Row): ReadEvent {
    const problem = (message: string): ReadEvent => ({ kind: 'problem', file, line, message, row });
    const result = documentOf(row, { layout, isTable, source, options });
    if (typeof result === 'string') return problem(isDamaged(row) ? undecodable() : result);
    const { document, mayBeList, unreadableDate } = result;
    if (isDamaged(document)) {
      // A label or key is matched exactly, so one lost character makes it another.
      if (isDamaged([document.labels, document.key]) || isGarbled(cellText(document))) return problem(undecodable());
      damaged.add(line);
    }
    if (unreadableDate !== undefined) undated.add(line, unreadableDate);
    noteUnread?.(row);
    return { kind: 'document', file, line, document, mayBeList, row };
  }

  try {
    for await (const entry of entries) {
      isEmpty &&= entry.kind === 'layout' || entry.kind === 'notice';
      if (entry.kind === 'layout') {
        if (isDamaged(entry.columns) && isGarbled(entry.columns.join())) throw fileFault(undecodable());
        layout = entry;
        noteUnread = options.keepsRows ? undefined : watchUnread(layout, unread);
        yield { ...entry, file, format, encoding: decoded && (decoded.encoding ?? 'ASCII') };
      } else {
        yield entry.kind === 'row' ? readRow(entry.line, entry.row) : { ...entry, file };
      }
    }
  } catch (error) {
    // A header that did not decode is not understood, and the encoding is the thing to mend.
    throw error instanceof Error && isDamaged(error.message) ? fileFault(undecodable()) : error;
  }

  const remarks = [
    ...damaged.describe(
      `with damaged bytes, which are not valid ${decoded?.encoding}`,
      `They are stored as ${REPLACEMENT}.`,
    ),
    ...undated.describe(
      'undated, for a date that is unreadable or ambiguous',
      'Write dates year first, as in 2024-05-07 14:30.',
    ),
  ];
  if (unread.size > 0) remarks.push(`Columns not kept: ${quoteAll([...unread])}. Keep one with --metadata-column.`);
  if (isEmpty) remarks.push('It holds no documents.');
  for (const message of remarks) yield { kind: 'notice', file, message };
}
