import { gzipSync } from 'node:zlib';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Archive, answer, article, index, newsRoutes, type Route, redirect, serve } from './site.ts';

let archive: Archive;
beforeEach(() => {
  archive = new Archive();
});

describe('following links', () => {
  test('a redirect adds no depth, fragments name one page, and an index is not stored', async () => {
    const site = await serve({
      '/': redirect('/news/'),
      '/news/': index('a.html#top', 'a.html#end', '/news/', 'photo.jpg'),
      '/news/a.html': article('青川', 'b.html'),
    });
    const report = await archive.crawl({ urls: [site.url()], maxDepth: 1 });
    expect(site.requests).toEqual(['/', '/news/', '/news/a.html']);
    expect(report).toEqual({ fetched: 2, stored: 1, duplicates: 0, queries: [], failures: [] });
    expect(archive.articles[0].document).toMatchObject({ title: '青川发生地震', url: site.url('/news/a.html') });
  });

  test('goes breadth first and stops at maxPages', async () => {
    const site = await serve({ '/': index('/a', '/b'), '/a': index('/c', '/d'), '/b': index('/e'), '/c': index('/f') });
    await archive.crawl({ urls: [site.url()], maxDepth: 5, maxPages: 4 }, { concurrency: 1 });
    expect(site.requests).toEqual(['/', '/a', '/b', '/c']);
  });

  test('keeps to the sites of the seeds and of `sites`, also through redirects', async () => {
    const [named, other] = [await serve({ '/a': article('青川') }), await serve({})];
    const site = await serve({ '/': index(named.url('/a'), other.url('/b'), '/out'), '/out': redirect(other.url()) });
    const { failures } = await archive.crawl({ urls: [site.url()], sites: [named.host] });
    expect(archive.paths).toEqual(['/a']);
    expect(other.connections()).toBe(0);
    expect(failures).toEqual([{ url: site.url('/out'), reason: expect.stringContaining('outside the crawl') }]);
  });

  test('has several requests under way at once', async () => {
    const held: (() => void)[] = [];
    const holdUntilBoth = (response) => {
      if (held.push(() => response.end()) === 2) for (const release of held) release();
    };
    const site = await serve({ '/a': holdUntilBoth, '/b': holdUntilBoth });
    expect(await archive.crawl({ urls: [site.url('/a'), site.url('/b')] })).toMatchObject({ fetched: 2 });
  });
});

test.each([
  ['RSS', '<rss><channel><link>/home</link><item><link><![CDATA[/a]]></link></item></channel></rss>'],
  ['Atom', '<feed><link href="/home"/><entry><link rel="edit" href="/edit"/><link href="/a"/></entry></feed>'],
  ['a sitemap', '<urlset><url><loc> /a </loc></url></urlset>'],
  ['an index of gzipped sitemaps', '<sitemapindex><sitemap><loc>/part.xml.gz</loc></sitemap></sitemapindex>'],
])('stores the entries of %s', async (_, xml) => {
  const part = gzipSync('<urlset><url><loc>/a</loc></url></urlset>');
  const site = await serve({
    '/list': answer(200, { 'content-type': 'application/xml' }, `<?xml version="1.0"?>${xml}`),
    '/part.xml.gz': answer(200, { 'content-type': 'application/gzip' }, part),
    '/a': article('青川'),
  });
  expect((await archive.crawl({ urls: [site.url('/list')], maxDepth: 0 })).failures).toEqual([]);
  expect(archive.paths).toEqual(['/a']);
});

test('the parts of a large sitemap leave room for its pages', async () => {
  const entries = (tag: string, paths: string[]) => paths.map((path) => `<${tag}><loc>${path}</loc></${tag}>`).join('');
  const site = await serve({
    ...newsRoutes(3),
    '/': `<sitemapindex>${entries('sitemap', ['/x', '/y', '/z'])}</sitemapindex>`,
    '/x': `<urlset>${entries('url', ['/0', '/1', '/2'])}</urlset>`,
  });
  await archive.crawl({ urls: [site.url()], maxPages: 4 }, { concurrency: 1 });
  expect(archive.paths).toEqual(['/0', '/1']);
});

describe('searching', () => {
  async function searchEngine() {
    const news = await serve({ '/a': article('青川'), '/b': article('北川') });
    const engine = await serve({
      '/s?q=地震': `${index(news.url('/a'), '/s?q=地震&page=2')}<footer>${index('/about')}</footer>`,
      '/s?q=余震': index(news.url('/b')),
    });
    return { engine, search: { urlTemplate: engine.url('/s?q={query}'), queries: ['地震'], expansionRounds: 1 } };
  }

  test('fetches the results, then searches for their keywords', async () => {
    const { engine, search } = await searchEngine();
    const keywords = vi.fn(async () => ['地震', '余震']);
    const report = await archive.crawl({ search }, { keywords });
    expect(keywords).toHaveBeenCalledWith([expect.objectContaining({ title: '青川发生地震' })], expect.any(Number));
    expect(report.queries).toEqual(['地震', '余震']);
    expect(engine.requests).toEqual(['/s?q=地震', '/s?q=余震']);
    expect(archive.paths).toEqual(['/a', '/b']);
  });

  test('a resumed search uses the keywords found before the restart', async () => {
    const { search } = await searchEngine();
    const stop = new AbortController();
    const routes: Record<string, Route> = { '/': index('/slow'), '/slow': () => {} };
    const slow = await serve(routes);
    const input = { search, urls: [slow.url()] };
    const checkpoint = async (state) => {
      archive.checkpoints.push(state);
      if (state.tally.stored > 0) stop.abort(new Error('restart'));
    };
    const first = archive.crawl(input, { signal: stop.signal, checkpoint, keywords: async () => ['余震'] });
    await expect(first).rejects.toThrow('restart');
    routes['/slow'] = answer(404);
    const report = await archive.crawl(input, {}, archive.checkpoints.at(-1));
    expect(report).toMatchObject({ queries: ['地震', '余震'], stored: 2 });
  });
});

describe('storing', () => {
  test('skips a reprint, and what an earlier crawl stored even if it has changed', async () => {
    const routes = { '/': index('/a', '/b'), '/a': article('青川'), '/b': `${article('青川')}<p>来源：示例网</p>` };
    const site = await serve(routes);
    const crawlSite = () => archive.crawl({ urls: [site.url()] }, { concurrency: 1 });
    expect(await crawlSite()).toMatchObject({ stored: 1, duplicates: 1 });
    Object.assign(routes, { '/a': article('平武', '/c'), '/c': article('北川') });
    expect(await crawlSite()).toMatchObject({ stored: 1, duplicates: 2 });
    expect(archive.paths).toEqual(['/a', '/c']);
  });

  test('a repeated crawl spends maxPages on new addresses first', async () => {
    const site = await serve(newsRoutes(4));
    const input = { urls: [site.url()], maxPages: 3 };
    await archive.crawl(input);
    await archive.crawl(input);
    expect(archive.paths).toEqual(['/0', '/1', '/2', '/3']);
  });

  test('fetching goes on during a write, and writes do not overlap', async () => {
    const site = await serve(newsRoutes(500));
    const requestsAtWrites: number[] = [];
    let writing = 0;
    const store = async (articles) => {
      expect(++writing).toBe(1);
      requestsAtWrites.push(site.requests.length);
      await vi.waitUntil(() => site.requests.length === 501, 50_000);
      writing--;
      return archive.store(articles);
    };
    expect(await archive.crawl({ urls: [site.url()] }, { store })).toMatchObject({ fetched: 501, stored: 500 });
    expect(requestsAtWrites[0]).toBeLessThan(501);
    expect(requestsAtWrites.length).toBeGreaterThan(1);
  });

  test('a failed write ends the crawl, which resumes with nothing lost or stored twice', async () => {
    const site = await serve(newsRoutes(900));
    const input = { urls: [site.url()], maxPages: 901 };
    const store = (articles) => (archive.articles.length ? Promise.reject(new Error('down')) : archive.store(articles));
    await expect(archive.crawl(input, { store })).rejects.toThrow('down');
    const checkpoint = archive.checkpoints.at(-1);
    expect(JSON.stringify(checkpoint)).not.toContain('消防');
    const left = 900 - archive.articles.length;
    site.requests.length = 0;
    expect(await archive.crawl(input, {}, checkpoint)).toMatchObject({ fetched: 901, stored: 900, duplicates: 0 });
    expect(site.requests).toHaveLength(left);
    expect(new Set(archive.paths).size).toBe(900);
  });
});
