import { JSONParser, TokenType } from '@streamparser/json';
import { messageOf, UserError } from '../../engine/errors.ts';
import { Finding, finding } from '../findings.ts';
import { meaningOf } from './columns/column-names.ts';
import type { Entry, ReadOptions } from './events.ts';
import { recordOf } from './records.ts';

/** How deep the records lie: in an array, in an array inside a wrapping object, or at the top, one after another. */
function recordDepth(head: string): number {
  if (head.trimStart().startsWith('[')) return 1;
  const wrapper = /^[\s\S]*?"\s*:\s*\[\s*\{/.exec(head)?.[0];
  const keys = [...(wrapper ?? '').matchAll(/"([^"]*)"\s*:\s*"/g)];
  const isRecord = keys.some(([, key]) => meaningOf(key)?.role === 'text' && meaningOf(key)?.rank === 0);
  return wrapper && !isRecord ? 2 : 0;
}

/** Streams the records of a JSON text, each with the line on which it starts. */
export async function* readJson(
  text: AsyncIterable<string>,
  head: string,
  options: ReadOptions,
): AsyncGenerator<Entry> {
  const wantedDepth = recordDepth(head);
  const parser = new JSONParser({ paths: [`$${'.*'.repeat(wantedDepth)}`], keepStack: false, separator: '' });
  const entries: Entry[] = [];
  let line = 1;
  let recordLine = 1;
  let depth = 0;

  parser.onToken = ({ token }) => {
    if (depth === wantedDepth) recordLine = line;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
  };
  parser.onValue = ({ value, key }) => {
    const describesWrapper = wantedDepth === 2 && (typeof key === 'string' || typeof value !== 'object');
    if (describesWrapper) return;
    const row = recordOf(value, options);
    entries.push(
      row instanceof Finding ? { kind: 'problem', line: recordLine, ...row } : { kind: 'row', line: recordLine, row },
    );
  };

  try {
    for await (const chunk of text) {
      // The parser does not count lines, so it is fed one at a time.
      for (const piece of chunk.split(/(?<=\n)/)) {
        parser.write(piece);
        if (piece.endsWith('\n')) line++;
      }
      yield* entries.splice(0);
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof UserError) throw error;
    entries.push({ kind: 'problem', line, ...finding('JSON_INVALID', { cause: messageOf(error) }) });
  }
  yield* entries;
}
