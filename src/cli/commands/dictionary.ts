import { readFile } from 'node:fs/promises';
import { UserError } from '../../engine/errors.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { runJob, settle } from '../jobs.ts';
import { printJson, printTable } from '../output.ts';
import { suggestWords } from './suggest-words.ts';

const SUGGESTIONS = 50;

interface DictionaryOptions extends StoreOptions {
  add?: string[];
  remove?: string[];
  addStop?: string[];
  removeStop?: string[];
  suggest?: number | true;
  addFile?: string;
  addStopFile?: string;
  encoding?: string;
}

/** A word a line. In jieba's own files, a frequency and a part of speech may follow it. */
async function readWords(path: string | undefined, encoding?: string): Promise<string[]> {
  if (path === undefined) return [];
  const { decodeText } = await import('../../ingest/decode.ts');
  const lines = decodeText(await readFile(path), encoding).split(/[\r\n]+/);
  return lines.flatMap((line) => line.trim().replace(/(?<=\p{Script=Han})\s+(\d+(\s+[a-z]+)?|[a-z]{1,3})$/u, '') || []);
}

export async function dictionary(name: string, options: DictionaryOptions): Promise<void> {
  const change = {
    addWords: [...(options.add ?? []), ...(await readWords(options.addFile, options.encoding))],
    addStopWords: [...(options.addStop ?? []), ...(await readWords(options.addStopFile, options.encoding))],
    removeWords: options.remove ?? [],
    removeStopWords: options.removeStop ?? [],
  };
  const isChange = Object.values(change).some((words) => words.length > 0);
  if (options.suggest !== undefined) {
    if (isChange) throw new UserError('BAD_USER_INPUT', 'Change the dictionary first, and then ask for suggestions.');
    return suggestWords(name, options.suggest === true ? SUGGESTIONS : options.suggest, options);
  }
  const { dictionary: own } = await withClient(
    options,
    async (client) => {
      if (isChange) {
        await runJob(client, {
          title: 'Recounting',
          mutation:
            'mutation ($name: String!, $change: DictionaryInput!) { job: updateDictionary(classifier: $name, change: $change) { id } }',
          variables: { name, change },
        });
        await settle(client, name);
      }
      return client.classifier<{ dictionary: Dictionary }>(name, 'dictionary { words stopWords }');
    },
    { writes: isChange },
  );
  if (options.json) return printJson(own);
  printTable(
    ['word', 'read as'],
    [...own.words.map((word) => [word, 'one term']), ...own.stopWords.map((word) => [word, 'no term'])],
  );
}
