import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { folderOf, REPORTS, readPath } from './support.ts';

it('labels each file with its folder, whatever its encoding', async () => {
  const files = REPORTS.map(([label, text], n) => [`${label}/${n}.txt`, iconv.encode(text, n % 2 ? 'gbk' : 'utf-8')]);
  const folder = folderOf({ ...Object.fromEntries(files), '.DS_Store': '\0\0\0', '__MACOSX/地震/0.txt': '\0\0\0' });
  const { pairs, documents, problems } = await readPath(folder);
  expect({ pairs: pairs.sort(), problems }).toEqual({ pairs: REPORTS.toSorted(), problems: [] });
  expect(documents[0]).toEqual({ text: expect.any(String), labels: expect.any(Array), source: basename(folder) });
});

it('reads an article as one text even if it looks like a table or JSON', async () => {
  const { pairs } = await readPath(folderOf({ '地震/1.txt': '时间\t内容\n今晨\t余震', '地震/2.txt': '["快讯"]余震' }));
  expect(pairs.map(([, text]) => text)).toEqual(['时间\t内容\n今晨\t余震', '["快讯"]余震']);
});

it('reports a file that it cannot read, and goes on', async () => {
  const folder = folderOf({
    'a.csv': '正文\n余震',
    'b.csv': '类别,正文\n火灾,起火',
    '地震/c.csv': '正文\n震源',
    '地震/d.txt': '',
  });
  symlinkSync(join(folder, 'gone'), join(folder, 'link.txt'));
  symlinkSync(folder, join(folder, '地震/loop'));
  const { pairs, problems } = await readPath(folder, { name: 'news' });
  expect(pairs).toEqual([
    ['火灾', '起火'],
    ['地震', '震源'],
  ]);
  expect(problems.map(({ file }) => file)).toEqual(
    ['a.csv', 'link.txt', '地震/d.txt'].map((file) => join('news', file)),
  );
});

it('joins the names of nested folders, and says so', async () => {
  const { pairs, notices } = await readPath(folderOf({ '灾害/地震/1.txt': '余震' }));
  expect(pairs).toEqual([['灾害/地震', '余震']]);
  expect(notices).toEqual([expect.stringContaining('--label-separator')]);
});

it('reports progress across its files', async () => {
  const progress: number[] = [];
  await readPath(folderOf({ 'a/1.txt': '余震', 'b/2.txt': '起火了' }), {
    onProgress: (share) => progress.push(share),
  });
  expect([progress[0], progress.at(-1)]).toEqual([6 / 15, 1]);
});

it('refuses an empty folder and a missing path', async () => {
  await expect(readPath(folderOf({}))).rejects.toThrow('holds no files');
  await expect(readPath(join(folderOf({}), 'gone.csv'))).rejects.toThrow(/gone\.csv: No such file/);
});
