import { messageOf } from '../../engine/errors.ts';
import { type Finding, finding } from '../findings.ts';
import { profileOf, sampleRows } from './columns/profile.ts';
import { assignRoles } from './columns/roles.ts';
import type { Entry, FileOptions, ReadOptions, Row } from './events.ts';
import { adaptRecord } from './labels/annotation-tools.ts';
import { readLines } from './lines.ts';

/** A JSON value as a row, or what is wrong with it. A bare string is a text, and a list holds cells. */
export function recordOf(value: unknown, options: Pick<ReadOptions, 'labels'>): Row | Finding {
  if (typeof value === 'string') return { text: value };
  if (typeof value !== 'object' || value === null) return finding('NOT_AN_OBJECT');
  if (Array.isArray(value)) return Object.fromEntries(value.map((cell, at) => [`column_${at + 1}`, cell]));
  return adaptRecord(value as Row, options.labels === 'required');
}

export function readJsonLines(text: AsyncIterable<string>, options: ReadOptions): AsyncGenerator<Entry> {
  return readLines(text, options, (content) => {
    try {
      return recordOf(JSON.parse(content), options);
    } catch (error) {
      return finding('LINE_NOT_JSON', { cause: messageOf(error) });
    }
  });
}

/** Puts before JSON records the layout that the first of them show. */
export async function* withLayout(source: AsyncIterable<Entry>, options: FileOptions): AsyncGenerator<Entry> {
  const { head, entries, isWhole } = await sampleRows(source, (entry) => entry.kind === 'row' && entry.row);
  const rows = head.flatMap((entry) => (entry.kind === 'row' ? [entry.row] : []));
  if (rows.length > 0) {
    const keys = [...new Set(rows.flatMap((row) => Object.keys(row)))];
    // Records often use `label` for one label and `labels` for several; they are not rival columns.
    const columns = keys
      .filter((key) => key !== 'label' || !keys.includes('labels') || options.labelColumn === 'label')
      .map((key) =>
        profileOf(
          key,
          key,
          rows.map((row) => (Object.hasOwn(row, key) ? row[key] : undefined)),
        ),
      );
    const { notice, ...layout } = assignRoles(columns, isWhole, options);
    yield { kind: 'layout', columns: keys, ...layout };
    if (notice) yield { kind: 'notice', ...notice };
  }
  yield* entries;
}
