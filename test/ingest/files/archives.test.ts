import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { UserError } from '../../../src/engine/errors.ts';
import { Scratch } from '../../../src/ingest/files/scratch.ts';
import { delimited, jsonLines, REPORTS, read, workbook, zipOf } from './support.ts';

const table = [['类别', '正文'], ...REPORTS];
const csv = delimited(table);
const book = await workbook({ 一: table });
const articles = Object.fromEntries(REPORTS.map(([label, text], at) => [`语料/${label}/${at}.txt`, text]));

it.each([
  ['a table', zipOf({ '新闻.csv': iconv.encode(csv, 'gbk'), '__MACOSX/._新闻.csv': '\0\0\0' }, 'gbk')],
  ['a workbook', zipOf({ 'data/a.xlsx': book })],
  ['a gzipped file', zipOf({ 'a.csv.gz': gzipSync(csv) })],
  [
    'files of two formats',
    zipOf({
      'data/a.txt': delimited(REPORTS.slice(0, 4), '\t'),
      'data/b.jsonl': jsonLines(REPORTS.slice(4).map(([label, text]) => ({ label, text }))),
    }),
  ],
  ['folders', zipOf(articles)],
  ['folders with GBK names', zipOf(articles, 'gbk')],
])('reads a zip of %s', async (_, zip) => {
  const { pairs, problems, documents } = await read('a.zip', zip);
  expect({ pairs: pairs.toSorted(), problems }).toEqual({ pairs: REPORTS.toSorted(), problems: [] });
  expect(documents[0].source).toBe('a.zip');
});

it('refuses an archive whose bytes have changed, and one inside another', async () => {
  const zip = zipOf({ 'a.csv': csv });
  await expect(read('a.zip', zipOf({ 'b.zip': zip }))).rejects.toThrow('inside an archive');
  zip[zip.lastIndexOf('PK\x01\x02') + 16] ^= 1;
  await expect(read('a.zip', zip)).rejects.toThrow('damaged');
});

it.each([
  ['a.csv.gz', gzipSync(csv)],
  ['a.zip', zipOf({ 'a.csv': csv })],
  ['nested.zip', zipOf({ 'a.csv.gz': gzipSync(csv + '\n'.repeat(10_000)), 'b.txt': '' })],
  ['a.xlsx', book],
])('stops %s at the limit on its expanded size', async (name, content) => {
  const checkExpanded = (bytes) => {
    if (bytes >= Buffer.byteLength(csv)) throw new UserError('LIMIT_EXCEEDED', 'Too large.');
  };
  await expect(read(name, content, { checkExpanded })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

it('bytes set aside come back the same, from memory or from disk', () => {
  const property = fc.property(fc.array(fc.uint8Array({ maxLength: 40 })), fc.nat(), fc.nat(), (chunks, a, b) => {
    const scratch = new Scratch(32);
    for (const chunk of chunks) scratch.append(chunk);
    const whole = Buffer.concat(chunks);
    const [start, end] = [a, b].map((place) => place % (whole.length + 1)).sort((left, right) => left - right);
    expect(scratch.read(start, end)).toEqual(whole.subarray(start, end));
    scratch.close();
  });
  fc.assert(property, { seed: 20240507 });
});
