import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useApp } from '../support/app.ts';
import { fenlei } from '../support/processes.ts';
import { scratchFolder } from '../support/store.ts';

const api = useApp();
const run = (...args) => fenlei([...args, '--url', api.address()]);

test('a list of categories is imported with unlabelled texts, and one of them is then changed', async () => {
  const [list, texts] = ['list.txt', 'texts.txt'].map((name) => join(scratchFolder(), name));
  writeFileSync(list, '体育：比赛\n财经\n');
  writeFileSync(texts, '足球比赛开始了\n股票上涨了\n');
  const { status, stdout } = await run('import', 'news', texts, '--categories', list, '--unlabelled');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/2 added.*fenlei configure news method=SEMANTIC/s)]);

  const changed = await run('category', 'news', '财经', '--rename', '股市', '--seed-words', '股票，上涨', '--json');
  expect(JSON.parse(changed.stdout)).toMatchObject([
    { name: '体育', description: '比赛' },
    { name: '股市', seedWords: ['股票', '上涨'] },
  ]);
});
