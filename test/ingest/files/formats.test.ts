import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { type Content, delimited, jsonLines, REPORTS, read, workbook } from './support.ts';

const records = REPORTS.map(([label, text]) => ({ label, text }));
const oneLine = REPORTS.map(([label, text]) => [label, text.replace('\n', '')]);
const numbered = REPORTS.map((cells, index) => [String(index + 1), ...cells]);

const FORMS: [name: string, content: Content, expected?: string[][]][] = [
  ['clean.jsonl', jsonLines(records)],
  ['lines-named.json', jsonLines(records)],
  [
    'array.json',
    JSON.stringify(
      records.map(({ label, text }) => ({ labels: [label], text })),
      null,
      2,
    ),
  ],
  ['wrapped.json', JSON.stringify({ name: '汇总', about: { year: 2024 }, names: ['地震'], data: records })],
  ['one-after-another.json', records.map((record) => JSON.stringify(record, null, 2)).join('\n')],
  ['gbk.csv', iconv.encode(delimited([['类别', '正文'], ...REPORTS]), 'gbk')],
  ['unicode.txt', iconv.encode(delimited([['标签', '文本'], ...REPORTS], '\t'), 'utf-16le', { addBOM: true })],
  ['bom.csv', `\uFEFF${delimited([['内容', '分类'], ...REPORTS.map((cells) => cells.toReversed())])}`],
  ['semicolons.CSV', delimited([[' Label ', 'TEXT'], ...REPORTS], ';')],
  ['declared.csv', `sep=~\r\n${delimited([['label', 'text'], ...REPORTS], '~')}`],
  ['titled.csv', delimited([['事件汇总', '', ''], ['', '', ''], ['序号', '类别', '正文'], ...numbered, ['', '', '']])],
  ['no-header.csv', delimited(REPORTS)],
  ['no-header.tsv', oneLine.map((cells) => cells.join('\t')).join('\n'), oneLine],
  ['no-header.txt', oneLine.map((cells) => cells.toReversed().join('\t')).join('\r'), oneLine],
  ['fasttext.txt', oneLine.map(([label, text]) => `__label__${label} ${text}`).join('\n'), oneLine],
  ['label-last.train', oneLine.map(([label, text]) => `${text}\t__label__${label}`).join('\n'), oneLine],
  ['book.xlsx', await workbook({ 新闻: [['事件汇总'], ['序号', '类别', '正文'], ...numbered] })],
];

describe.each(FORMS)('%s', (name, content, expected = REPORTS) => {
  it('reads with no options', async () => {
    expect(await read(name, content)).toMatchObject({ pairs: expected, problems: [] });
  });

  it('reads gzipped', async () => {
    expect(await read(`${name}.gz`, gzipSync(content))).toMatchObject({ pairs: expected, problems: [] });
  });
});

describe('JSON', () => {
  it('reports a bad line and reads on', async () => {
    const { lines, problems } = await read(
      'a.jsonl',
      '{"text":"余震","label":0}\n\n{"text":\n[1]\n{"text":"起火","label":1}',
    );
    expect(lines).toEqual([1, 5]);
    expect(problems).toMatchObject([{ file: 'a.jsonl', line: 3 }, { line: 4 }]);
  });

  it('gives the line on which each element starts, and where the array is cut short', async () => {
    const { lines, problems } = await read('a.json', JSON.stringify(records.slice(0, 3), null, 2).slice(0, -10));
    expect(lines).toEqual([2, 6]);
    expect(problems).toMatchObject([{ line: 12, message: expect.stringContaining('JSON is invalid') }]);
  });

  it('tells an off-topic example from a record with no label', async () => {
    const { documents, problems } = await read(
      'a.jsonl',
      jsonLines([{ text: '股市', labels: [] }, { text: '余震', label: '地震' }, { text: '起火' }]),
    );
    expect(documents.map(({ labels }) => labels)).toEqual([[], ['地震']]);
    expect(problems).toMatchObject([{ line: 3, message: expect.stringContaining('--unlabelled') }]);
  });

  it('reads a field that only a late record has', async () => {
    const { documents } = await read('a.jsonl', jsonLines([...Array(150).fill(records[0]), { ...records[1], key: 7 }]));
    expect(documents.at(-1)?.key).toBe('7');
  });

  it.each([
    ['"text":["余","震"],"label":"地震"', 'not a string'],
    ['"text":"余震","label":{"name":"地震"}', 'not a name'],
    ['"text":"余震","labels":["地震"," "]', 'empty'],
    ['"text":"余震","label":"地震","key":12345678901234567891', 'as a string'],
  ])('refuses %s', async (fields, reason) => {
    expect((await read('a.jsonl', `{${fields}}`)).problems[0].message).toContain(reason);
  });
});

describe('plain text and pages', () => {
  it('reads a document from each line', async () => {
    const { documents } = await read('a.txt', '[快讯]余震, 不断\n\n仓库起火, 已扑灭\n', { labels: 'ignored' });
    expect(documents.map(({ text }) => text)).toEqual(['[快讯]余震, 不断', '仓库起火, 已扑灭']);
  });

  it('reads several fastText labels', async () => {
    expect((await read('a.txt', '__label__地震 __label__火灾 震后 起火')).pairs).toEqual([['地震+火灾', '震后 起火']]);
  });

  it('hands a page to the extractor, decoded', async () => {
    const page = iconv.encode(`<html><p>${REPORTS[0][1]}</p></html>`, 'gbk');
    const { documents } = await read('saved', page, { labels: 'ignored' });
    expect(documents).toEqual([{ title: '网页', text: REPORTS[0][1], source: 'saved' }]);
  });

  it('reports a text over the limit, however long its line', async () => {
    const text = `${'震'.repeat(11)}\n${'a'.repeat(2_000_000)}\n余震`;
    const { lines, problems } = await read('a.txt', text, { labels: 'ignored', maxCharacters: 10 });
    expect(lines).toEqual([3]);
    expect(problems).toMatchObject([1, 2].map((line) => ({ line, message: expect.stringContaining('limit of 10') })));
  });
});

describe('a file that cannot be read', () => {
  const gzipped = gzipSync(jsonLines(records));

  it.each<[string, Content, RegExp]>([
    ['cut.jsonl.gz', gzipped.subarray(0, -20), /gzip data is cut short/],
    ['corrupt.csv.gz', Buffer.concat([gzipped.subarray(0, 10), Buffer.alloc(50, 0xff)]), /gzip data is corrupt/],
    ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as plain xlsx/],
    ['broken.xlsx', Buffer.from('504b03040000', 'hex'), /damaged workbook/],
    ['picture.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /not text/],
    ['lines.txt', '余震不断', /--unlabelled/],
  ])('%s is refused by name', async (name, content, reason) => {
    const reading = read(name, content);
    await expect(reading).rejects.toThrow(reason);
    await expect(reading).rejects.toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining(name) });
  });

  it.each(['a.csv', 'a.json', 'a.txt', 'a.xlsx'])('an empty %s is remarked on', async (name) => {
    expect(await read(name, '')).toMatchObject({ problems: [], notices: ['It holds no documents.'] });
  });
});
