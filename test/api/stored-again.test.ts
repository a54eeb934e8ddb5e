import { expect, test } from 'vitest';
import { BASE } from '../support/api.ts';
import { REPORTS, useApp } from '../support/app.ts';

const api = useApp();

const meet = async (news, documents) =>
  (await news.classify(documents, 'store: true', 'alreadyStored')).map(({ alreadyStored }) => alreadyStored);

test('alreadyStored sees a reprint, which is still stored under its own key', async () => {
  const news = await api.create(BASE);
  const [first, second] = REPORTS.map(({ text }) => text);
  expect(await meet(news, [first, `【转载】${first}`, second])).toEqual([false, true, false]);
  expect(await meet(news, [{ key: 'own', text: `${second}（来源：晚报）` }, second])).toEqual([true, true]);
  expect(await news.read('document(key: "own") { key }')).toEqual({ document: { key: 'own' } });

  await news.forget(undefined, { search: first.slice(0, 12) });
  expect(await meet(news, [`转发：${first}`])).toEqual([false]);
});

test('bulletins from one template are not reprints of each other', async () => {
  const news = await api.create(BASE);
  const bulletin = (place, size) => `中国地震台网正式测定：3月2日在${place}发生${size}级地震，震源深度10千米。`;
  const bulletins = [bulletin('云南大理', 4.1), bulletin('四川雅安', 4.1), bulletin('云南大理', 5.3)];
  expect(await meet(news, bulletins)).toEqual([false, false, false]);
});

test('documents of another text analysis are analysed again by themselves, and that is no change', async () => {
  const report = { key: 'r', text: REPORTS[0].text, labels: ['地震'] };
  const plain = await api.create([...BASE, report, { key: 's', text: '消防员赶到现场', labels: ['火灾'] }]);
  const news = await api.create([...BASE, report, { key: 's', text: '消,防,员,赶,到,现,场', labels: ['火灾'] }]);
  await news.train();
  // As the first release stored spaced text: a term for each character, and no fingerprint.
  const [{ id }] = await api.sql(`UPDATE "Classifier" SET analysis = 1 WHERE name = '${news.name}' RETURNING id`);
  await api.sql(`UPDATE "Document" SET text = replace(text, ',', ' ') WHERE "classifierId" = ${id} AND key = 's'`);
  await api.sql(`UPDATE "Document" SET fingerprint = NULL WHERE "classifierId" = ${id}`);

  await api.restart();
  await expect.poll(async () => (await news.counts()).terms).toEqual((await plain.counts()).terms);
  await news.train();
  expect(await news.differences()).toEqual([]);
  expect(await news.read('history { kind }')).toEqual({ history: [{ kind: 'LEARN' }] });
  expect(await meet(news, [`【转载】${report.text}`])).toEqual([true]);
});
