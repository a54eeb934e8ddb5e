import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { UserError } from '../engine/errors.ts';

/** One bad byte rules an encoding out, so the detector is shown enough to tell by and no more. */
export const SAMPLE_BYTES = 4096;
const DETECTION = {
  includeEncodings: ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'gb18030', 'big5'],
  noMatchEncoding: 'utf-8',
  maxBytes: SAMPLE_BYTES,
};
// A cut character or a stray byte spoils one or two characters. The wrong encoding spoils far more than this share.
const FEW_CHARACTERS = 2;
const MAX_SPOILED_SHARE = 0.03;

/** The name of the encoding, as iconv-lite knows it. */
export function detectEncoding(bytes: Uint8Array): string {
  // ASCII reads the same in every candidate, so leading ASCII is skipped, in whole blocks to keep UTF-16 aligned.
  const start = Math.max(0, Math.floor(bytes.findIndex((byte) => byte > 0x7f) / 1024) * 1024);
  const name = (chardet.detect(bytes.subarray(start), DETECTION).encoding ?? 'utf-8').toUpperCase().replace('-SIG', '');
  // To the detector UTF-16 is either byte order, and to iconv-lite only little-endian.
  return name === 'UTF-16' && bytes[0] === 0xfe ? 'UTF-16BE' : name;
}

/** Whether a decoded text is beyond use, as opposed to having lost a few characters. */
export function isGarbled(text: string): boolean {
  if (!text.includes('\uFFFD')) return false;
  const beyondAscii = text.replace(/\p{ASCII}+/gu, '');
  const spoiled = beyondAscii.length - beyondAscii.replace(/[\uFFFD\p{Co}]+/gu, '').length;
  return spoiled > Math.max(FEW_CHARACTERS, MAX_SPOILED_SHARE * beyondAscii.length);
}

/** Decodes a file chunk by chunk. It drops a byte-order mark, and turns bytes it cannot decode into U+FFFD. */
export function createDecoder(encoding: string): ReturnType<typeof iconv.getDecoder> {
  if (!iconv.encodingExists(encoding)) {
    throw new UserError(
      'BAD_USER_INPUT',
      `Unknown encoding "${encoding}". Try utf-8, utf-16, gb18030 or big5.`,
      undefined,
      { reason: 'NO_ENCODING', encoding },
    );
  }
  return iconv.getDecoder(encoding);
}

/** Decodes a whole text, and refuses a garbled one. */
export function decodeText(bytes: Uint8Array, encoding: string = detectEncoding(bytes)): string {
  const decoder = createDecoder(encoding);
  const text = decoder.write(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)) + (decoder.end() ?? '');
  if (!isGarbled(text)) return text;
  throw new UserError(
    'BAD_USER_INPUT',
    `It is garbled when read as ${encoding}. When importing or classifying, name its encoding, as in --encoding gb18030.`,
  );
}
