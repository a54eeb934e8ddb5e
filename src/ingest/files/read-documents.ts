import { stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../../engine/errors.ts';
import { createDecoder } from '../decode.ts';
import { whyUnreadable } from './bytes.ts';
import { fileFault, type ReadEvent, type ReadOptions } from './events.ts';
import { type FolderFile, listFiles } from './folder.ts';
import { readFile } from './read-file.ts';

export type { FileFormat, ReadEvent, ReadOptions, Roles, Row } from './events.ts';

/** Reads the documents of a file or a folder. A bad row is an event; a fault that stops it all is a UserError. */
export async function* readDocuments(path: string, options: ReadOptions): AsyncGenerator<ReadEvent> {
  // An unknown encoding is refused once, not for every file of a folder.
  if (options.encoding !== undefined) createDecoder(options.encoding);
  const name = options.name ?? path;
  const source = basename(resolve(name));
  try {
    const found = await stat(path).catch(refuseUnreadable);
    if (found.isDirectory()) return yield* readFolder(path, name, source, options);
    const onRead = (bytesRead: number): void => options.onProgress?.(bytesRead, found.size);
    yield* readFile({ path, name, source, inFolder: false, onRead }, options);
  } catch (error) {
    throw error instanceof UserError ? fileFault(`${name}: ${error.message}`) : error;
  }
}

function refuseUnreadable(error: unknown): never {
  throw fileFault(whyUnreadable(error));
}

async function* readFolder(
  root: string,
  name: string,
  source: string,
  options: ReadOptions,
): AsyncGenerator<ReadEvent> {
  const files: FolderFile[] = [];
  try {
    for await (const file of listFiles(root)) files.push(file);
  } catch (error) {
    refuseUnreadable(error);
  }
  if (files.length === 0) throw fileFault('The folder holds no files.');
  const nested = files.find(({ steps }) => steps.length > 2);
  if (nested && options.labels === 'required') {
    const message = `A folder inside a folder gives a label such as "${folderLabelOf(nested)}". Use --label-separator / to make that a hierarchy.`;
    yield { kind: 'notice', file: name, message };
  }

  const bytesTotal = files.reduce((sum, { size }) => sum + size, 0);
  let bytesDone = 0;
  const onRead = (bytesRead: number): void => options.onProgress?.(bytesDone + bytesRead, bytesTotal);
  for (const file of files) {
    const input = { path: join(root, ...file.steps), name: join(name, ...file.steps), source, inFolder: true, onRead };
    try {
      if (file.error) refuseUnreadable(file.error);
      yield* readFile(input, { ...options, folderLabel: folderLabelOf(file) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      yield { kind: 'problem', file: input.name, message: error.message };
    }
    bytesDone += file.size;
  }
  onRead(0);
}

const folderLabelOf = ({ steps }: FolderFile): string | undefined => steps.slice(0, -1).join('/') || undefined;
