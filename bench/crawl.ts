import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { runJob } from '../src/cli/jobs.ts';
import { chunked } from '../src/time-slices.ts';
import { millisecondsOf, printTable, quantile, ratio, timeEach, whole } from './report.ts';
import type { Run } from './run.ts';
import { LEARN, Served } from './served.ts';
import { withStore } from './stores.ts';

const PAGES = 2000;
const PAGES_AN_INDEX = 50;
const PAGES_A_REQUEST = 200;
/** The two take turns, and their medians are compared. */
const ROUNDS = 3;

interface Cost {
  ms: number;
  /** The server's, with all its threads. */
  cpuSeconds: number;
}

const link = (path: string): string => `<li><a href="${path}">查看第 ${path} 条新闻的详细内容</a></li>`;

/** Crawls a site served here, beside the same pages sent straight to `learn`, which extracts and learns but fetches nothing. */
export async function benchCrawl(run: Run): Promise<void> {
  for (const corpus of run.among('sogou')) {
    const articles = run
      .read(corpus, 'test')
      .filter(({ text }) => text.length > 300)
      .slice(0, PAGES);
    const pages = articles.map(({ text }, at) => {
      const paragraphs = text
        .replaceAll('<', '&lt;')
        .split('\n')
        .map((line) => `<p>${line}</p>`);
      return `<html><head><meta charset="utf-8"><title>新闻 ${at}</title></head><body><ul>${link('/')}</ul><article>${paragraphs.join('')}</article></body></html>`;
    });
    const indexes = chunked([...pages.keys()], PAGES_AN_INDEX);
    const site = new Map([
      ['/', `<ul>${indexes.map((_, at) => link(`/list/${at}`)).join('')}</ul>`],
      ...indexes.map(
        (own, at) => [`/list/${at}`, `<ul>${own.map((page) => link(`/${page}.html`)).join('')}</ul>`] as const,
      ),
      ...pages.map((page, at) => [`/${at}.html`, page] as const),
    ]);
    const server = createServer(({ url = '' }, response) =>
      response.writeHead(site.has(url) ? 200 : 404, { 'content-type': 'text/html' }).end(site.get(url)),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

    const onFreshStore = (work: (served: Served) => Promise<unknown>): Promise<Cost> =>
      withStore('embedded', async (store) => {
        const served = await Served.start(store, {
          FENLEI_CRAWL_ALLOW: host,
          FENLEI_CRAWL_DELAY_MS: '0',
          no_proxy: '*',
        });
        try {
          await served.client.query('mutation { createClassifier(name: "news") { id } }');
          const before = served.cpuSeconds;
          const ms = await millisecondsOf(() => work(served));
          return { ms, cpuSeconds: served.cpuSeconds - before };
        } finally {
          await served.stop();
        }
      });
    let stored = 0;
    const crawl = async ({ client }: Served): Promise<void> => {
      ({ stored } = await runJob<{ stored: number }>(client, {
        title: 'Crawling',
        mutation: 'mutation ($input: CrawlInput!) { job: crawl(classifier: "news", input: $input) { id } }',
        variables: { input: { urls: [`http://${host}/`], maxPages: site.size, labels: ['新闻'] } },
        result: '... on CrawlReport { stored }',
      }));
    };
    const batches = chunked(
      pages.map((html) => ({ html, labels: ['新闻'] })),
      PAGES_A_REQUEST,
    );
    const learn = ({ client }: Served): Promise<unknown> =>
      Promise.all(
        chunked(batches, batches.length / 2).map((own) =>
          timeEach(own, (documents) => client.query(LEARN, { name: 'news', documents })),
        ),
      );
    const [crawled, learned]: Cost[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      crawled.push(await onFreshStore(crawl));
      learned.push(await onFreshStore(learn));
    }
    server.close();
    const median = (costs: Cost[], field: keyof Cost): number =>
      quantile(
        costs.map((cost) => cost[field]),
        0.5,
      );
    printTable('Crawling', [
      {
        articles: `${whole(stored)} of ${whole(pages.length)} stored`,
        'crawled a second': whole((1000 * pages.length) / median(crawled, 'ms')),
        'extracted and learned a second': whole((1000 * pages.length) / median(learned, 'ms')),
        ratio: ratio(median(learned, 'ms'), median(crawled, 'ms')),
        'by CPU time': ratio(median(learned, 'cpuSeconds'), median(crawled, 'cpuSeconds')),
      },
    ]);
  }
}
