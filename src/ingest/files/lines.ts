import { Finding, finding } from '../findings.ts';
import type { Entry, ReadOptions, Row } from './events.ts';

export const LINE_BREAK = /\r\n|\r|\n/;

/** The most that one row may take up in a file: its text with every character escaped, and its other fields. */
export const rowSizeLimit = ({ maxCharacters }: ReadOptions): number => 6 * maxCharacters + 1_000_000;

export const tooLong = ({ maxCharacters }: ReadOptions): Finding => finding('ROW_TOO_LONG', { limit: maxCharacters });

/** Yields a row for each line that is not blank. `parse` returns the row, or what is wrong with the line. */
export async function* readLines(
  text: AsyncIterable<string>,
  options: ReadOptions,
  parse: (content: string) => Row | Finding,
): AsyncGenerator<Entry> {
  const limit = rowSizeLimit(options);
  let line = 0;
  for await (const batch of splitLines(text, limit)) {
    for (const untrimmed of batch) {
      line++;
      const content = untrimmed.trim();
      if (content === '') continue;
      const row = untrimmed.length > limit ? tooLong(options) : parse(content);
      yield row instanceof Finding ? { kind: 'problem', line, ...row } : { kind: 'row', line, row };
    }
  }
}

/** A line stops growing once it is over `limit`, so a file without line breaks is never held whole. */
export async function* splitLines(text: AsyncIterable<string>, limit: number): AsyncGenerator<string[]> {
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of text) {
    const fresh: string = afterReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith('\r');
    const lines = fresh.includes('\r') ? fresh.split(LINE_BREAK) : fresh.split('\n');
    lines[0] = unfinished.length > limit ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  yield [unfinished];
}
