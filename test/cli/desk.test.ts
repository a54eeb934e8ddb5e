import { expect, test } from 'vitest';
import { answer, serve } from '../ingest/crawl/site.ts';
import { fenlei, launch } from '../support/processes.ts';
import { receive, SECRET } from '../support/receiver.ts';
import { newStore } from '../support/store.ts';

// Model-written reports of events that never took place.
const QUAKE = [
  '7月10日10时20分，四川省青岚县发生6.1级地震，震源深度10千米，周边多地震感强烈。',
  '记者从青岚县应急管理局了解到，震中白石镇有房屋倒塌，已有3人遇难，27人受伤。',
  '地震发生后，当地又记录到余震14次，救援队伍已赶赴震区，搜救被困群众。',
];
const FIRE = [
  '昨夜，临江市一家仓库突发火灾，现场浓烟滚滚。',
  '消防部门出动12辆消防车，两小时后将明火扑灭，起火原因正在调查。',
];

const page = (title, paragraphs) => `<meta property="article:published_time" content="2025-07-10T12:00:00+08:00">
  <h1>${title}</h1><div>${paragraphs.map((own) => `<p>${own}</p>`).join('')}</div>`;
const soon = (read) => expect.poll(read, { timeout: 60_000 });

test('the desk: a feed on a schedule, classifying, grouping, and one alert for five reprints', async () => {
  const routes = { '/fire': page('临江市仓库发生火灾', FIRE) };
  let unchanged = 0;
  function publish(pages) {
    Object.assign(routes, pages);
    const paths = Object.keys(routes).filter((path) => path !== '/feed');
    const items = paths.map((path) => `<item><title>快讯</title><link>${site.url(path)}</link></item>`);
    const feed = `<rss version="2.0"><channel><title>新闻</title>${items.join('')}</channel></rss>`;
    const headers = {
      'content-type': 'application/rss+xml',
      'last-modified': new Date(2026, 6, paths.length).toUTCString(),
    };
    routes['/feed'] = (response) => {
      if (response.req.headers['if-modified-since'] !== headers['last-modified'])
        return answer(200, headers, feed)(response);
      unchanged++;
      answer(304)(response);
    };
  }
  // Each outlet adds lines of its own, so that none is dropped as a mere copy.
  const reprint = (number) => ({
    [`/quake${number}`]: page(`青岚县发生6.1级地震`, [
      ...QUAKE,
      `据${'东南西北中'[number]}方快报消息，第${number + 1}批物资运抵白石镇，${'甲乙丙丁戊'[number]}队搭起${number + 1}0顶帐篷。`,
    ]),
  });
  const site = await serve(routes);
  const hook = await receive();
  publish({});

  const environment = { ...(await newStore()), FENLEI_CRAWL_ALLOW: '127.0.0.1', FENLEI_CRAWL_DELAY_MS: '0' };
  async function run(...args) {
    const { status, stdout, stderr } = await fenlei(args, environment);
    expect(status, stderr).toBe(0);
    return stdout;
  }
  await run('import', 'news', 'sample/reports.jsonl');
  await run(
    'watch',
    'create',
    'news',
    '震情',
    '--category',
    '地震',
    '--webhook',
    hook.webhook.webhookUrl,
    '--secret',
    SECRET,
  );
  publish(reprint(0));
  expect(await run('crawl', 'news', site.url('/feed'), '--repeat', '* * * * * *')).toContain('2 articles stored');

  // Commands are no workers: the alert and the next run are due, and wait for a server.
  const [{ id, nextAt }] = JSON.parse(await run('schedule', 'list', 'news', '--json'));
  await soon(() => Date.now()).toBeGreaterThan(Date.parse(nextAt));
  expect(await run('watch', 'list', 'news')).toMatch(/震情 +地震 .*new stories +127\S+ +1\n/);
  expect(hook.messages).toEqual([]);
  expect(site.requests.filter((path) => path === '/feed')).toHaveLength(1);

  const server = await launch(['serve'], environment);
  environment.FENLEI_URL = server.url;
  const news = server.classifier('news');
  const stories = async () =>
    (await news.read('stories(filter: { site: "127.0.0.1" }) { nodes { size category { name } } }')).stories.nodes
      .map(({ size, category }) => `${category?.name} ${size}`)
      .sort();
  await soon(() => unchanged).toBeGreaterThan(0);
  publish({ ...reprint(1), ...reprint(2) });
  await soon(stories).toEqual(['地震 3', '火灾 1']);
  publish({ ...reprint(3), ...reprint(4) });
  await soon(stories).toEqual(['地震 5', '火灾 1']);

  await soon(() => hook.messages).toMatchObject([
    { data: { category: '地震', document: { url: site.url('/quake0') } } },
  ]);
  // It is marked delivered only after the receiver has answered.
  await soon(() => news.read('watches { waiting }')).toEqual({ watches: [{ waiting: 0 }] });
  expect((await run('watch', 'deliveries', 'news', '震情')).trim().split('\n').slice(1)).toEqual([
    expect.stringMatching(/地震.*delivered$/),
  ]);
  const articles = site.requests.filter((path) => path !== '/feed');
  expect(articles.toSorted()).toEqual([...new Set(articles)].sort());

  await run('schedule', 'delete', 'news', id);
  await news.label([hook.messages[0].data.document.key], ['地震']);
  expect(await run('drift', 'news')).toMatch(/6 +0\.0% +1 +100\.0% +地震 5, 火灾 1/);
}, 300_000);
