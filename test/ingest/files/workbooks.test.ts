import { describe, expect, it } from 'vitest';
import { REPORTS, read, zipOf } from './support.ts';

const HEADER = ['类别', '正文'];
const FORMATS = ['General', 'yyyymmdd', 'yyyy&quot;年&quot;m&quot;月&quot;d&quot;日&quot;', 'm/d/yy'];

/** A cell is a text, nothing, or a number and its place among FORMATS. */
function bookOf(sheets, properties = '') {
  const cell = (value) => {
    if (Array.isArray(value)) return `<c s="${value[1]}"><v>${value[0]}</v></c>`;
    return value === null ? '<c/>' : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const each = (items, markup) => items.map(markup).join('');
  const sheet = ({ rows, merges = [] }) =>
    `<worksheet><sheetData>${each(rows, (cells) => `<row>${each(cells, cell)}</row>`)}</sheetData>
    <mergeCells>${each(merges, (range) => `<mergeCell ref="${range}"/>`)}</mergeCells></worksheet>`;
  const tab = ({ name = '一', state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="${at}"/>`;
  return zipOf({
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/>${each(sheets, tab)}</workbook>`,
    'xl/_rels/workbook.xml.rels': each(
      sheets,
      (_, at) => `<Relationship Id="${at}" Type="/worksheet" Target="${at}.xml"/>`,
    ),
    'xl/styles.xml': `<numFmts>${each(FORMATS, (code, at) => `<numFmt numFmtId="${200 + at}" formatCode="${code}"/>`)}</numFmts>
      <cellXfs>${each(FORMATS, (_, at) => `<xf numFmtId="${200 + at}"/>`)}</cellXfs>`,
    ...Object.fromEntries(sheets.map((own, at) => [`xl/${at}.xml`, sheet(own)])),
  });
}

describe('a workbook', () => {
  it('gives a merged label to every row that it spans', async () => {
    const rows = [['事件汇总'], HEADER, ...REPORTS.map(([label, text], row) => [row % 2 ? null : label, text])];
    const book = bookOf([{ rows, merges: ['A1:B1', 'A3:A4', 'A5:A6', 'A7:A8'] }]);
    expect(await read('a.xlsx', book)).toMatchObject({ pairs: REPORTS, problems: [] });
  });

  it('passes over a hidden sheet, unless it is asked for', async () => {
    const book = bookOf([
      { name: '旧', state: 'hidden', rows: [HEADER, REPORTS[0]] },
      { name: '新', rows: [HEADER, REPORTS[2]] },
    ]);
    expect(await read('a.xlsx', book)).toMatchObject({
      pairs: [REPORTS[2]],
      notices: [expect.stringContaining('"旧" (hidden)')],
    });
    expect((await read('a.xlsx', book, { sheet: '旧' })).pairs).toEqual([REPORTS[0]]);
  });

  it('reads dates in any format, or in none', async () => {
    const dates = [...FORMATS.map((_, format) => [45_419.5, format]), [20_240_507, 0], [20_240_507, 1]];
    const rows = [[...HEADER, '日期'], ...dates.map((date, row) => [...REPORTS[row], date])];
    const { documents } = await read('a.xlsx', bookOf([{ rows }]));
    expect(documents.map(({ publishedAt }) => publishedAt)).toEqual([
      ...Array(4).fill('2024-05-07T12:00:00+08:00'),
      ...Array(2).fill('2024-05-07T00:00:00+08:00'),
    ]);
  });

  it('counts days from 1904 where it says so', async () => {
    const rows = [
      [...HEADER, '日期'],
      [...REPORTS[0], [43_957, 3]],
    ];
    const { documents } = await read('a.xlsx', bookOf([{ rows }], 'date1904="1"'));
    expect(documents[0].publishedAt).toBe('2024-05-07T00:00:00+08:00');
  });
});

it("reads a web page's table that calls itself .xls", async () => {
  const page = `<html><table><tr><td colspan=2>汇总<tr><th>类别<th>正文
    <tr><td rowspan="2">地震</td><td>余震<br>停课</td></tr><tr><td>A&amp;B</td></tr><tr><td>火灾<td><b>起火</b></table>`;
  expect((await read('a.xls', page)).pairs).toEqual([
    ['地震', '余震\n停课'],
    ['地震', 'A&B'],
    ['火灾', '起火'],
  ]);
});

it.each([Buffer.from('d0cf11e0a1b11ae1', 'hex'), '<?xml version="1.0"?><Workbook/>'])(
  'asks for an old workbook to be saved again',
  (content) => expect(read('a.xls', content)).rejects.toThrow('Save it as plain xlsx'),
);

it('reads what other programs write: a chart sheet, prefixes, runs, ISO dates and formulas', async () => {
  const inline = (text) => `<x:c t="inlineStr"><x:is>${text}</x:is></x:c>`;
  const plain = (text) => inline(`<x:t>${text}</x:t>`);
  const runs = '<x:r><x:t>余震</x:t></x:r><x:r><x:t>&#134071;_x000A_&amp;</x:t></x:r><x:rPh><x:t>よしん</x:t></x:rPh>';
  const rows = [
    ['类别', '正文', '日期'].map(plain).join(''),
    `${plain('地震')}${inline(runs)}<x:c t="d"><x:v>2024-05-07T14:30:00</x:v></x:c>`,
    `<x:c r="A3"><x:f>A2</x:f><x:v/></x:c>${plain('震源')}`,
  ];
  const book = zipOf({
    'xl/workbook.xml': '<x:workbook><x:sheet name="图" r:id="a"/><x:sheet name="表" r:id="b"/></x:workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="/chartsheet" Target="chart.xml"/>
      <Relationship Id="b" Type="/worksheet" Target="/xl/Table.xml"/></Relationships>`,
    'xl/chart.xml': '<chartsheet/>',
    'xl/table.xml': `<x:sheetData>${rows.map((cells) => `<x:row>${cells}</x:row>`).join('')}</x:sheetData>`,
  });
  expect(await read('a.xlsx', book, { timeZone: 'America/Lima' })).toMatchObject({
    documents: [{ text: '余震𠮷\n&', publishedAt: '2024-05-07T14:30:00-05:00' }],
    problems: [{ line: 3 }],
    notices: [expect.stringContaining('the one in A3')],
  });
});

it('refuses a Word document by name', async () => {
  await expect(read('a.docx', zipOf({ '[Content_Types].xml': '<Types/>' }))).rejects.toThrow('no xlsx workbook');
});
