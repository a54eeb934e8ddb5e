import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeText } from '../../../src/ingest/decode.ts';
import { delimited, REPORTS, read } from './support.ts';

const TRADITIONAL = '工業區的一間工廠在深夜發生大火，消防人員到場後，於清晨將火勢撲滅。';
const table = delimited([['label', 'text'], ...REPORTS]);

it.each([
  ['utf-8', `${REPORTS[0][1]}𠮷`],
  ['gb18030', `${REPORTS[0][1]}镕𠮷`],
  ['gbk', REPORTS[0][1]],
  ['big5', TRADITIONAL],
  ['utf-16le', TRADITIONAL],
  ['utf-16be', TRADITIONAL],
])('detects %s', (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf') }))).toBe(text);
});

it.each([
  ['gbk', '货车侧翻'],
  ['big5', '工廠深夜大火'],
])('detects a few characters of %s', (encoding, text) => {
  expect(decodeText(iconv.encode(text, encoding))).toBe(text);
});

it('reads UTF-8 with a character cut in half', () => {
  expect(decodeText(Buffer.concat([Buffer.from(table), Buffer.of(0xe4, 10)]))).toBe(`${table}\uFFFD\n`);
});

it('refuses a text that comes out garbled', () => {
  expect(() => decodeText(iconv.encode(table, 'gbk'), 'utf-8')).toThrow('--encoding');
  expect(() => decodeText(iconv.encode('Землетрясение в горах', 'koi8-r'))).toThrow('--encoding');
});

it('reads GBK with a stray byte once its encoding is named', () => {
  const whole = iconv.encode(table.repeat(5), 'gbk');
  expect(decodeText(Buffer.concat([Buffer.of(0xb5, 10), whole]), 'gbk')).toBe(`\uFFFD\n${table.repeat(5)}`);
});

it('detects the encoding of a file that starts with a megabyte of ASCII', async () => {
  const ascii = `other,${'x'.repeat(10_000)}\r\n`.repeat(100);
  const { pairs, problems } = await read('a.csv', iconv.encode(`label,text\r\n${ascii}${delimited(REPORTS)}`, 'gbk'));
  expect({ pairs: pairs.slice(100), problems }).toEqual({ pairs: REPORTS, problems: [] });
});

it.each(['utf-8', 'gb18030', 'utf-16'])('keeps %s characters whole from one chunk to the next', async (encoding) => {
  const text = `${REPORTS[0][1]}${'𠮷\uFFFD震a'.repeat(100_000)}`;
  const { documents } = await read('a.json', iconv.encode(JSON.stringify([{ label: '地震', text }]), encoding), {
    encoding,
  });
  expect(documents[0].text === text).toBe(true);
});

it('reports only the row that is in another encoding', async () => {
  const bytes = Buffer.concat([
    Buffer.from(table.repeat(3)),
    iconv.encode('地震,余震\r\n', 'gbk'),
    Buffer.from('火灾,起火'),
  ]);
  const { documents, problems } = await read('a.csv', bytes);
  expect(documents).toHaveLength(19);
  expect(problems).toMatchObject([{ line: 25, message: expect.stringMatching(/not valid UTF-8.*--encoding/) }]);
});

it('keeps a document that lost a character, and says so', async () => {
  const cut = Buffer.from(`地震,${REPORTS[0][1]}`).subarray(0, -1);
  const { pairs, notices } = await read('a.csv', Buffer.concat([Buffer.from(table), cut]));
  expect(pairs.at(-1)).toEqual(['地震', REPORTS[0][1].replace(/。$/, '\uFFFD')]);
  expect(notices).toEqual([expect.stringMatching(/^1 document is kept with damaged bytes.*line 9/)]);
});

it.each(['utf-8', 'gb18030', 'utf-16'])('detects %s wherever its sample ends', async (encoding) => {
  for (const padding of ['', 'a', 'aa', 'aaa']) {
    const text = `${REPORTS[0][1]}${padding}${'𠮷'.repeat(20_000)}`;
    const { documents } = await read('a.csv', iconv.encode(`label,text\n地震,${text}`, encoding));
    expect(documents[0].text === text).toBe(true);
  }
});

it('blames the encoding for a header that does not decode', async () => {
  const bytes = iconv.encode(delimited([['类别', '正文'], ...REPORTS]), 'gbk');
  await expect(read('a.csv', bytes, { encoding: 'utf-8' })).rejects.toThrow('--encoding');
});

it.each(['utf-16le', 'utf-16be'])('reads %s with no byte-order mark', async (encoding) => {
  expect((await read('a.csv', iconv.encode(table, encoding))).pairs).toEqual(REPORTS);
});

it('follows --encoding where a text is too short to tell', async () => {
  expect((await read('a.csv', iconv.encode('label,text\n火災,起火', 'big5'), { encoding: 'big5' })).pairs).toEqual([
    ['火災', '起火'],
  ]);
});

it('refuses an unknown encoding', async () => {
  await expect(read('a.csv', table, { encoding: 'gb9' })).rejects.toThrow('Unknown encoding "gb9"');
});

it('reads a GBK page with a long script above its text and a character cut in half below', () => {
  const top = `<script>${'let a = 1;'.repeat(1000)}</script>${REPORTS.map(([, text]) => `<p>${text}</p>`)
    .join('')
    .repeat(20)}<a>`;
  const bytes = Buffer.concat([iconv.encode(`${top}震`, 'gbk').subarray(0, -1), Buffer.from('...</a>')]);
  expect(decodeText(bytes)).toBe(`${top}\uFFFD...</a>`);
});
