import { describe, expect, it } from 'vitest';
import { delimited, REPORTS, read, workbook } from './support.ts';

const [[, QUAKE], , , , , [, CRASH]] = REPORTS;

describe('rows', () => {
  it('keeps a label with a slash as one category, and reads a spelled-out list as several', async () => {
    const { pairs } = await read(
      'a.csv',
      delimited([
        ['label', 'text'],
        ['坍/垮塌 ', '甲'],
        ["['地震', '火灾']", '乙'],
        ['[转载]', '丙'],
      ]),
    );
    expect(pairs.map(([labels]) => labels)).toEqual(['坍/垮塌', '地震+火灾', '[转载]']);
  });

  it('reports a row with no text, no label or too many cells by file and line', async () => {
    const csv = 'label,text\r\n火灾,"起火\r\n扑灭"\r\n\r\n地震,\r\n,余震\r\n地震,余震,不断\r\n地震,震源';
    const { lines, problems } = await read('a.csv', csv);
    expect(lines).toEqual([2, 8]);
    expect(problems).toMatchObject([
      { file: 'a.csv', line: 5, message: 'The row has no text.', row: { label: '地震', text: '' } },
      { line: 6, message: expect.stringContaining('no label') },
      { line: 7, message: expect.stringContaining('3 cells') },
    ]);
  });

  it('does not let a stray quotation mark swallow rows in silence', async () => {
    const csv = 'label,text\n地震,余震\n地震,"震源\n火灾,他说"起火了\n火灾,浓烟\n火灾,"扑灭\n火灾,消防';
    const { lines, problems } = await read('a.csv', csv);
    expect(lines).toEqual([2, 5]);
    expect(problems).toMatchObject([
      { line: 3, message: expect.stringContaining('lines 3 to 4') },
      { line: 6, message: expect.stringContaining('the rest of the file') },
    ]);
  });

  it('takes quotation marks literally in a TSV file that quotes nothing', async () => {
    const rows = [
      ['地震', `"${QUAKE}`],
      ['地震', `村民说"${QUAKE}"了`],
      ['交通事故', CRASH],
    ];
    expect((await read('a.tsv', rows.map((cells) => cells.join('\t')).join('\n'))).pairs).toEqual(rows);
  });

  it('passes over the second header of two files joined together', async () => {
    const { pairs, notices } = await read('a.csv', delimited([['label', 'text'], ...REPORTS]).repeat(2));
    expect(pairs).toEqual([...REPORTS, ...REPORTS]);
    expect(notices).toEqual([expect.stringContaining('repeats the header')]);
  });

  it('takes the source from the row, or else from the name of the file', async () => {
    const { documents } = await read('五月.csv', '类别,正文,来源\n地震,余震,晚报\n火灾,起火,');
    expect(documents.map(({ source }) => source)).toEqual(['晚报', '五月.csv']);
  });
});

describe('columns', () => {
  it('takes keys only from a key column or --key-column', async () => {
    const keyOf = async (heading: string, keyColumn?: string) =>
      (await read('a.csv', `${heading},label,text\n1,地震,余震`, { keyColumn })).documents[0].key;
    expect([await keyOf('id'), await keyOf('序号'), await keyOf('key'), await keyOf('id', 'ID')]).toEqual([
      undefined,
      undefined,
      '1',
      '1',
    ]);
  });

  it('names --unlabelled when there is no label column, and then reads the rows', async () => {
    const csv = '正文,备注\n余震不断,已核实';
    await expect(read('a.csv', csv)).rejects.toThrow(/"正文", "备注".*--label-column.*--unlabelled/);
    expect((await read('a.csv', csv, { labels: 'ignored' })).documents).toEqual([
      { text: '余震不断', source: 'a.csv' },
    ]);
  });

  it.each([
    ['类别,内容,正文', /"内容", "正文".*--text-column/],
    ['label,text,text', /"text", "text_2".*--text-column/],
    ['类别,标签,正文', /"类别", "标签".*--label-column/],
    ['甲,乙,丙', /"甲", "乙", "丙".*--label-column/],
  ])('lists the columns of %s and names the option', async (header, message) => {
    await expect(read('a.csv', `${header}\n地震,快讯,${QUAKE}`)).rejects.toThrow(message);
  });

  it.each([
    { textColumn: '丙', labelColumn: '甲' },
    { textColumn: '3', labelColumn: '1' },
  ])('follows the options %o', async (options) => {
    const { pairs, layout } = await read('a.csv', `甲,乙,丙\n地震,快讯,${QUAKE}`, options);
    expect(pairs).toEqual([['地震', QUAKE]]);
    expect(layout).toMatchObject({ format: 'csv', header: ['甲', '乙', '丙'], roles: { text: '丙', label: '甲' } });
  });

  it('refuses an option that names no column', async () => {
    await expect(read('a.csv', 'label,text\n地震,余震', { dateColumn: '3' })).rejects.toThrow(
      /no column "3" for --date-column/,
    );
  });

  it('reads headlines as the texts when there is nothing else', async () => {
    expect((await read('a.csv', '序号,标题,类别\n1,余震不断,地震')).pairs).toEqual([['地震', '余震不断']]);
  });

  it('does not take row numbers for labels', async () => {
    await expect(read('a.tsv', `1\t${QUAKE}\n2\t${CRASH}`)).rejects.toThrow('--unlabelled');
  });

  it('does not take a category called 评论 for a header', async () => {
    const rows = [
      ['评论', QUAKE],
      ['评论', CRASH],
    ];
    expect((await read('a.csv', delimited(rows))).pairs).toEqual(rows);
  });
});

describe('dates', () => {
  it('reads them in the configured zone, and keeps undated a row whose date is ambiguous', async () => {
    const csv =
      'label,text,发布时间\n地震,甲,2024年5月7日 14:30\n地震,乙,2024/5/7\n地震,丙,1715063400\n地震,丁,\n地震,戊,01/02/2024';
    const { documents, problems, notices } = await read('a.csv', csv);
    expect(documents.map(({ publishedAt }) => publishedAt)).toEqual([
      '2024-05-07T14:30:00+08:00',
      '2024-05-07T00:00:00+08:00',
      '2024-05-07T06:30:00.000Z',
      undefined,
      undefined,
    ]);
    expect({ problems, notices }).toEqual({
      problems: [],
      notices: [expect.stringMatching(/^1 document is kept undated.*line 6: "01\/02\/2024"/)],
    });
    const named = await read('a.csv', csv, { dateColumn: '发布时间' });
    expect(named.problems).toMatchObject([{ line: 6, message: expect.stringContaining('"01/02/2024"') }]);
  });

  it('reads an Excel date as wall-clock time in that zone', async () => {
    const book = await workbook({
      一: [
        ['类别', '正文', '日期'],
        ['地震', '余震', new Date('2024-05-07T14:30:00Z')],
      ],
    });
    const { documents } = await read('a.xlsx', book, { timeZone: 'Asia/Tokyo' });
    expect(documents[0].publishedAt).toBe('2024-05-07T14:30:00+09:00');
  });
});

describe('a workbook with several sheets', async () => {
  const book = await workbook({
    说明: [['每月一张表']],
    五月: [[null], ['类别', '正文'], [null], ['地震', '余震']],
    六月: [
      ['类别', '正文'],
      ['火灾', '起火'],
    ],
  });

  it('reads the first with a header, and names the others', async () => {
    const { pairs, lines, notices } = await read('a.xlsx', book);
    expect({ pairs, lines }).toEqual({ pairs: [['地震', '余震']], lines: [4] });
    expect(notices[0]).toMatch(/"说明", "六月".*--sheet/);
  });

  it.each(['六月', '3'])('reads --sheet %s', async (sheet) => {
    expect((await read('a.xlsx', book, { sheet })).pairs).toEqual([['火灾', '起火']]);
  });

  it('lists the sheets when the one chosen is missing', async () => {
    await expect(read('a.xlsx', book, { sheet: '七月' })).rejects.toThrow('"说明", "五月", "六月"');
  });
});
