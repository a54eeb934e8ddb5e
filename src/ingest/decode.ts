import chardet from 'chardet';
import iconv from 'iconv-lite';
import { UserError } from '../engine/errors.ts';

// Real pages with a character cut in half stay near a tenth of this, and text read in the wrong encoding is far over it.
const MAX_UNDECODED_SHARE = 0.01;

/** The detector's answer, unless it would garble the text. */
export function detectEncoding(bytes: Uint8Array): string {
  const encoding = chardet.detect(bytes) ?? '';
  if (/^(ASCII|UTF-)/.test(encoding)) return encoding;
  if (/^(GB18030|Big5)$/.test(encoding) && !isGarbled(decodeText(bytes, encoding))) return encoding;
  throw new UserError(
    'BAD_USER_INPUT',
    'It is not text that can be told to be UTF-8, UTF-16, GB18030 or Big5. It may have too little Chinese, or stray bytes. When importing or classifying, name its encoding with --encoding.',
  );
}

function isGarbled(text: string): boolean {
  const beyondAscii = text.replace(/\p{ASCII}+/gu, '');
  return beyondAscii.split('\uFFFD').length - 1 > MAX_UNDECODED_SHARE * beyondAscii.length;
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
