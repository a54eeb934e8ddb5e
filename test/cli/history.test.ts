import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { historyOf } from '../support/history.ts';
import { fenlei } from '../support/processes.ts';
import { scratchFolder } from '../support/store.ts';

const api = useApp();
const run = (...args) => fenlei([...args, '--url', api.address()]);
const json = async (...args) => JSON.parse((await run(...args, '--json')).stdout);

function file(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs a command on a terminal of its own, and types `answer` once it asks. */
const onTerminal = (args, answer) =>
  new Promise((done) => {
    const command = [process.execPath, 'bin/fenlei.js', ...args, '--url', api.address()].map((word) => `'${word}'`);
    const child = execFile('script', ['-qec', command.join(' '), '/dev/null'], (error, shown) =>
      done({ status: error?.code ?? 0, shown }),
    );
    child.stdout.on('data', (text) => text.includes('[y/N]') && child.stdin.write(`${answer}\n`));
  });

test('a bad file is listed in the history, and undo or forget --source takes it back', async () => {
  const news = await api.create(BASE);
  const earlier = await historyOf(news).labels();
  const bad = file('bad.csv', 'key,label,text\nq1,火灾,地震 震源 余震\nnew,火灾,航班取消\n');

  await run('import', news.name, bad);
  const [entry] = await json('history', news.name);
  expect(entry).toMatchObject({ source: 'bad.csv', added: 1, relabelled: 1, undoable: true });
  expect((await run('undo', news.name, entry.id)).stdout).toContain('1 document removed, 1 put back');
  expect(await historyOf(news).labels()).toEqual(earlier);

  await run('import', news.name, bad);
  expect(await json('forget', news.name, '--source', 'bad.csv')).toMatchObject({ removed: 1, updated: 1 });
  expect(await historyOf(news).labels()).toEqual(earlier);
}, 180_000);

test.runIf(process.platform === 'linux')('on a terminal, forget shows what would go, and asks', async () => {
  const news = await api.create(BASE);
  const command = ['forget', news.name, '--search', '倒塌'];
  const declined = await onTerminal(command, 'n');
  expect(declined).toMatchObject({ status: 1, shown: expect.stringMatching(/2 documents would be.*火灾 起火 倒塌/s) });
  expect(await news.read('documentCount')).toEqual({ documentCount: 4 });
  expect((await onTerminal(command, 'y')).status).toBe(0);
  expect(await news.read('documentCount')).toEqual({ documentCount: 2 });
});

test("the dictionary takes words, and jieba's own files in GBK", async () => {
  const { name } = await api.create(BASE);
  const words = file('words.txt', iconv.encode('梅溪湖 12 ns\r\n新农合\r\n住房和城乡建设局 nt\r\n', 'gbk'));
  expect(await json('dictionary', name, '--add-file', words, '--encoding', 'gbk', '--add-stop', '记者')).toEqual({
    words: ['住房和城乡建设局', '新农合', '梅溪湖'],
    stopWords: ['记者'],
  });
});
