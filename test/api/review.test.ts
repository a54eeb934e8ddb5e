import { expect, test } from 'vitest';
import { BASE } from '../support/api.ts';
import { SAMPLE, useApp } from '../support/app.ts';

const api = useApp();

const REPORTS = SAMPLE.map(({ text, labels }) => ({ text, labels }));
const WRONG = { key: 'wrong', text: '厂房起火，浓烟滚滚，消防员扑灭大火，火灾原因正在调查。', labels: ['地震'] };

const suspects = async (news) =>
  (await news.read('documents(orderBy: SUSPECT_LABEL) { nodes { key } }')).documents.nodes.map(({ key }) => key);
const confirm = (news, more = '') => news.mutate('', `confirmLabels(classifier: $name, keys: ["wrong"] ${more})`);

test.each([false, true])('a confirmed label is no suspect until it is edited (multiLabel: %s)', async (multiLabel) => {
  const news = await api.create([...REPORTS, WRONG]);
  await news.configure({ multiLabel });
  expect(await suspects(news)).toContain('wrong');
  expect(await confirm(news)).toBe(1);
  await news.dictionary({ addWords: ['浓烟滚滚'] });
  await news.learn([WRONG]);
  await news.train();
  expect(await suspects(news)).not.toContain('wrong');

  await confirm(news, 'confirmed: false');
  await expect.poll(() => suspects(news), { timeout: 60_000 }).toContain('wrong');
  await confirm(news);
  await news.label(['wrong'], ['洪涝']);
  await news.train();
  await expect.poll(() => suspects(news), { timeout: 60_000 }).toContain('wrong');
});

test('a backup keeps confirmations, and forgetting removes them', async () => {
  const news = await api.create([...REPORTS, WRONG]);
  await confirm(news);
  const body = await (await fetch(`${api.app.url}/backup`)).arrayBuffer();
  await fetch(`${api.app.url}/restore?only=${news.name}&as=restored`, { method: 'POST', body });
  const restored = api.classifier('restored');
  expect(await suspects(restored)).not.toContain('wrong');
  const rows = async () => (await api.sql('SELECT FROM "Confirmation"')).length;
  const before = await rows();
  await restored.forget(['wrong']);
  expect(await rows()).toBe(before - 1);
});

test('a reviewer does not overwrite what another did meanwhile, unless they agree', async () => {
  const news = await api.create(BASE);
  await news.mutate('', 'store(classifier: $name, documents: [{ key: "new", text: "房屋倒塌" }]) { added }');
  const label = (name) =>
    news.mutate(
      '',
      `label(classifier: $name, keys: ["new"], labels: ["${name}"], expected: { role: UNLABELLED, labels: [] }) { updated }`,
    );
  expect(await label('地震')).toEqual({ updated: 1 });
  expect(await label('地震')).toEqual({ updated: 0 });
  await expect(label('洪涝')).rejects.toMatchObject({
    code: 'CONFLICT',
    reason: 'LABELLED_MEANWHILE',
    values: { role: 'TRAINING', labels: ['地震'] },
  });
  expect((await news.read('categories { name }')).categories).toHaveLength(2);
  expect(await news.read('documentsByKey(keys: ["gone", "new"]) { role }')).toEqual({
    documentsByKey: [null, { role: 'TRAINING' }],
  });
});

test('a term, a phrase and a number are looked up in every document, each counting once', async () => {
  const news = await api.create(BASE);
  await news.configure({ multiLabel: true });
  await news.learn([
    {
      text: '汶川地震之后起火，請撥打１１９，再拨119。浓烟，浓烟。',
      labels: ['地震', '火灾'],
      publishedAt: '2008-05-12',
    },
    { text: '售价11900元', labels: [] },
  ]);
  await news.mutate('', 'store(classifier: $name, documents: [{ text: "火灾 消防 起火 粮仓" }]) { added }');
  const usage = async (text, category = null) =>
    (
      await news.read(
        `usage(text: $text) { term { text } documentCount unlabelledCount occurrences trend(interval: MONTH) { documentCount }
          categories { category { name } documentCount } contexts(category: $category) { match } }`,
        '$text: String! $category: String',
        { text, category },
      )
    ).usage;

  expect(await usage('浓烟')).toMatchObject({ term: { text: '浓烟' }, documentCount: 2, occurrences: 3 });
  expect((await usage('浓烟', '地震')).contexts).toHaveLength(1);
  expect(await usage('119')).toMatchObject({ documentCount: 1, occurrences: 2, contexts: [{ match: '１１９' }] });
  expect(await usage('汶川地震')).toMatchObject({ contexts: [{ match: '汶川地震' }], trend: [{ documentCount: 1 }] });
  expect(await usage('粮仓')).toMatchObject({ documentCount: 1, unlabelledCount: 1, contexts: [{ match: '粮仓' }] });
  expect(await usage('海啸')).toBeNull();
  expect(await usage(' ')).toBeNull();
});
