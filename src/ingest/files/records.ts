import { messageOf } from '../../engine/errors.ts';
import type { Entry, ReadOptions, Row } from './events.ts';
import { readLines } from './lines.ts';
import { peek } from './peek.ts';
import { assignRoles, type FileOptions } from './roles.ts';
import { SAMPLE_ROWS } from './table.ts';

/** A JSON value as a row, or what is wrong with it. A bare string is a text. */
export function recordOf(value: unknown): Row | string {
  if (typeof value === 'string') return { text: value };
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return 'Expected an object, such as {"text": "…", "label": "…"}.';
  }
  return value as Row;
}

export function readJsonLines(text: AsyncIterable<string>, options: ReadOptions): AsyncGenerator<Entry> {
  return readLines(text, options, (content) => {
    try {
      return recordOf(JSON.parse(content));
    } catch (error) {
      return `The line is not valid JSON: ${messageOf(error)}`;
    }
  });
}

/** Puts before JSON records the layout that the first of them show. */
export async function* withLayout(source: AsyncIterable<Entry>, options: FileOptions): AsyncGenerator<Entry> {
  const isRow = (entry: Entry) => entry.kind === 'row';
  const [head, entries] = await peek(
    source,
    (sample) => sample.length >= SAMPLE_ROWS && isRow(sample[sample.length - 1]),
  );
  const rows = head.filter(isRow);
  if (rows.length > 0) {
    const columns = [...new Set(rows.flatMap(({ row }) => Object.keys(row)))];
    // Records often use `label` for one label and `labels` for several; they are not rival columns.
    const names = columns.map((column) => (column === 'label' && columns.includes('labels') ? '' : column));
    yield { kind: 'layout', columns, roles: assignRoles(columns, names, options) };
  }
  yield* entries;
}
