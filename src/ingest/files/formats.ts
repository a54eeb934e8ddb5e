import { extname } from 'node:path';
import { fileFault } from '../findings.ts';
import { startsAs } from './bytes.ts';
import { parseJson } from './cells.ts';
import { chosenColumns } from './columns/roles.ts';
import { DecodedText } from './decoded-text.ts';
import type { Entry, FileFormat, FileOptions } from './events.ts';
import { hasFastTextLabel } from './labels/fasttext.ts';
import { leadWithLabels } from './labels/leading-words.ts';
import { LINE_BREAK } from './lines.ts';
import { peek, totalLength } from './peek.ts';
import { readJsonLines, withLayout } from './records.ts';
import { readTable } from './table.ts';
import { readFastText, readLabelledLines, readPage, readTextLines, readWholeText } from './texts.ts';
import type { ZipMember } from './zip.ts';

const HEAD_CHARACTERS = 64 * 1024;
const LONG_TABLE_LINES = 20;

const BY_EXTENSION = new Map<string, FileFormat>([
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.tab', 'tsv'],
  ['.xlsx', 'xlsx'],
  ['.json', 'json'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.shtml', 'html'],
  ['.xhtml', 'html'],
]);

export const formatByName = (name: string): FileFormat | undefined => BY_EXTENSION.get(extname(name).toLowerCase());

export interface OpenedFile {
  format: FileFormat;
  entries: AsyncIterable<Entry> | Entry[];
  /** Absent for a workbook. */
  decoded?: DecodedText;
}

/** Starts reading a zip archive's members as a workbook. Undefined if they are ordinary files. */
export async function openWorkbook(
  members: readonly ZipMember[],
  options: FileOptions,
): Promise<OpenedFile | undefined> {
  if (!members.some(({ path }) => /^(\[Content_Types\]\.xml|mimetype|xl\/workbook\.xml)$/.test(path))) return undefined;
  const { readXlsx } = await import('./workbook/xlsx.ts');
  return { format: 'xlsx', entries: readXlsx(members, options) };
}

/** Tells a file's format from its name and its first characters, and starts its reader, loading no other's library. */
export async function openFile(
  signature: readonly Buffer[],
  bytes: AsyncIterable<Buffer>,
  { name, inFolder }: { name: string; inFolder: boolean },
  options: FileOptions,
): Promise<OpenedFile> {
  if (startsAs(signature, 'compound')) throw fileFault('OLD_WORKBOOK');

  const decoded = new DecodedText(bytes, options.encoding);
  const [chunks, text] = await peek(decoded, totalLength(HEAD_CHARACTERS));
  const head = chunks.join('');
  if (head === '' && !inFolder) return { format: formatByName(name) ?? 'text', entries: [] };
  if (isBinary(head)) throw fileFault('NOT_TEXT');
  const opened = (format: FileFormat, entries: AsyncIterable<Entry>): OpenedFile => ({ format, entries, decoded });

  if (/\.xlsx?$/i.test(name) && head.trimStart().startsWith('<')) {
    if (/<(\w+:)?Workbook\b/.test(head) && !/<html\b/i.test(head)) throw fileFault('OLD_WORKBOOK');
    const { readMarkupTable } = await import('./workbook/markup.ts');
    return opened('xls', readMarkupTable(text, options));
  }
  const named = formatByName(name.replace(/\.gz$/i, ''));
  const format = named === 'csv' || named === 'tsv' || named === 'html' ? named : formatByContent(head, named);
  if (format === 'html') return opened(format, readPage(text, options));
  // An article in a category's folder may well start with a bracket or be indented with tabs.
  if (format === 'fasttext') return opened(format, readFastText(text, head, options));
  if (!named && options.folderLabel !== undefined && !isLongTable(head))
    return opened('text', readWholeText(text, options));
  if (format === 'jsonl') return opened(format, withLayout(readJsonLines(text, options), options));
  if (format === 'json') {
    const { readJson } = await import('./json.ts');
    return opened(format, withLayout(readJson(text, head, options), options));
  }

  const [{ detectDialect }, { delimitedRows }] = await Promise.all([import('./dialect.ts'), import('./delimited.ts')]);
  const dialect = detectDialect(head, options);
  // Plain lines have no labels, so where labels are needed, any even split is worth trying.
  const needsLabels = options.labels === 'required' && options.folderLabel === undefined;
  const isTable = format !== undefined || dialect.evident || chosenColumns(options).length > 0;
  if (!isTable && needsLabels && !dialect.isEven && leadWithLabels(head.split(LINE_BREAK)))
    return opened('text', readLabelledLines(text, options));
  if (isTable || (dialect.isEven && needsLabels && !inFolder)) {
    const rows = delimitedRows(text, dialect, options);
    return opened(dialect.delimiter === '\t' ? 'tsv' : 'csv', readTable(rows, options));
  }
  return opened('text', inFolder ? readWholeText(text, options) : readTextLines(text, options));
}

/** No article has this many lines in a row that a tab divides. */
function isLongTable(head: string): boolean {
  const lines = head.split(LINE_BREAK, LONG_TABLE_LINES);
  return lines.length === LONG_TABLE_LINES && lines.every((line) => /\S(\t|_!_)\S/.test(line));
}

const isBinary = (head: string): boolean =>
  head.startsWith('%PDF-') || [...head.slice(0, 32)].filter((character) => character < '\t').length > 1;

function formatByContent(head: string, named: FileFormat | undefined): FileFormat | undefined {
  const start = head.trimStart();
  const lines = start.split(LINE_BREAK, 10).filter((line) => line.trim() !== '');
  if (/^\[\s*(\{|"|\[\s*["\d]|\]\s*$)/.test(start)) return 'json';
  if (/^\{\s*["}]/.test(start) || named === 'json' || named === 'jsonl') {
    // One object on one line is read as JSON unless named otherwise, since it may be a wrapper around every record.
    const wholeLines = lines.filter((line) => line.startsWith('{') && parseJson(line) !== undefined).length;
    if (wholeLines > 0 && lines.length > 1) return 'jsonl';
    return named === 'jsonl' && lines[0]?.trim() !== '{' ? 'jsonl' : 'json';
  }
  if (/^(<\?xml[^>]*>\s*)?(<!--[\s\S]*?-->\s*)?<(!doctype html|html|head|body)\b/i.test(start)) return 'html';
  return lines.some(hasFastTextLabel) ? 'fasttext' : undefined;
}
