import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LARGE_WRITE_TERMS } from '../../src/store/write/count-deltas.ts';
import { useApp } from '../support/app.ts';

const api = useApp();
const FILLER = Array.from({ length: LARGE_WRITE_TERMS }, (_, at) => `w${at}`).join(' ');
const countRows = async (table) => (await api.sql(`SELECT count(*)::int FROM "${table}"`))[0].count;

const step = fc.record({
  key: fc.constantFrom('a', 'b', 'c'),
  // Null forgets the document.
  label: fc.constantFrom('甲', '乙', null),
  times: fc.integer({ min: 1, max: 3 }),
  isLarge: fc.boolean(),
  settles: fc.constantFrom(false, false, true),
});

test('statistics are exact through any mix of large writes, small writes and settles', async () => {
  let pendingSeen = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 6 }), async (steps) => {
      const news = await api.create([{ key: 'first', text: '火灾', labels: ['丙'] }]);
      const stored = new Map();
      for (const { key, label, times, isLarge, settles } of steps) {
        stored.set(key, { label, times });
        const text = `${'地震，'.repeat(times)}${isLarge ? FILLER : ''}`;
        await (label ? news.learn([{ key, text, labels: [label] }]) : news.forget([key]));
        pendingSeen += await countRows('PendingStatistics');
        if (settles) await news.train();

        const { term } = await news.read('term(text: "地震") { statistics { category { name } termFrequency } }');
        const expected = {};
        for (const { label, times } of stored.values()) if (label) expected[label] = (expected[label] ?? 0) + times;
        const found = (term?.statistics ?? []).map(({ category, termFrequency }) => [category.name, termFrequency]);
        expect(Object.fromEntries(found)).toEqual(expected);
      }
      expect(await news.differences()).toEqual([]);

      await news.forget([...stored.keys()]);
      await news.train();
      expect([await countRows('PendingStatistics'), await countRows('TermStatistic')]).toEqual([0, 1]);
      await api.ask(`mutation { deleteClassifier(name: "${news.name}") }`);
    }),
    { numRuns: 3, seed: 1, endOnFailure: true },
  );
  expect(pendingSeen).toBeGreaterThan(0);
});

test('a restarted server counts what is pending, and deleting a classifier deletes it', async () => {
  const news = await api.create([
    { text: `地震 地震 ${FILLER}`, labels: ['甲'] },
    { text: '火灾 地震', labels: ['乙'] },
  ]);
  await news.learn([{ text: '地震 余震', labels: ['甲'] }]);
  await api.restart();
  const { category } = await news.read('category(name: "甲") { statistics { tokens distinctTerms } }');
  expect(category.statistics).toEqual({ tokens: LARGE_WRITE_TERMS + 4, distinctTerms: LARGE_WRITE_TERMS + 2 });

  expect(await countRows('PendingStatistics')).toBeGreaterThan(0);
  await api.ask(`mutation { deleteClassifier(name: "${news.name}") }`);
  expect(await countRows('PendingStatistics')).toBe(0);
});
