import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { readCategories } from '../../../src/ingest/files/read-categories.ts';

const folder = mkdtempSync(join(tmpdir(), 'fenlei-categories-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(name, content) {
  writeFileSync(join(folder, name), content);
  return readCategories(join(folder, name), { timeZone: 'UTC', maxCharacters: 10_000 });
}

const NAMES = [{ name: '体育' }, { name: '财经' }, { name: '时政' }];
const DESCRIBED = [
  { name: '体育', description: '比赛，运动员', seedWords: ['足球', '冠军'] },
  { name: '基金', parent: '财经' },
];

test.each([
  ['list.txt', '\uFEFF体育\r\n\r\n 财经 \r\n时政'],
  ['list.txt', '1. 体育\n2、财经\n- 时政\n'],
  ['list.txt', '体育、财经、时政\n'],
  ['list.csv', '体育,财经,时政\n'],
  ['list.csv', '体育\n财经\n时政\n'],
  ['list.csv', '类别\n体育\n财经\n时政\n'],
  ['list.json', '["体育", "财经", "时政"]'],
  ['list.jsonl', NAMES.map((own) => JSON.stringify(own)).join('\n')],
])('names are read from %s: %j', async (name, content) => {
  expect(await read(name, content)).toEqual(NAMES);
});

test.each([
  ['sheet.csv', 'name,description,seed words,parent\n体育,比赛，运动员,"足球,冠军",\n基金,,,财经\n'],
  [
    'sheet.csv',
    iconv.encode('本站栏目一览\n序号,上级,类别,关键词,说明\n1,,体育,足球 冠军,比赛，运动员\n2,财经,基金,,\n', 'gbk'),
  ],
  ['sheet.tsv', '体育\t比赛，运动员\t足球、冠军\n基金\t\t\t财经\n'],
  ['sheet.json', JSON.stringify(DESCRIBED)],
])('descriptions, seed words and parents are read from %s', async (name, content) => {
  expect(await read(name, content)).toEqual(DESCRIBED);
});

test('a line may describe its name after a colon', async () => {
  expect(await read('list.txt', '体育：比赛，运动员\n财经: 股票\n')).toEqual([
    { name: '体育', description: '比赛，运动员' },
    { name: '财经', description: '股票' },
  ]);
});

test('an empty list and a nameless row are refused', async () => {
  await expect(read('list.txt', '\n')).rejects.toThrow('It lists no categories');
  await expect(read('sheet.csv', 'name,description\n体育,比赛\n,股票\n')).rejects.toThrow('Category 2 has no name');
});
