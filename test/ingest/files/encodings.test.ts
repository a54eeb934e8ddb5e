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
  ['a few characters of GBK', iconv.encode('货车侧翻', 'gbk')],
  ['a few characters of Big5', iconv.encode('工廠深夜大火', 'big5')],
  ['Shift JIS', iconv.encode('深夜に工場で火災が発生し、消防隊が朝までに消し止めました。', 'sjis')],
  ['UTF-8 with a stray byte', Buffer.concat([Buffer.from(table), Buffer.of(0xe4, 10)])],
])('refuses %s instead of garbling it', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow('--encoding');
});

it('reads a long GBK text with a character cut in half', () => {
  const whole = iconv.encode(table.repeat(5), 'gbk');
  expect(decodeText(Buffer.concat([Buffer.of(0xb5, 10), whole]))).toBe(`\uFFFD\n${table.repeat(5)}`);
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

it('refuses a file with stray bytes until its encoding is named, and then reports only their row', async () => {
  const bytes = Buffer.concat([
    Buffer.from(table.repeat(3)),
    iconv.encode('地震,余震\r\n', 'gbk'),
    Buffer.from('火灾,起火'),
  ]);
  await expect(read('a.csv', bytes)).rejects.toThrow('--encoding');
  const { documents, problems } = await read('a.csv', bytes, { encoding: 'UTF-8' });
  expect(documents).toHaveLength(19);
  expect(problems).toMatchObject([{ line: 25, message: expect.stringMatching(/not valid UTF-8.*--encoding/) }]);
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
