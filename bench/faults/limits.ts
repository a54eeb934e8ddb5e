import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { readConfig } from '../../src/config.ts';
import type { UserError } from '../../src/engine/errors.ts';
import { printTable, type Row, whole } from '../report.ts';
import { classifyMutation, LEARN, Served } from '../served.ts';
import { withStore } from '../stores.ts';
import { createClassifier, NAME } from './ledger.ts';

export const CAPPED = { NODE_OPTIONS: '--max-old-space-size=512' };
const MOST_MS = 2000;

const times = <T>(count: number, make: (at: number) => T): T[] => Array.from({ length: count }, (_, at) => make(at));

/** Declares a body's length and sends none of it, since the refusal must not wait for it. */
async function declare(url: string, bytes: number): Promise<never> {
  const sent = request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'content-length': bytes },
  });
  sent.flushHeaders();
  const [response] = await once(sent, 'response');
  const { errors } = (await json(response)) as { errors: { extensions: object }[] };
  sent.destroy();
  throw errors[0].extensions;
}

/** Each default limit, just past its value. Pages that the crawler fetches are bounded in its own tests. */
export function tryLimits(): Promise<boolean> {
  return withStore('embedded', async (store) => {
    const limits = readConfig({});
    const served = await Served.start(store, CAPPED);
    const { client, url } = served;
    await createClassifier(client);
    const name = NAME;
    const learn = (documents: object[]): Promise<unknown> => client.query(LEARN, { name, documents });
    const read = (fields: string): Promise<unknown> => client.classifier(name, fields);
    const nested = limits.maxQueryDepth - 2;
    const attempts: Record<string, () => Promise<unknown>> = {
      'characters in a document': () => learn([{ text: '震'.repeat(limits.maxDocumentCharacters + 1), labels: [] }]),
      'documents in a request': () =>
        client.query(classifyMutation('outcome'), {
          name,
          documents: times(limits.maxRequestDocuments + 1, () => ({ text: '震' })),
        }),
      'bytes in a request': () => declare(`${url}/graphql`, limits.maxRequestBytes + 1),
      'bytes in an upload': () => declare(`${url}/upload?classifier=${name}`, limits.maxUploadBytes + 1),
      categories: async () => {
        const { categories } = await client.classifier<{ categories: unknown[] }>(name, 'categories { name }');
        return learn(
          times(limits.maxCategories + 1 - categories.length, (at) => ({ text: `震${at}`, labels: [`类${at}`] })),
        );
      },
      'words in a dictionary': () =>
        client.query(
          'mutation ($name: String!, $words: [String!]) { updateDictionary(classifier: $name, change: {addWords: $words}) { id } }',
          {
            name,
            words: times(limits.maxDictionaryWords + 1, (at) => `词${at}`),
          },
        ),
      'items in a page': () => read(`terms(first: ${limits.maxPageItems + 1}) { totalCount }`),
      'query depth': () => read(`category(name: "地震") { ${'parent { '.repeat(nested)} name ${'}'.repeat(nested)} }`),
      'query aliases': () => read(times(limits.maxQueryAliases + 1, (at) => `a${at}: name`).join(' ')),
      'query fields': () => read('name '.repeat(1000)),
      'query cost': () => read('terms(first: 1000) { nodes { related(first: 1) { score } } }'),
      'queued writes': () =>
        Promise.all(times(2 * limits.maxQueuedWrites, (at) => learn([{ text: `地震 ${at}`, labels: [] }]))),
      'queued jobs': () =>
        Promise.all(
          times(limits.maxQueuedJobs + 5, () =>
            client.query('mutation ($name: String!) { evaluate(classifier: $name) { id } }', { name }),
          ),
        ),
    };

    const rows: Row[] = [];
    let hasPassed = true;
    for (const [limit, attempt] of Object.entries(attempts)) {
      const start = performance.now();
      const answer = await attempt().then(
        () => 'accepted',
        ({ code }: UserError) => code,
      );
      const milliseconds = performance.now() - start;
      hasPassed &&= /LIMIT_EXCEEDED|OVERLOADED/.test(answer) && milliseconds < MOST_MS;
      rows.push({ limit, answer, ms: whole(milliseconds) });
      await learn([]).catch(() => new Promise((resolve) => setTimeout(resolve, 2000)));
    }
    printTable(`Limits (the server's peak: ${whole(served.megabytes('VmHWM'))} MB)`, rows);
    await served.stop('SIGKILL');
    return hasPassed;
  });
}
