import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createServer as createRelay } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { apiAt, BASE, bestOf, METHODS } from '../support/api.ts';
import { SAMPLE, start } from '../support/app.ts';
import { launch } from '../support/processes.ts';
import { newStore, serverUrl } from '../support/store.ts';

async function replica(environment, runsJobs = true) {
  const app = await start(environment, runsJobs);
  onTestFinished(() => app.stop());
  return apiAt(() => app.url);
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

describe.runIf(serverUrl)('on a Postgres server', () => {
  test('replicas that start together see each other’s writes, and answer alike once settled', async () => {
    const store = await newStore();
    const apis = await Promise.all([replica(store), replica(store, false), replica(store, false)]);
    const { name } = await apis[0].create(BASE);
    const [first, second, third] = apis.map((api) => api.classifier(name));
    for (const own of [first, second, third])
      for (const method of ['LINEAR', 'BAYES']) await own.classify(['地震'], `method: ${method}`);

    const { revision } = await first.learn([{ text: '火山 喷发', labels: ['火山'] }]);
    expect(bestOf((await second.classify(['喷发'], `minRevision: ${revision}`))[0])).toBe('火山');
    await expect.poll(async () => bestOf((await third.classify(['喷发'], 'method: BAYES'))[0])).toBe('火山');
    await expect(second.classify(['喷发'], 'minRevision: 99')).rejects.toMatchObject({ inputPath: ['minRevision'] });

    await Promise.all(SAMPLE.slice(0, 60).map((document, at) => [first, second, third][at % 3].learn([document])));
    await third.forget(['q1']);
    await second.train();
    const answers = (own) =>
      Promise.all(METHODS.map((method) => own.classify(['仓库起火', '余震'], `method: ${method}`)));
    const expected = await answers(first);
    for (const own of [second, third]) await expect.poll(() => answers(own)).toEqual(expected);
    expect(await first.differences()).toEqual([]);

    await first.mutate('', 'deleteClassifier(name: $name)');
    await first.mutate('', 'createClassifier(name: $name) { id }');
    expect(await second.learn(BASE)).toMatchObject({ added: 4, revision: 1 });
  });

  test("a killed worker's job is taken up by another", async () => {
    let requests = 0;
    const site = createServer(({ url }, response) => {
      if (url === '/robots.txt') response.writeHead(404).end();
      else if (++requests > 1) response.writeHead(200, { 'content-type': 'text/html' }).end(`<p>${SAMPLE[0].text}</p>`);
    });
    const urls = [`http://127.0.0.1:${await listen(site)}/`];
    const environment = {
      ...(await newStore()),
      FENLEI_CRAWL_ALLOW: '127.0.0.1',
      FENLEI_CRAWL_DELAY_MS: '0',
      FENLEI_JOB_TIMEOUT_MS: '2000',
    };
    const [api, doomed] = await Promise.all([replica(environment, false), launch(['worker'], environment)]);
    const news = await api.create();
    const job = await news.mutate('$input: CrawlInput!', 'crawl(classifier: $name, input: $input) { id }', {
      input: { urls, labels: ['甲'] },
    });
    await expect.poll(() => requests).toBe(1);
    await doomed.stop('SIGKILL');
    await launch(['worker'], environment);
    expect(await api.finish(job, '... on CrawlReport { stored }')).toEqual({ stored: 1 });
  });

  test('while the database is away, classify answers and writes fail clearly; then all recovers', async () => {
    const url = new URL((await newStore()).DATABASE_URL);
    const target = { host: url.hostname, port: Number(url.port || 5432) };
    const sockets = new Set();
    let isDown = false;
    const relay = createRelay((socket) => {
      if (isDown) return socket.destroy();
      const upstream = connect(target);
      for (const end of [socket, upstream]) sockets.add(end.on('error', () => {}));
      socket.pipe(upstream).pipe(socket);
    });
    url.host = `127.0.0.1:${await listen(relay)}`;
    const api = await replica({ DATABASE_URL: url.href });
    const news = await api.create(BASE);
    await news.train();
    const answers = () => Promise.all(METHODS.map((method) => news.classify(['地震'], `method: ${method}`)));
    const before = await answers();

    isDown = true;
    for (const socket of sockets) socket.destroy();
    await expect(news.forget(['q1'])).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await expect(news.read('revision')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect((await fetch(`${api.address()}/readyz`)).status).toBe(503);
    expect(await answers()).toEqual(before);

    isDown = false;
    expect(await news.forget(['q1'])).toMatchObject({ removed: 1 });
    await news.train();
  });
});
