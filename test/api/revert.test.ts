import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BASE, METHODS } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { historyOf } from '../support/history.ts';
import { watchOn } from '../support/receiver.ts';
import { tracesOf } from '../support/traces.ts';

const api = useApp();

async function begin(documents = BASE, settings?) {
  const news = await api.create([], settings);
  const history = historyOf(news);
  await history.learn(documents, 'good.csv');
  const save = (name) => api.finish(news.mutate('', `saveVersion(classifier: $name, name: "${name}") { id }`));
  const revert = (name) => news.mutate('', `revert(classifier: $name, version: "${name}") { id added updated }`);
  const answers = (version) =>
    Promise.all(
      METHODS.map((method) => news.classify(['余震 倒塌', '浓烟 台风'], `method: ${method} version: "${version}"`)),
    );
  const roles = async () =>
    Object.fromEntries((await history.contents()).documents.nodes.map(({ key, role }) => [key, role]));
  await save('one');
  return { news, history, save, revert, answers, roles };
}

describe('revert', () => {
  test('brings back the labels, categories, settings and dictionary, and so the answers', async () => {
    const held = { key: 'held', text: '火灾 山林', labels: ['火灾'], heldOut: true };
    const { news, history, revert, answers, roles } = await begin([...BASE, held]);
    const { documents: _, ...setup } = await history.contents();
    await history.learn([
      { key: 'q1', text: '台风 登陆', labels: ['台风'] },
      { key: 'new', text: '台风 暴雨', labels: ['台风'] },
    ]);
    await history.merge(['火灾'], '事故');
    await history.rename('地震', '震灾');
    await news.dictionary({ addWords: ['余震倒塌'] });
    await news.configure({ minConfidence: 0.9 });
    const before = await history.contents();

    const { id } = await revert('one');
    await news.train();
    expect(await history.contents()).toMatchObject(setup);
    expect(await history.labels()).toEqual({ q1: '地震', q2: '地震', f1: '火灾', f2: '火灾', held: '火灾', new: '' });
    expect(await roles()).toMatchObject({ held: 'HELD_OUT', new: 'UNLABELLED' });
    expect(await answers('present')).toEqual(await answers('one'));
    expect(await news.differences()).toEqual([]);

    await history.undo(id);
    expect(await history.contents()).toEqual(before);
  });

  test('works after the history has expired, until the version is deleted', async () => {
    const { news, history, revert } = await begin([...BASE, { key: 'k', text: '鼹鼠', labels: ['地震'] }], {
      historyDays: 0,
    });
    const replace = async () => {
      await history.learn([{ key: 'k', text: '田鼠', labels: ['火灾'] }]);
      await news.train();
    };
    await replace();
    await revert('one');
    expect((await news.read('document(key: "k") { text }')).document.text).toBe('鼹鼠');

    await replace();
    await news.mutate('', 'deleteVersion(classifier: $name, name: "one")');
    await api.restart();
    expect(await tracesOf(api, ['鼹鼠'])).toEqual([]);
  });

  test('of the present changes nothing, and of an unknown version is refused', async () => {
    const { revert } = await begin();
    expect(await revert('one')).toEqual({ id: null, added: 0, updated: 0 });
    await expect(revert('two')).rejects.toMatchObject({ code: 'NOT_FOUND', inputPath: ['version'] });
  });
});

test('forgetting a source gives each version what it would have had without it, across a merge', async () => {
  const { news, history, save, answers } = await begin([...BASE, { key: 'w', text: '洪水', labels: ['洪涝'] }]);
  const first = await answers('one');
  await history.learn([{ key: 'w', text: '台风', labels: ['火灾'] }], 'bad.csv');
  await history.merge(['洪涝'], '天气');
  await save('two');
  await history.forget({ source: 'bad.csv' });
  await news.train();
  expect((await history.labels()).w).toBe('天气');
  expect(await answers('one')).toEqual(first);
  expect(await answers('two')).toEqual(await answers('present'));
});

test('after any edits and versions, a forgotten document is in no row, and a revert cannot bring it back', async () => {
  const step = fc.constantFrom('replace', 'relabel', 'hold out', 'save', 'settle', 'undo');
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 5 }), async (steps) => {
      const secret = { key: 'zyzzyva', text: 'zyzzyva 穿山甲', labels: ['地震'] };
      const { news, history, save, revert } = await begin([...BASE, secret]);
      for (const [at, name] of steps.entries()) {
        const edit = {
          replace: { text: `穿山甲 ${at}` },
          relabel: { labels: ['火灾'] },
          'hold out': { heldOut: true },
        }[name];
        if (edit) await history.learn([{ ...secret, ...edit }]);
        else if (name === 'save') await save(`v${at}`);
        else if (name === 'settle') await news.train();
        else await history.undo((await history.learn([{ ...secret, title: `穿山甲${at}` }])).id);
      }
      await news.forget([secret.key]);
      await news.train();
      expect(await tracesOf(api, ['zyzzyva', '穿山甲'])).toEqual([]);
      await revert('one');
      expect(Object.keys(await history.labels())).toEqual(BASE.map(({ key }) => key));
    }),
    { seed: 7, numRuns: 5 },
  );
}, 180_000);

test.each([
  ['a document that it added goes', [], undefined],
  ['a document that was there before returns', [{ key: 'k', text: '余震', labels: ['地震'] }], '地震'],
])('forgetting a source brings back nothing that was undone: %s', async (_, earlier, label) => {
  const { history } = await begin([...BASE, ...earlier]);
  await history.learn([{ key: 'k', text: '洪水', labels: ['洪涝'] }], 'a.csv');
  await history.undo((await history.learn([{ key: 'k', text: '台风', labels: ['火灾'] }], 'bad.csv')).id);
  expect(await history.forget({ source: 'a.csv' })).toMatchObject({ unrestorable: 0, updated: earlier.length });
  expect((await history.labels()).k).toBe(label);
});

test('the documents that a revert leaves unlabelled alert no watch', async () => {
  const { news, history, revert } = await begin(BASE, { minConfidence: 0, minRelevance: 0 });
  const watch = await watchOn(api, news, { newStoriesOnly: false });
  await history.learn([{ key: 'taught', text: '余震 震源', labels: ['地震'] }]);
  await revert('one');
  await news.classify([{ key: 'news', text: '浓烟 消防' }], 'store: true');
  await news.train();
  expect(await watch.keys()).toEqual(['news']);
});
