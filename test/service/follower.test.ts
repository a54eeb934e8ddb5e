import { expect, test } from 'vitest';
import { Follower } from '../../src/service/live/follower.ts';
import { LiveModels } from '../../src/service/live/live-models.ts';
import { versionsAdded } from '../../src/store/revision-log.ts';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';

const api = useApp();

const stored = ({ name }) => api.app.services.registry.get(name, 'stored');
const flood = { key: 'w1', text: '洪水 决堤', labels: ['洪灾'] };

/** Follows the set of training texts, and records how it came by them. */
function followTexts({ beforeReplay = () => {} } = {}) {
  const { database, registry } = api.app.services;
  const events = [];
  const subject = {
    async load(classifier) {
      events.push('load');
      const value = new Set();
      for await (const page of versionsAdded(database.session, classifier.id, 0, classifier.revision))
        for (const { text } of page) value.add(text);
      return { value, classifier, revision: classifier.revision };
    },
    isReplaced: () => false,
    replayer:
      (value) =>
      async ({ added, removed }) => {
        events.push('replay');
        await beforeReplay();
        for (const { text } of removed) value.delete(text);
        for (const { text } of added) value.add(text);
      },
    needsTerms: false,
    bytes: (value) => value.size,
  };
  return { follower: new Follower(subject, database, registry), events };
}

const textsOf = (documents) => new Set(documents.map(({ text }) => text));

test('it loads once, and then replays what other processes wrote', async () => {
  const news = await api.create(BASE);
  const { follower, events } = followTexts();
  await follower.get(await stored(news));
  await news.learn([flood]);
  await news.forget(['q1']);
  expect((await follower.get(await stored(news))).value).toEqual(textsOf(BASE));
  expect(await follower.reach(await stored(news))).toMatchObject({
    revision: 3,
    value: textsOf([...BASE.slice(1), flood]),
  });
  expect(events).toEqual(['load', 'replay']);
});

test('it loads again, and replays nothing, when a settle prunes the log that it set out to replay', async () => {
  const news = await api.create(BASE);
  const { follower, events } = followTexts();
  await follower.get(await stored(news));
  await news.forget(['q1']);
  const beforeSettling = await stored(news);
  await news.train();
  expect((await follower.reach(beforeSettling)).value).toEqual(textsOf(BASE.slice(1)));
  expect(events).toEqual(['load', 'load']);
});

test('a replay that fails leaves nothing half done in memory', async () => {
  const news = await api.create(BASE);
  const { follower, events } = followTexts({ beforeReplay: () => Promise.reject(new Error('out of memory')) });
  await follower.get(await stored(news));
  await news.learn([flood]);
  await expect(follower.reach(await stored(news))).rejects.toThrow('out of memory');
  expect((await follower.get(await stored(news))).value).toEqual(textsOf([...BASE, flood]));
  expect(events).toEqual(['load', 'replay', 'load']);
});

test('over the budget, all but the last used are evicted, and they come back with the writes that they missed', async () => {
  const live = new LiveModels(api.app.services, (error) => expect.unreachable(error));
  const [older, newer] = [await api.create(BASE), await api.create(BASE)];
  const open = async (news) => live.open(await stored(news), 'LINEAR', 'loaded');
  const [first, second] = [await open(older), await open(newer)];
  live.tend(2 ** 30);
  expect((await open(older)).model).toBe(first.model);
  await open(newer);

  live.tend(0);
  expect(live.bytes).toBe(second.model.bytes);
  await older.learn([flood]);
  const reloaded = await open(older);
  expect(reloaded.model).not.toBe(first.model);
  expect(reloaded.model.score(flood, reloaded.context()).categories).toHaveLength(3);
});
