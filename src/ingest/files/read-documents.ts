import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../../engine/errors.ts';
import { createDecoder } from '../decode.ts';
import { fileFault, finding, findingOf } from '../findings.ts';
import { bytesAt, refuseUnreadable, startsAs, unpack } from './bytes.ts';
import type { FileOptions, ReadEvent, ReadOptions } from './events.ts';
import { type FolderFile, listArchived, listFiles } from './folder.ts';
import { openFile, openWorkbook } from './formats.ts';
import { readEntries } from './read-file.ts';

export type { FileFormat, ReadEvent, ReadOptions, Roles, Row } from './events.ts';

/** A file, a folder or an archive, as messages and documents know it. */
interface Place {
  name: string;
  /** The source of the documents that give none. */
  source: string;
  inFolder: boolean;
  inArchive: boolean;
  /** Told what share of it has been read. */
  onRead: (share: number) => void;
}

/** Reads the documents of a file or a folder. A bad row is an event; a fault that stops it all is a UserError. */
export async function* readDocuments(path: string, given: ReadOptions): AsyncGenerator<ReadEvent> {
  // An unknown encoding is refused once, not for every file of a folder.
  if (given.encoding !== undefined) createDecoder(given.encoding);
  const name = given.name ?? path;
  let expanded = 0;
  const countExpanded = (bytes: number): void => {
    expanded += bytes;
    given.checkExpanded?.(expanded);
  };
  const options = { ...given, countExpanded };
  const onRead = (share: number): void => given.onProgress?.(share);
  const place = { name, source: basename(resolve(name)), inFolder: false, inArchive: false, onRead };
  try {
    const found = await stat(path).catch(refuseUnreadable);
    if (found.isDirectory()) {
      const files: FolderFile[] = [];
      for await (const file of listFiles(path)) files.push(file);
      return yield* readFolder(files, place, options);
    }
    yield* readFile({ size: found.size, open: bytesAt(path), path: found.isFile() ? path : undefined }, place, options);
  } catch (error) {
    const fault =
      error instanceof Error && 'syscall' in error ? fileFault('FILE_UNREADABLE', { cause: error.message }) : error;
    if (fault instanceof UserError) fault.message = `${name}: ${fault.message}`;
    throw fault;
  }
}

/** Reads one file of any format. A fault that stops it is thrown, without the file's name. */
async function* readFile(
  file: Omit<FolderFile, 'steps'>,
  place: Place,
  options: FileOptions,
): AsyncGenerator<ReadEvent> {
  const reading = new AbortController();
  try {
    const onRead = (bytesRead: number): void => place.onRead(Math.min(1, bytesRead / (file.size || 1)));
    const { signature, bytes, isGzipped } = await unpack(file.open(reading.signal), onRead, options.countExpanded);
    if (!startsAs(signature, 'zip')) {
      return yield* readEntries(await openFile(signature, bytes, place, options), place, options);
    }
    const { openZip } = await import('./zip.ts');
    const zip = await openZip(file.path !== undefined && !isGzipped ? file.path : bytes);
    reading.signal.addEventListener('abort', zip.close);
    options.countExpanded(zip.members.reduce((sum, { size }) => sum + size, 0));
    const workbook = await openWorkbook(zip.members, options);
    if (workbook) yield* readEntries(workbook, place, options);
    else yield* readArchive(listArchived(zip.members), place, options);
    place.onRead(1);
  } finally {
    reading.abort(null);
  }
}

function readArchive(files: FolderFile[], place: Place, options: FileOptions): AsyncGenerator<ReadEvent> {
  if (place.inArchive) throw fileFault('ZIP_NESTED');
  const inside = { ...place, inArchive: true };
  return files.length === 1
    ? readFile(files[0], { ...inside, name: join(place.name, ...files[0].steps) }, options)
    : readFolder(files, inside, options);
}

async function* readFolder(files: FolderFile[], place: Place, options: FileOptions): AsyncGenerator<ReadEvent> {
  if (files.length === 0) throw fileFault('NO_FILES');
  const labelOf = ({ steps }: FolderFile): string | undefined => steps.slice(0, -1).join('/') || options.folderLabel;
  const nested = files.find(({ steps }) => steps.length > 2);
  if (nested && options.labels === 'required') {
    yield { kind: 'notice', file: place.name, ...finding('NESTED_FOLDERS', { label: labelOf(nested) ?? '' }) };
  }

  const bytesTotal = files.reduce((sum, { size }) => sum + size, 0) || 1;
  let bytesDone = 0;
  for (const file of files) {
    const name = join(place.name, ...file.steps);
    const onRead = (share: number): void => place.onRead((bytesDone + share * file.size) / bytesTotal);
    try {
      yield* readFile(file, { ...place, name, inFolder: true, onRead }, { ...options, folderLabel: labelOf(file) });
    } catch (error) {
      if (!(error instanceof UserError) || error.code !== 'BAD_USER_INPUT') throw error;
      yield { kind: 'problem', file: name, ...findingOf(error) };
    }
    bytesDone += file.size;
  }
  place.onRead(1);
}
