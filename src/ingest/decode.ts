import chardet from 'chardet';
import iconv from 'iconv-lite';
import { UserError } from '../engine/errors.ts';

/** On a short Chinese text, the detector's Japanese, Korean and single-byte guesses can outrank the right one. */
const CHINESE_ENCODINGS = new Set(['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030', 'Big5']);

export function detectEncoding(bytes: Uint8Array): string {
  return chardet.analyse(bytes).find(({ name }) => CHINESE_ENCODINGS.has(name))?.name ?? 'UTF-8';
}

/** Decodes a file chunk by chunk. It drops a byte-order mark, and turns bytes it cannot decode into U+FFFD. */
export function createDecoder(encoding: string): ReturnType<typeof iconv.getDecoder> {
  if (!iconv.encodingExists(encoding)) {
    throw new UserError('BAD_USER_INPUT', `Unknown encoding "${encoding}". Try utf-8, utf-16, gb18030 or big5.`);
  }
  return iconv.getDecoder(encoding);
}

export function decodeText(bytes: Uint8Array, encoding: string = detectEncoding(bytes)): string {
  const decoder = createDecoder(encoding);
  return decoder.write(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)) + (decoder.end() ?? '');
}
