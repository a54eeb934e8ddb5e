import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, test, vi } from 'vitest';
import { BASE } from '../support/api.ts';
import { SAMPLE, useApp } from '../support/app.ts';
import { historyOf } from '../support/history.ts';
import { scratchFolder } from '../support/store.ts';

const api = useApp();

const backup = async () => (await fetch(`${api.address()}/backup`)).arrayBuffer();
const restore = async (body, query) =>
  (await fetch(`${api.address()}/restore?${new URLSearchParams(query)}`, { method: 'POST', body })).json();

test('one classifier is restored under another name, with its history and versions', async () => {
  const news = await api.create(BASE);
  await api.create(BASE);
  const history = historyOf(news);
  const earlier = await history.contents();
  await api.finish(news.mutate('', 'saveVersion(classifier: $name, name: "good", note: "稳定") { id }'));
  await news.mutate('', 'promoteVersion(classifier: $name, name: "good") { id }');
  const { id } = await history.learn([{ key: 'q1', text: '台风 登陆', labels: ['台风'] }], 'bad.csv');

  expect(await restore(await backup(), { only: news.name, as: 'copy' })).toMatchObject({
    names: ['copy'],
    documents: 4,
  });
  const copy = api.classifier('copy');
  await copy.train();
  const stateOf = async (own) => [
    await historyOf(own).entries(),
    await own.read('versions { name note savedAt documentCount } promotedVersion { name }'),
    await own.classify(['余震 台风']),
  ];
  expect(await stateOf(copy)).toEqual(await stateOf(news));
  await historyOf(copy).undo(id);
  expect(await historyOf(copy).contents()).toEqual(earlier);
  expect((await history.labels()).q1).toBe('台风');
});

test('a name that the backup lacks, and a new name for several, are refused', async () => {
  const { name } = await api.create(BASE);
  const bytes = await backup();
  expect((await restore(bytes, { only: 'absent' })).errors[0].message).toContain(name);
  expect((await restore(bytes, { as: 'other' })).errors[0].message).toContain('"only"');
});

test('interrupted backups leave no file behind, and block no later one', async () => {
  const folder = scratchFolder();
  vi.stubEnv('TMPDIR', folder);
  const { name } = await api.create(SAMPLE);
  const { port, host } = new URL(api.address());
  for (let tries = 0; tries < 20; tries++) {
    const socket = connect(Number(port), '127.0.0.1');
    socket.write(`GET /backup HTTP/1.1\r\nHost: ${host}\r\n\r\n`);
    await new Promise((done) => (tries % 2 ? setTimeout(done, 2 * tries) : socket.once('readable', done)));
    socket.destroy();
    await expect.poll(() => readdirSync(folder)).toEqual([]);
  }
  vi.unstubAllEnvs();
  expect(await restore(await backup(), { only: name, as: 'whole' })).toMatchObject({ documents: SAMPLE.length });
});
