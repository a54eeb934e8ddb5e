import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { apiAt, bestOf, METHODS } from '../support/api.ts';
import { start } from '../support/app.ts';
import { newStore, onServer, scratchFolder, serverUrl } from '../support/store.ts';
import { tracesOf } from '../support/traces.ts';
import { CONTENTS, FORGOTTEN, REPORTS } from './snapshot.ts';

// Written by release 0.1.0 itself, through write-fixture.ts.
const folder = scratchFolder();
execFileSync('tar', ['-xJf', 'test/fixtures/release-0.1.0.tar.xz', '--no-same-owner', '-C', folder]);

async function loadDump() {
  const store = await newStore();
  await onServer(readFileSync(join(folder, 'postgres.sql'), 'utf8'), store.DATABASE_URL);
  return store;
}

const ALL_FORGOTTEN = Object.values(FORGOTTEN);
const STORES = [
  {
    title: 'a data directory',
    recorded: 'stopped',
    store: () => ({ FENLEI_DATA: join(folder, 'stopped') }),
    forgotten: [FORGOTTEN.beforeSettling],
  },
  {
    title: 'a data directory, killed before it settled',
    recorded: 'killed',
    store: () => ({ FENLEI_DATA: join(folder, 'killed') }),
  },
  { title: 'a backup', recorded: 'killed', store: newStore, backup: 'killed.backup.gz' },
  ...(serverUrl
    ? [{ title: 'a Postgres database, killed before it settled', recorded: 'postgres', store: loadDump }]
    : []),
];

describe.each(STORES)('from release 0.1.0, $title', ({ recorded, store, backup, forgotten = ALL_FORGOTTEN }) => {
  const { contents, reports } = JSON.parse(readFileSync(join(folder, `${recorded}.json`), 'utf8'));
  const { documents, dictionary } = contents.find(({ name }) => name === 'news');
  const inputs = documents.nodes
    .filter(({ role }) => role !== 'UNLABELLED')
    .map(({ role, labels, storedAt: _, ...fields }) => ({
      ...fields,
      labels: labels.map(({ name }) => name),
      heldOut: role === 'HELD_OUT',
    }));
  let app;
  const api = { ...apiAt(() => app.url), sql: async (text) => (await app.services.database.pool.query(text)).rows };
  const news = api.classifier('news');

  beforeAll(async () => {
    app = await start(await store());
    if (!backup) return;
    const response = await fetch(`${app.url}/restore`, { method: 'POST', body: readFileSync(join(folder, backup)) });
    expect(response.status, await response.text()).toBe(200);
    // As `fenlei restore` does.
    await news.train();
  });
  afterAll(() => app.stop());

  test('opens whole, with its keys', async () => {
    expect(await api.ask(CONTENTS)).toEqual(contents);
    if (!backup) expect(await api.ask(REPORTS)).toEqual(reports);
  });

  test.each(METHODS)('answers by %s without being trained again', async (method) => {
    const [answer] = await news.classify(['外海发生地震，震源较浅'], `method: ${method}`);
    // So few documents may not grow a tree that tells them apart.
    if (method === 'TREE') expect(answer.scores).not.toEqual([]);
    else expect(bestOf(answer)).toBe('地震');
  });

  test('has no history of what it forgot or replaced, and erases it on settling', async () => {
    expect(await news.read('history { id }')).toEqual({ history: [] });
    await news.train();
    expect(await tracesOf(api, forgotten)).toEqual([]);
    expect(await tracesOf(api, ['堰塞湖'])).toContain('public."Document"');
  });

  test('gives a text that arrives again the key that it had', async () => {
    const keyless = inputs.filter(({ key }) => /^[0-9a-f]{32}$/.test(key));
    expect(keyless.length).toBeGreaterThan(4);
    expect(await news.learn(keyless.map(({ key: _, ...fields }) => fields))).toMatchObject({
      keys: keyless.map(({ key }) => key),
      unchanged: keyless.length,
    });
  });

  test('comes to count words as a classifier does that learns its documents today', async () => {
    const twin = await api.create();
    await twin.dictionary({ addWords: dictionary.words, addStopWords: dictionary.stopWords });
    await twin.learn(inputs);
    const { terms } = await twin.counts();
    await expect.poll(async () => (await news.counts()).terms).toEqual(terms);
    expect(await news.differences()).toEqual([]);
    await api.ask(`mutation { deleteClassifier(name: "${twin.name}") }`);
  });

  test('undoes a later change back to what it held', async () => {
    await news.learn([{ key: '稿件/1', text: '另一篇稿件', labels: ['地震'] }]);
    const { history } = await news.read('history(first: 1) { id }');
    await news.mutate('$change: ID!', 'undo(classifier: $name, change: $change) { revision }', {
      change: history[0].id,
    });
    expect(await api.ask(CONTENTS)).toEqual(contents);
  });
});
