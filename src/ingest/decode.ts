import chardet from 'chardet';
import iconv from 'iconv-lite';
import { UserError } from '../engine/errors.ts';

/** A short text gives the detector little to go on, so only these compete, and the earlier wins a tie. */
const ENCODINGS = ['UTF-8', 'UTF-32LE', 'UTF-32BE', 'UTF-16LE', 'UTF-16BE', 'GB18030', 'Big5'];
/** The detector's confidence in UTF-8 when over nine in ten sequences are valid. */
const MOSTLY_VALID = 25;

export function detectEncoding(bytes: Uint8Array): string {
  const confidence = new Map<string, number>(chardet.analyse(bytes).map((match) => [match.name, match.confidence]));
  // One stray byte drops UTF-8 below the double-byte encodings, which almost any bytes fit.
  if ((confidence.get('UTF-8') ?? 0) >= MOSTLY_VALID) return 'UTF-8';
  return ENCODINGS.reduce((best, name) => ((confidence.get(name) ?? 0) > (confidence.get(best) ?? 0) ? name : best));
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
