import { describe, expect, it } from 'vitest';
import { delimited, imported, jsonLines, REPORTS, read } from './support.ts';

const textAt = (row) => `${REPORTS[row % 3][1]}第${row}条`;
const column = (cells, options = {}) =>
  imported('a.csv', delimited([['label', 'text'], ...cells.map((cell, row) => [cell, textAt(row)])]), options);

describe('several labels in a cell', () => {
  it.each(['#', ',', '，', ', ', ';', '；', '|', '、', ' ', '\n'])(
    'are divided at %j where parts recur alone',
    async (mark) => {
      const { labels, report } = await column(['地震', `地震${mark}滑坡`, '火灾', `火灾${mark}爆炸${mark}地震`]);
      expect(labels).toEqual(['地震', '地震+滑坡', '火灾', '火灾+爆炸+地震']);
      expect(report.notices[0].message).toContain('--list-separator none');
    },
  );

  it.each([
    [
      ['地震/火灾', '地震', '火灾'],
      ['地震+火灾', '地震', '火灾'],
    ],
    [
      ['地震,火灾', '地震、洪水', '地震'],
      ['地震+火灾', '地震+洪水', '地震'],
    ],
    [
      ['地震#火灾', '火灾#爆炸'],
      ['地震+火灾', '火灾+爆炸'],
    ],
    [
      ['3,17', '3', '17,4'],
      ['3+17', '3', '17+4'],
    ],
    [
      ['农林,牧和渔业', '地震', '地震,火灾', '地震,农林,牧和渔业'],
      ['农林,牧和渔业', '地震', '地震+火灾', '农林,牧和渔业+地震'],
    ],
    [
      ['{"choices": ["地震", "火灾"]}', '地震'],
      ['地震+火灾', '地震'],
    ],
    [
      ["['地震' '火灾']", "('地震',)", '[1 2]'],
      ['地震+火灾', '地震', '1+2'],
    ],
    [['__label__地震 __label__火灾'], ['地震+火灾']],
  ])('%j are %j', async (cells, expected) => {
    expect((await column(cells)).labels).toEqual(expected);
  });

  it.each([
    [['文化,体育和娱乐业', '教育', '文化,体育和娱乐业']],
    [['交通运输、仓储和邮政业', '农、林、牧、渔业', '教育']],
    [['走私', '走私、贩卖、运输毒品', '制造、贩卖淫秽物品', '窝藏、包庇', '伪造、变造票证']],
    [['财经/交易-出售/收购', '财经/交易-跌停', '坍/垮塌']],
    [['灾害', '灾害/地震', '灾害/洪水']],
    [['C#', 'C++', 'C', 'very positive', 'positive', 'R&D']],
  ])('%j stay whole', async (cells) => {
    const { labels, report } = await column(cells);
    expect({ labels, notices: report.notices }).toEqual({ labels: cells, notices: [] });
  });

  it.each([[['灾害|地震', '灾害|洪水']], [['灾害,地震', '灾害,洪水']], [['文化', '文化,体育和娱乐业']]])(
    '%j cannot be told, until an option says',
    async (cells) => {
      await expect(column(cells)).rejects.toThrow(/--list-separator.*--label-separator/);
      expect((await column(cells, { listSeparator: 'none' })).labels).toEqual(cells);
      const listSeparator = /[|,]/.exec(cells[1])[0];
      expect((await column(cells, { listSeparator })).labels[1]).toBe(cells[1].replace(listSeparator, '+'));
    },
  );

  it("are judged by the last row too, and by the classifier's categories", async () => {
    expect((await column([...Array(1500).fill('地震,火灾'), '火灾'])).labels[0]).toBe('地震+火灾');
    expect((await column(['地震,火灾'], { categories: ['地震'] })).labels).toEqual(['地震+火灾']);
    expect((await column(['地震,火灾', '地震'], { categories: ['地震,火灾'] })).labels[0]).toBe('地震,火灾');
  });

  it("are PaddleNLP's paths in a hierarchy", async () => {
    const cells = ['灾害,灾害##地震', '事故,事故##火灾,灾害,灾害##地震'];
    const { labels, batches } = await imported('a.txt', cells.map((cell, row) => `${textAt(row)}\t${cell}`).join('\n'));
    expect(labels).toEqual(cells.map((cell) => cell.replaceAll(',', '+')));
    expect(batches[0].labelSeparator).toBe('##');
  });

  it("are never looked for in a list's items, or in an export", async () => {
    const records = [{ labels: ['甲,乙'] }, { label: '甲' }, { labels: '甲,丙', role: 'TRAINING' }];
    const { labels } = await imported('a.jsonl', jsonLines(records.map((own, row) => ({ ...own, text: textAt(row) }))));
    expect(labels).toEqual(['甲,乙', '甲', '甲,丙']);
  });
});

it('stops an import that would make a category of nearly every row, unless that is meant', async () => {
  const cells = Array.from({ length: 50 }, (_, row) => `类${row}`);
  await expect(column(cells)).rejects.toThrow(/50 rows would make 50 new categories.*--many-categories/);
  for (const options of [{ manyCategories: true }, { categories: cells }])
    expect((await column(cells, options)).labels).toEqual(cells);
});

it.each([
  [
    ['__label__地震,县城 发生 地震', '__label__地震,余震 不断'],
    ['地震', '县城 发生 地震'],
  ],
  [
    ['__label__地震,县城发生地震，房屋开裂', '__label__火灾,起火'],
    ['地震', '县城发生地震，房屋开裂'],
  ],
  [
    ['__label__地震, 县城 发生 地震', '__label__地震, 余震'],
    ['地震', '县城 发生 地震'],
  ],
  [['__label__地震 , 县城 发生 地震'], ['地震', '县城 发生 地震']],
  [['__label__地震,__label__火灾 震后 起火'], ['地震+火灾', '震后 起火']],
  [['县城 发生 地震,__label__地震'], ['地震', '县城 发生 地震']],
  [
    ['__label__文化,体育和娱乐业 剧院 停演', '__label__教育 学校 停课'],
    ['文化,体育和娱乐业', '剧院 停演'],
  ],
])('fastText lines %j begin with %j', async (lines, expected) => {
  expect((await read('a.txt', lines.join('\n'))).pairs[0]).toEqual(expected);
});

describe("labelling tools' exports", () => {
  const labelsOf = async (records) =>
    (await read('a.jsonl', jsonLines(records.map((own, row) => ({ text: textAt(row), ...own }))))).documents.map(
      ({ labels }) => labels,
    );

  it('leave a row unlabelled with an empty list, which in our own files is off topic', async () => {
    expect(await labelsOf([{ label: ['地震'] }, { label: [] }])).toEqual([['地震'], undefined]);
    expect(await labelsOf([{ labels: [], annotation_approver: null }])).toEqual([undefined]);
    expect(await labelsOf([{ labels: [] }, { label: [] }])).toEqual([[], undefined]);
    const { report } = await column(['地震', '[]', '[]']);
    expect(report.roles).toEqual({ training: 1, offTopic: 0, heldOut: 0, unlabelled: 2 });
  });

  it("are read from Prodigy's answers and spaCy's scores", async () => {
    const answers = ['accept', 'reject'].map((answer) => ({ label: '地震', answer, _task_hash: 1 }));
    expect(await labelsOf(answers)).toEqual([['地震'], undefined]);
    expect(await labelsOf([{ cats: { 地震: 1, 火灾: 0 } }])).toEqual([['地震']]);
  });

  it("are read from Label Studio's tasks", async () => {
    const annotation = (value, flags = {}) => ({ result: [{ type: 'choices', value }], ...flags });
    const [quake, fire] = [{ choices: ['地震'] }, { choices: ['火灾'] }];
    const tasks = [
      [annotation({ choices: ['地震', '火灾'] })],
      [],
      [annotation(fire, { was_cancelled: true }), annotation(quake)],
      [annotation(fire), annotation(quake, { ground_truth: true })],
      [annotation({ taxonomy: [['灾害', '地震']] })],
      [annotation(fire), annotation(quake)],
    ].map((annotations, id) => ({ id, annotations, data: { 稿件: textAt(id) }, created_at: '2024-05-07T00:00:00Z' }));
    const { documents, problems } = await read('a.json', JSON.stringify(tasks));
    expect(documents).toEqual(
      [['地震', '火灾'], undefined, ['地震'], ['地震'], ['灾害##地震']].map((labels, id) => ({
        text: textAt(id),
        labels,
        source: 'a.json',
      })),
    );
    expect(problems).toMatchObject([{ message: expect.stringContaining('disagree') }]);
  });

  it("are read from Label Studio's flat table, whose times are not the texts'", async () => {
    const cells = ['地震', '{"choices": ["地震", "火灾"]}', ''];
    const rows = cells.map((cell, row) => [`${row}`, '1', '2024-05-07T00:00:00Z', cell, textAt(row)]);
    const { documents } = await read(
      'a.csv',
      delimited([['annotation_id', 'annotator', 'created_at', 'event', 'text'], ...rows]),
    );
    expect(documents.map(({ labels, publishedAt }) => [labels, publishedAt])).toEqual([
      [['地震'], undefined],
      [['地震', '火灾'], undefined],
      [undefined, undefined],
    ]);
  });
});

describe('lines that begin with a word and a space', () => {
  const rows = [1, 2, 3].flatMap((day) => REPORTS.map(([label, text]) => [label, `${day}日${text.replace('\n', '')}`]));

  it('are labelled by it where it recurs', async () => {
    expect((await read('a.txt', rows.map((cells) => cells.join(' ')).join('\n'))).pairs).toEqual(rows);
  });

  it('are not where the whole text is split into words', async () => {
    const spaced = rows.map(([, text]) => [...text].join(' ')).join('\n');
    await expect(read('a.txt', spaced)).rejects.toThrow('--unlabelled');
  });
});

it('takes 1.0 for the label 1, unless a category has that name', async () => {
  const file = 'text,label\n余震,1.0\n起火,1\n追尾,1.10\n侧翻,2.0e+00\n';
  expect((await imported('a.csv', file)).labels).toEqual(['1', '1', '1.10', '2']);
  expect((await imported('a.csv', file, { categories: ['1.0'] })).labels[0]).toBe('1.0');
});

it('reports a slip in a column of 0 and 1, and keeps the column', async () => {
  const rows = Array.from(
    { length: 10 },
    (_, at) => `第${at}号快讯的正文,${at === 4 ? '1?' : at % 2},${1 - (at % 2)},0`,
  );
  const { pairs, problems } = await read('a.csv', ['正文,地震,火灾,洪涝', ...rows].join('\n'));
  expect(pairs.slice(0, 2).map(([label]) => label)).toEqual(['火灾', '地震']);
  expect(problems).toMatchObject([{ line: 6, reason: 'NOT_A_FLAG' }]);
});

it('reads JSON whose records are lists', async () => {
  expect((await read('a.json', JSON.stringify(REPORTS))).pairs).toEqual(REPORTS);
});
