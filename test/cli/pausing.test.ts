import { expect, test } from 'vitest';
import { serve } from '../ingest/crawl/site.ts';
import { BASE } from '../support/api.ts';
import { useApp } from '../support/app.ts';
import { fenlei } from '../support/processes.ts';
import { watchOn } from '../support/receiver.ts';

const api = useApp({ FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0' });
const run = (...args) => fenlei([...args, '--url', api.address()]);
const printed = async (...args) => (await run(...args)).stdout;

test('a watch is paused, resumed and deleted by its name', async () => {
  const news = await api.create(BASE);
  const watch = await watchOn(api, news);
  const target = [news.name, 'desk'];
  expect(await printed('watch', 'pause', ...target)).toBe('Paused.\n');
  expect(await watch.read('paused')).toEqual({ paused: true });
  expect(JSON.parse(await printed('watch', 'resume', ...target, '--json'))).toMatchObject({
    id: watch.id,
    paused: false,
  });
  expect(await printed('watch', 'delete', ...target)).toBe('Deleted.\n');
  expect(await run('watch', 'pause', ...target)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no watch named "desk"'),
  });
});

test('a schedule is paused, resumed and deleted by its id, but not as that of another classifier', async () => {
  const [news, other, site] = [await api.create(BASE), await api.create(), await serve({})];
  await api.finish(
    news.mutate('', `crawl(classifier: $name, input: { urls: ["${site.url()}"], repeat: "0 0 1 1 *" }) { id }`),
  );
  const schedules = async () => (await news.read('schedules { id paused }')).schedules;
  const [{ id }] = await schedules();
  expect(await run('schedule', 'delete', other.name, id)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no such schedule'),
  });
  expect(await printed('schedule', 'pause', news.name, id)).toBe('Paused.\n');
  expect(await schedules()).toEqual([{ id, paused: true }]);
  const repeat = '0 0 2 1 *';
  const resumed = await printed('schedule', 'resume', news.name, id, '--repeat', repeat, '--json');
  expect(JSON.parse(resumed)).toMatchObject({ id, repeat, paused: false });
  expect(await printed('schedule', 'delete', news.name, id)).toBe('Deleted.\n');
  expect(await schedules()).toEqual([]);
});
