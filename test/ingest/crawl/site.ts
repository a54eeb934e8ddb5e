import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import {
  type CrawlCheckpoint,
  type CrawlEnvironment,
  type CrawledArticle,
  type CrawlInput,
  crawl,
} from '../../../src/ingest/crawl/crawler.ts';
import { extractPage } from '../../../src/ingest/html/page.ts';

export type Route = string | ((response: ServerResponse) => unknown);

/** Escapes that are not UTF-8 stay as they were sent. */
function readable(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Serves `routes` on loopback until the test ends. `requests` leaves out robots.txt. */
export async function serve(routes: Record<string, Route>) {
  const requests: string[] = [];
  let connections = 0;
  const server = createServer((request, response) => {
    const path = readable(request.url ?? '');
    if (path !== '/robots.txt') requests.push(path);
    const route = routes[path] ?? answer(404);
    if (typeof route === 'string') response.writeHead(200, { 'content-type': 'text/html' }).end(route);
    else route(response);
  });
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  const host = `127.0.0.1:${port}`;
  return { port, host, url: (path = '/') => `http://${host}${path}`, requests, connections: () => connections };
}

export const answer =
  (status: number, headers: Record<string, string> = {}, body: string | Buffer = '') =>
  (response: ServerResponse) =>
    response.writeHead(status, headers).end(body);

export const redirect = (location: string) => answer(302, { location });

export const index = (...hrefs: string[]): string =>
  `<ul>${hrefs.map((href) => `<li><a href="${href}">青川县地震的最新消息</a></li>`).join('')}</ul>`;

export const article = (place: string, ...hrefs: string[]): string =>
  `<h1>${place}发生地震</h1><div><p>今日凌晨，${place}发生地震，部分房屋出现裂缝。</p><p>消防队员已经赶到${place}，正在逐户排查。</p></div>${index(...hrefs)}`;

/** A site whose front page links `count` articles. */
export function newsRoutes(count: number): Record<string, Route> {
  const articles = Array.from({ length: count }, (_, number) => [`/${number}`, article(`第${number}村`)]);
  return { '/': index(...articles.map(([path]) => path)), ...Object.fromEntries(articles) };
}

/** Stands for the database: it keeps what crawls store and save. */
export class Archive {
  readonly articles: CrawledArticle[] = [];
  readonly checkpoints: CrawlCheckpoint[] = [];

  get paths(): string[] {
    return this.articles.map(({ document }) => new URL(document.url).pathname).sort();
  }

  store = async (articles: CrawledArticle[]): Promise<number> => {
    this.articles.push(...articles);
    return articles.length;
  };

  crawl(input: Partial<CrawlInput>, overrides: Partial<CrawlEnvironment> = {}, resumeFrom?: CrawlCheckpoint) {
    const environment: CrawlEnvironment = {
      extractor: { extract: async (html, url) => extractPage({ html, url, timeZone: 'Asia/Shanghai' }) },
      signal: new AbortController().signal,
      allowedHosts: ['127.0.0.1'],
      proxyVariables: {},
      delayMs: 0,
      concurrency: 4,
      timeoutMs: 30_000,
      maxPageBytes: 1_000_000,
      earlier: this.articles.map(({ document, fingerprint }) => ({ url: document.url, fingerprint })),
      store: this.store,
      checkpoint: async (state) => void this.checkpoints.push(JSON.parse(JSON.stringify(state))),
      keywords: async () => [],
      ...overrides,
    };
    return crawl({ maxDepth: 2, maxPages: 5000, ...input }, environment, resumeFrom);
  }
}
