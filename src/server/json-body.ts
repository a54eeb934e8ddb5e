import { transcode } from 'node:buffer';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { UserError } from '../engine/errors.ts';

// Above this, other requests get in between the steps of reading a body.
const LARGE_BYTES = 4 << 20;

/** On Chinese text, transcode is several times as fast as TextDecoder, and as strict. */
export async function parseJsonBody(bytes: Buffer): Promise<unknown> {
  const isLarge = bytes.length > LARGE_BYTES;
  try {
    if (isLarge) await nextTurn();
    const text = transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
    if (isLarge) await nextTurn();
    // Trimming drops a byte-order mark.
    return JSON.parse(text.trimStart());
  } catch (error) {
    const fault =
      error instanceof SyntaxError
        ? 'is not valid JSON. Send {"query": "…", "variables": {…}}'
        : 'is not whole UTF-8, as JSON must be';
    throw new UserError('BAD_USER_INPUT', `The request ${fault}.`);
  }
}
