import { expect, test } from 'vitest';
import { useApp } from '../support/app.ts';
import { fenlei } from '../support/processes.ts';

const api = useApp();
const keywordsOf = async (news, options = 'first: 50') =>
  (
    await news.read(
      `category(name: "火灾") { keywords(${options}) { term { text } score documentFrequency otherDocumentFrequency significant } }`,
    )
  ).category.keywords;

const PLACES = [...'东南西北中前后左右上下内'];
const reports = (label, sentence) =>
  PLACES.map((place, at) => ({ text: sentence(`${place}山村`, at), labels: [label], source: at < 3 ? 'few' : 'rest' }));
const FIRES = reports('火灾', (place, at) => `${place}第${at}号仓库起火${at < 3 ? '居民真的撤离' : '消防扑救'}`);
const QUAKES = reports('地震', (place, at) => `${place}发生${at}级地震${at % 6 === 0 ? '真的' : ''}房屋倒塌`);

test('a report counts once however often it is reprinted, until the last copy goes', async () => {
  const story = { key: 'story', text: '烟花作坊凌晨爆燃，周边商铺受损，原因仍在调查', labels: ['火灾'] };
  const news = await api.create([...FIRES, ...QUAKES, story]);
  const views = () =>
    Promise.all(
      ['first: 50', 'filter: {role: TRAINING}', 'against: {category: "地震"}', 'by: COMBINED_FREQUENCY'].map(
        (options) => keywordsOf(news, options),
      ),
    );
  const before = await views();
  await news.learn(
    [...'甲乙丙丁戊己庚辛'].map((name) => ({ ...story, key: name, text: `【转载】${story.text}（来源：${name}网）` })),
  );
  const counted = (lists) => lists.map((list) => list.filter(({ documentFrequency }) => documentFrequency > 1));
  expect(counted(await views())).toEqual(counted(before));

  await news.forget(['story']);
  const all = await keywordsOf(news, 'by: COMBINED_FREQUENCY, first: 100');
  expect(all.find(({ term }) => term.text === '烟花')).toMatchObject({ documentFrequency: 1 });
});

test('a word that leads by chance is left out, and a small sample says that it is too small', async () => {
  const news = await api.create([...FIRES, ...QUAKES]);
  const whole = await keywordsOf(news);
  expect(whole.find(({ term }) => term.text === '起火').significant).toBe(true);
  expect(whole.map(({ term }) => term.text)).not.toContain('真的');

  const few = await keywordsOf(news, 'filter: {source: "few"}');
  expect(few.map(({ term }) => term.text)).not.toContain('真的');
  expect(few.find(({ term }) => term.text === '起火')).toMatchObject({ documentFrequency: 3 });

  const tiny = await api.create([...FIRES.slice(0, 2), ...QUAKES.slice(0, 2)]);
  expect(new Set((await keywordsOf(tiny)).map(({ significant }) => significant))).toEqual(new Set([false]));
  const { stdout } = await fenlei(['keywords', tiny.name, '火灾', '--url', api.address()]);
  expect(stdout).toMatch(/^火灾: 2 documents\nToo few documents[^\n]*\n$/);
});
