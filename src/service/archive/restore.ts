import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UserError } from '../../engine/errors.ts';
import type { Services } from '../services.ts';
import { type ArchiveCounts, type BodyLine, bodyLine, headerLine, VERSION } from './format.ts';
import { Restoration, unusable } from './restoration.ts';

async function* readLines(path: string): AsyncGenerator<BodyLine> {
  let number = 0;
  const input = pipeline(createReadStream(path), createGunzip(), () => {});
  try {
    for await (const text of createInterface({ input })) {
      if (++number > 1) {
        yield bodyLine.parse(JSON.parse(text));
        continue;
      }
      const { version } = headerLine.parse(JSON.parse(text));
      if (version > VERSION)
        throw unusable(`The backup is of format ${version}, from a newer Fenlei. Upgrade to restore it.`);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw unusable(number <= 1 ? 'The file is not a Fenlei backup.' : `The backup is damaged near line ${number}.`);
  } finally {
    input.destroy();
  }
}

/** `only` restores one classifier, and `as` gives it another name. */
export interface RestoreOptions {
  only?: string;
  as?: string;
}

/** Adds a backup's classifiers to the store, all or none, and returns their names. They still have to settle. */
export function restoreBackup(
  services: Pick<Services, 'config' | 'database' | 'segmenting'>,
  path: string,
  { only, as }: RestoreOptions = {},
): Promise<ArchiveCounts & { names: string[] }> {
  if (as !== undefined && only === undefined) throw unusable('A new name needs one classifier: give "only" as well.');
  return services.database.transaction(async (session) => {
    const held: string[] = [];
    const restored: Restoration[] = [];
    let documents = 0;
    let current: Restoration | undefined;
    let end: ArchiveCounts | undefined;
    for await (const line of readLines(path)) {
      if (line.type === 'document') documents++;
      if (line.type !== 'classifier' && line.type !== 'end') {
        if (held.length === 0 || end) throw unusable('The backup is damaged: a line belongs to no classifier.');
        await current?.add(line);
        continue;
      }
      await current?.flush();
      current = undefined;
      if (line.type === 'end') end = line;
      else held.push(line.name);
      if (line.type === 'end' || line.name !== (only ?? line.name)) continue;
      current = await Restoration.begin(services, session, { ...line, name: as ?? line.name });
      restored.push(current);
    }
    if (current || end?.classifiers !== held.length || end.documents !== documents)
      throw unusable('The backup is incomplete.');
    if (only !== undefined && restored.length === 0)
      throw unusable(`The backup has no classifier named "${only}". It has: ${held.join(', ') || 'none'}.`);
    return {
      classifiers: restored.length,
      documents: restored.reduce((sum, { classifier }) => sum + classifier.storedCount, 0),
      names: restored.map(({ classifier }) => classifier.name),
    };
  });
}
