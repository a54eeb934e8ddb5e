import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import yauzl from 'yauzl';
import { createDecoder, detectEncoding } from '../decode.ts';
import { fileFault } from '../findings.ts';
import { CHUNK_BYTES } from './bytes.ts';
import { Scratch } from './scratch.ts';

const OPTIONS = { autoClose: false, decodeStrings: false };
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const MOST_FILES = 1_000_000;

export interface ZipMember {
  /** With `/` between folders. */
  path: string;
  /** Once expanded. Reading fails if it proves larger. */
  size: number;
  read(signal?: AbortSignal): AsyncGenerator<Buffer>;
}

export interface Zip {
  members: ZipMember[];
  close(): void;
}

/** Opens an archive on disk, or one that arrives as a stream. */
export async function openZip(from: string | AsyncIterable<Buffer>): Promise<Zip> {
  const copy = new Scratch();
  let file: yauzl.ZipFile | undefined;
  const close = (): void => {
    file?.close();
    copy.close();
  };
  try {
    if (typeof from !== 'string') for await (const chunk of from) copy.append(chunk);
    file = await (typeof from === 'string'
      ? yauzl.openPromise(from, OPTIONS)
      : yauzl.fromRandomAccessReaderPromise(new ScratchReader(copy), copy.length, OPTIONS)
    ).catch(refuseDamaged);
    if (file.entryCount > MOST_FILES) throw fileFault('ZIP_TOO_MANY_FILES', { limit: MOST_FILES });
    return { members: await listMembers(file).catch(refuseDamaged), close };
  } catch (error) {
    close();
    throw error;
  }
}

function refuseDamaged(): never {
  throw fileFault('ZIP_DAMAGED');
}

async function listMembers(file: yauzl.ZipFile): Promise<ZipMember[]> {
  const entries: yauzl.Entry[] = [];
  for await (const entry of file.eachEntry()) entries.push(entry);
  const isUnicode = ({ generalPurposeBitFlag, extraFields }: yauzl.Entry): boolean =>
    (generalPurposeBitFlag & UTF8_FLAG) > 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  // Windows writes names in its own code page, and does not say which.
  const legacyNames = entries.filter((entry) => !isUnicode(entry)).map(({ fileNameRaw }) => fileNameRaw);
  const sample = Buffer.concat(legacyNames.flatMap((name) => [name, Buffer.from('\n')]));
  const encoding = sample.some((byte) => byte > 0x7f) ? detectEncoding(sample) : 'utf-8';
  return entries
    .map((entry) => {
      const { generalPurposeBitFlag, fileNameRaw, extraFields } = entry;
      const name = isUnicode(entry)
        ? yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false)
        : createDecoder(encoding).write(fileNameRaw);
      const read: ZipMember['read'] = (signal) => readMember(file, entry, signal);
      return { path: name.replaceAll('\\', '/'), size: entry.uncompressedSize, read };
    })
    .filter(({ path }) => !path.endsWith('/'));
}

async function* readMember(file: yauzl.ZipFile, entry: yauzl.Entry, signal?: AbortSignal): AsyncGenerator<Buffer> {
  if (!entry.canDecodeFileData()) throw fileFault('ZIP_LOCKED');
  let checksum = 0;
  try {
    const stream = await file.openReadStreamPromise(entry);
    signal?.addEventListener('abort', () => stream.destroy());
    for await (const chunk of stream) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch {
    refuseDamaged();
  }
  if (checksum !== entry.crc32) refuseDamaged();
}

class ScratchReader extends yauzl.RandomAccessReader {
  readonly #bytes: Scratch;

  constructor(bytes: Scratch) {
    super();
    this.#bytes = bytes;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    const bytes = this.#bytes;
    const last = Math.min(end, bytes.length);
    function* chunks(): Generator<Buffer> {
      for (let at = start; at < last; at += CHUNK_BYTES) yield bytes.read(at, Math.min(last, at + CHUNK_BYTES));
    }
    return Readable.from(chunks(), { objectMode: false });
  }
}
