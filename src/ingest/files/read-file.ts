import { readBytes } from './bytes.ts';
import { cellText } from './cells.ts';
import { REPLACEMENT } from './decoded-text.ts';
import { type FileFormat, fileFault, type Layout, type ReadEvent } from './events.ts';
import { openFile } from './formats.ts';
import type { FileOptions } from './roles.ts';
import { documentOf } from './row-document.ts';

const TABLES: FileFormat[] = ['csv', 'tsv', 'xlsx'];

export interface InputFile {
  path: string;
  /** What messages call it. */
  name: string;
  /** The source of the documents that give none. */
  source: string;
  inFolder: boolean;
  onRead: (bytesRead: number) => void;
}

/** Reads one file of any format. A fault that stops it is thrown, without the file's name. */
export async function* readFile(input: InputFile, options: FileOptions): AsyncGenerator<ReadEvent> {
  const { name: file, source } = input;
  const reading = new AbortController();
  try {
    const { format, entries, decoded } = await openFile(
      readBytes(input.path, reading.signal, input.onRead),
      input,
      options,
    );
    const isTable = TABLES.includes(format);
    const undecodable = (): string =>
      `Some bytes are not valid ${decoded?.encoding}. If the file is in another encoding, name it with --encoding.`;
    const isGarbled = (value: unknown): boolean => decoded?.damaged === true && cellText(value).includes(REPLACEMENT);
    let layout: Layout = { columns: [], roles: {} };
    let isEmpty = true;

    try {
      for await (const entry of entries) {
        isEmpty &&= entry.kind === 'layout' || entry.kind === 'notice';
        if (entry.kind === 'layout') {
          layout = entry;
          yield { ...entry, file, format, encoding: decoded && (decoded.encoding ?? 'ASCII') };
        } else if (entry.kind === 'row') {
          const { line, row } = entry;
          const document = isGarbled(row) ? undecodable() : documentOf(row, { layout, isTable, source, options });
          yield typeof document === 'string'
            ? { kind: 'problem', file, line, message: document, row }
            : { kind: 'document', file, line, document, row };
        } else {
          yield { ...entry, file };
        }
      }
    } catch (error) {
      // A header that did not decode is not understood, and the encoding is the thing to mend.
      throw error instanceof Error && isGarbled(error.message) ? fileFault(undecodable()) : error;
    }
    if (isEmpty) yield { kind: 'notice', file, message: 'It holds no documents.' };
  } finally {
    reading.abort(null);
  }
}
