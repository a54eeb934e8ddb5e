import { DateTime } from 'luxon';
import type { Change } from '../../service/write/change.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { settle } from '../jobs.ts';
import { plain, plural, printJson, printTable } from '../output.ts';

interface Entry extends Pick<Change, 'added' | 'updated' | 'removed' | 'relabelled'> {
  id: string;
  kind: string;
  at: string;
  sources: string[];
  undoable: boolean;
  undoneBy: string | null;
}

const SHOWN_KEYS = 10;

export async function history(name: string, options: StoreOptions & { first: number; before?: string }): Promise<void> {
  const { first, before } = options;
  const [{ history: entries }, { timeZone }] = await withClient(options, (client) =>
    Promise.all([
      client.classifier<{ history: Entry[] }>(
        name,
        'history(first: $first, before: $before) { id kind at source sources added updated removed relabelled undoable undoneBy }',
        '$first: Int!, $before: ID',
        { first, before },
      ),
      client.limits(),
    ]),
  );
  if (options.json) return printJson(entries);
  const stateOf = ({ undoable, undoneBy }: Entry): string => (undoneBy ? 'undone' : undoable ? '' : 'final');
  printTable(
    ['change', 'time', 'kind', 'added', 'updated', 'relabelled', 'removed', 'source', ''],
    entries.map((entry) => [
      entry.id,
      DateTime.fromISO(entry.at, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm'),
      entry.kind.toLowerCase(),
      entry.added,
      entry.updated,
      entry.relabelled,
      entry.removed,
      entry.sources.join(', '),
      stateOf(entry),
    ]),
  );
}

export async function undo(name: string, change: string, options: StoreOptions): Promise<void> {
  const done = await withClient(
    options,
    async (client) => {
      const { undo: result } = await client.query<{ undo: Change }>(
        'mutation ($name: String!, $change: ID!) { undo(classifier: $name, change: $change) { id revision added updated removed relabelled kept } }',
        { name, change },
      );
      await settle(client, name);
      return result;
    },
    { writes: true },
  );
  if (options.json) return printJson(done);
  const { id, added, updated, removed, kept } = done;
  console.log(
    id === null
      ? 'Nothing was left to undo.'
      : `Undone, as change ${id}: ${plural(removed, 'document')} removed, ${added + updated} put back as before.`,
  );
  if (kept.length === 0) return;
  const more = kept.length > SHOWN_KEYS ? ', …' : '';
  console.log(
    plain(`Left as edited since: ${plural(kept.length, 'document')} (${kept.slice(0, SHOWN_KEYS).join(', ')}${more}).`),
  );
}
