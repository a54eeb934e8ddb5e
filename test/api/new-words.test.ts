import { expect, test } from 'vitest';
import { REPORTS, useApp } from '../support/app.ts';
import { fenlei } from '../support/processes.ts';

const api = useApp();

const COMPLAINTS = [
  '市民反映住建局至今未答复，小区电梯停运多日。',
  '请住建局核查梅溪湖附近工地夜间施工。',
  '已转交住建局处理，来电人住在梅溪湖。',
  '希望区住建局督促物业整改。',
  '梅溪湖公园路灯不亮，新农合缴费窗口排队太久。',
  '咨询新农合报销比例，家住梅溪湖街道。',
  '父亲的新农合没有到账。',
  '异地就医能否使用新农合？曾向住建局投诉。',
].map((text, at) => ({ key: `call${at}`, text, labels: ['投诉'], source: 'hotline' }));

test('local names that are cut apart are suggested with contexts, until they are in the dictionary', async () => {
  const classifier = await api.create([...REPORTS, ...COMPLAINTS]);
  const suggested = async (options = 'first: 10') =>
    (
      await classifier.read(
        `suggestedWords(${options}) { text pieces documentFrequency contexts(first: 1) { before match } }`,
      )
    ).suggestedWords;
  const words = await suggested();
  expect(words.map(({ text }) => text)).toEqual(expect.arrayContaining(['住建局', '梅溪湖', '新农合']));
  expect(words).toContainEqual({
    text: '新农合',
    pieces: ['新农', '合'],
    documentFrequency: 4,
    contexts: [{ before: '异地就医能否使用', match: '新农合' }],
  });
  expect(await suggested('filter: { source: "hotline" }')).toHaveLength(3);
  expect((await fenlei(['dictionary', classifier.name, '--suggest', '--url', api.address()])).stdout).toMatch(
    /新农合 +新农\/合 +4/,
  );

  await classifier.dictionary({ addWords: ['住建局'] });
  await classifier.forget(['call4', 'call5']);
  const left = (await suggested('first: 1000')).map(({ text }) => text);
  for (const word of ['住建局', '新农合', '地震']) expect(left).not.toContain(word);
});

test('an empty classifier, or one without Chinese, has no suggestions', async () => {
  for (const documents of [[], [{ text: 'only English 123', labels: ['a'] }]])
    expect(await (await api.create(documents)).read('suggestedWords { text }')).toEqual({ suggestedWords: [] });
});

test("a keyword's phrase is the one that it is part of in its own category", async () => {
  const labelled = (label, texts) => texts.map((text) => ({ text, labels: [label] }));
  const classifier = await api.create([
    ...labelled('防汛', ['全市启动应急响应。', '应急响应已经结束，堤坝安全。', '提升应急响应，加固堤坝。']),
    ...labelled('消防', ['应急通道损坏。', '检查应急通道。', '楼道缺少应急通道。']),
    ...labelled('其他', ['今天天气晴朗。', '食堂供应午饭。', '图书馆周末开放。']),
  ]);
  const phrases = async (name) => {
    const { category } = await classifier.read(
      `category(name: "${name}") { keywords(by: COMBINED_FREQUENCY) { term { text } phrase } }`,
    );
    return Object.fromEntries(category.keywords.map(({ term, phrase }) => [term.text, phrase]));
  };
  expect(await phrases('防汛')).toMatchObject({ 应急: '应急响应', 响应: '应急响应', 堤坝: '堤坝' });
  expect(await phrases('消防')).toMatchObject({ 应急: '应急通道' });
});
