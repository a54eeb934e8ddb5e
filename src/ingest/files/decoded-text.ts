import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { createDecoder, detectEncoding, SAMPLE_BYTES } from '../decode.ts';
import { peek, totalLength } from './peek.ts';

export const REPLACEMENT = '\uFFFD';

/** A file's text, chunk by chunk. */
export class DecodedText implements AsyncIterable<string> {
  /** Unless it was given, unknown for as long as the file has been plain ASCII. */
  encoding: string | undefined;
  /** Whether some bytes so far did not decode, as opposed to spelling U+FFFD themselves. */
  damaged = false;
  readonly #bytes: AsyncIterable<Buffer>;

  constructor(bytes: AsyncIterable<Buffer>, encoding: string | undefined) {
    this.#bytes = bytes;
    this.encoding = encoding;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    let bytes = this.#bytes;
    if (this.encoding === undefined) {
      const iterator = bytes[Symbol.asyncIterator]();
      let next = await iterator.next();
      for (; !next.done && isAscii(next.value); next = await iterator.next()) yield next.value.toString('latin1');
      if (next.done) return;
      const [head, rest] = await peek(prepend(next.value, iterator), (chunks) =>
        totalLength(SAMPLE_BYTES)(chunks.slice(1)),
      );
      this.encoding = detectEncoding(Buffer.concat(head));
      bytes = rest;
    }
    yield* this.#decode(bytes, this.encoding);
  }

  async *#decode(bytes: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
    const decoder = createDecoder(encoding);
    const spelled = iconv.encode(REPLACEMENT, encoding, { addBOM: false });
    // Big5 has no U+FFFD, and encodes it as a one-byte question mark.
    const canSpell = spelled.length > 1;
    let carried: Buffer = Buffer.alloc(0);
    for await (const chunk of bytes) {
      const text = decoder.write(chunk);
      if (!this.damaged && text.includes(REPLACEMENT)) {
        const genuine = canSpell ? occurrences(Buffer.concat([carried, chunk]), spelled) : 0;
        this.damaged = text.split(REPLACEMENT).length - 1 > genuine;
      }
      carried = chunk.subarray(1 - spelled.length);
      yield text;
    }
    const unfinished = decoder.end() ?? '';
    this.damaged ||= unfinished.includes(REPLACEMENT);
    yield unfinished;
  }
}

async function* prepend(first: Buffer, rest: AsyncIterator<Buffer>): AsyncGenerator<Buffer> {
  yield first;
  yield* { [Symbol.asyncIterator]: () => rest };
}

function occurrences(bytes: Buffer, sequence: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(sequence); at >= 0; at = bytes.indexOf(sequence, at + sequence.length)) count++;
  return count;
}
