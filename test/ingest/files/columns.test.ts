import { describe, expect, it } from 'vitest';
import { delimited, jsonLines, REPORTS, read } from './support.ts';

const CODES = { 地震: '1', 火灾: '2', 交通事故: '3' };
const CELLS = {
  text: ([, text]) => text,
  label: ([label]) => label,
  code: ([label]) => CODES[label],
  title: ([label], row) => `${label}快讯之${'甲乙丙丁戊己'[row]}`,
  reply: ([, text]) => `您好，来信收悉。${text}现已转交有关部门办理。`,
  date: (_, row) => `2024/5/${row + 1} 8:15`,
  district: (_, row) => ['东城', '西城'][row % 2],
  phone: (_, row) => `1380000000${row}`,
  keywords: (_, row) => `应急管理,消防救援,地震台网,道路交通,安全生产,现场处置,人员伤亡,抢险${row}`,
};
/** Each heading with the kind of cell below it. */
const tableOf = (columns) => [
  Object.keys(columns),
  ...REPORTS.map((report, row) => Object.values(columns).map((kind) => CELLS[kind](report, row))),
];

describe.each([
  ['a.csv', delimited],
  [
    'a.jsonl',
    ([header, ...rows]) =>
      jsonLines(rows.map((cells) => Object.fromEntries(cells.map((cell, at) => [header[at], cell])))),
  ],
])('in %s', (name, write) => {
  it.each([
    {
      留言用户: 'phone',
      留言主题: 'title',
      留言时间: 'date',
      留言详情: 'text',
      答复内容: 'reply',
      一级分类: 'label',
      二级分类: 'title',
    },
    { 主题: 'title', 诉求类型: 'district', 诉求内容: 'text', 问题类别: 'label' },
    { label: 'label', text_a: 'text', text_b: 'reply' },
    { id: 'phone', data: 'text', label: 'label' },
    { '#content': 'text', 所属区域: 'district', 事项: 'label' },
    { 甲: 'phone', 乙: 'label', 丙: 'keywords', 丁: 'text', 戊: 'date' },
    { label: 'code', label_desc: 'label', sentence: 'text' },
    { label: 'code', 类别: 'label', text: 'text' },
    { label: 'code', 事件: 'label', 区县: 'district', text: 'text' },
  ])('finds the text and the label among %j', async (columns) => {
    expect(await read(name, write(tableOf(columns)))).toMatchObject({ pairs: REPORTS, problems: [] });
  });

  it('says what it chose and what it left, and keeps only the columns asked for', async () => {
    const file = write(
      tableOf({
        电话: 'phone',
        区域: 'district',
        诉求标题: 'title',
        受理时间: 'date',
        诉求详情: 'text',
        类别: 'label',
      }),
    );
    const { documents, notices } = await read(name, file);
    expect(documents[0]).toEqual({
      title: '地震快讯之甲',
      text: REPORTS[0][1],
      labels: ['地震'],
      publishedAt: '2024-05-01T08:15:00+08:00',
      source: name,
    });
    expect(notices).toEqual([
      expect.stringContaining('the text from "诉求详情"'),
      expect.stringMatching(/"电话", "区域".*--metadata-column/),
    ]);
    const asked = await read(name, file, { metadataColumn: ['区域'] });
    expect(asked.documents[1].metadata).toEqual({ 区域: '西城' });
    expect(asked.notices[1]).not.toContain('区域');
  });

  it.each([
    [{ 甲: 'label', 乙: 'district', 丙: 'text' }, /"甲", "乙".*--label-column/],
    [{ label: 'label', 甲: 'text', 乙: 'text' }, /"甲", "乙".*--text-column/],
  ])('asks where %j are equally likely', async (columns, message) => {
    await expect(read(name, write(tableOf(columns)))).rejects.toThrow(message);
  });

  it('keeps numbered labels where they are asked for', async () => {
    const file = write(tableOf({ label: 'code', label_name: 'label', text: 'text' }));
    expect((await read(name, file, { labelColumn: 'label' })).pairs[0][0]).toBe('1');
  });

  it.each([
    ['1', '0'],
    ['TRUE', 'FALSE'],
    ['√', ''],
  ])('reads columns of %j and %j as a label each', async (yes, no) => {
    const flags = [
      [yes, no, no],
      [yes, yes, no],
      [no, no, yes],
    ];
    const file = write([['正文', '地震', '火灾', '时间'], ...flags.map((cells, row) => [REPORTS[row][1], ...cells])]);
    expect((await read(name, file)).pairs.map(([labels]) => labels)).toEqual(['地震', '地震+火灾', '时间']);
  });

  it('reads labels from several columns that are named', async () => {
    const file = write([
      ['正文', '标签1', '标签2'],
      ['余震', '地震', ''],
      ['震后起火', '地震', '火灾'],
    ]);
    await expect(read(name, file)).rejects.toThrow('--label-column');
    expect((await read(name, file, { labelColumn: '标签1,标签2' })).pairs.map(([labels]) => labels)).toEqual([
      '地震',
      '地震+火灾',
    ]);
  });
});

it.each(['_!_', '\t'])('reads lines joined with %j that have no header', async (delimiter) => {
  const [, ...rows] = tableOf({ a: 'phone', b: 'code', c: 'label', d: 'text', e: 'keywords' });
  const { pairs } = await read('a.txt', rows.map((cells) => cells.join(delimiter).replace('\n', '')).join('\n'));
  expect(pairs).toEqual(REPORTS.map(([label, text]) => [label, text.replace('\n', '')]));
});

it('does not take a category that ends like a heading for a header', async () => {
  const rows = [
    ['垃圾分类', '小区门口的垃圾桶已经满了三天'],
    ['垃圾分类', '希望增设厨余垃圾的投放点位'],
  ];
  expect((await read('a.tsv', delimited(rows, '\t'))).pairs).toEqual(rows);
});

it.each([
  ['25/5/2024', '2024-02-01T00:00:00+08:00'],
  ['5/25/2024', '2024-01-02T00:00:00+08:00'],
])('reads 1/2/2024 as %s in its column shows', async (other, expected) => {
  const { documents } = await read('a.csv', `label,text,date\n地震,余震,1/2/2024\n地震,震源,${other}`);
  expect(documents[0].publishedAt).toBe(expected);
});

describe('quotation marks between tabs', () => {
  const lines = (rows) => rows.map((cells) => cells.join('\t')).join('\n');
  const filler = Array.from({ length: 3000 }, (_, row) => ['火灾', `${REPORTS[5][1]}${row}`.repeat(2)]);

  it.each([
    [
      'never closed',
      [
        ['地震', '"余震不断'],
        ['地震', '震源很浅'],
      ],
    ],
    [
      'closed by chance',
      [
        ['地震', '"余震不断'],
        ['地震', '震源很浅'],
        ['地震', '裂缝宽达2"'],
      ],
    ],
    ['opening a quotation', [['地震', '"晃了十几秒"，村民说']]],
  ])('are text when %s, at the start of a file or far into it', async (_, odd) => {
    for (const rows of [
      [...odd, ...filler],
      [...filler, ...odd],
    ]) {
      expect(await read('a.txt', lines(rows))).toMatchObject({ pairs: rows, problems: [] });
      expect((await read('a.txt', lines(rows.map((cells) => cells.toReversed())))).pairs).toEqual(rows);
    }
  });

  it("enclose a spreadsheet's cell of several paragraphs", async () => {
    const rows = [...REPORTS, ['地震', '余震不断。\n\t震源很浅。\n\n\t学校停课。']];
    const { pairs, lines: starts } = await read('a.txt', delimited([['label', 'text'], ...rows, rows[0]], '\t'));
    expect({ pairs, last: starts.at(-1) }).toEqual({ pairs: [...rows, rows[0]], last: 13 });
  });
});
