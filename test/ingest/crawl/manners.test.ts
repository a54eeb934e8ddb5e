import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Pace, retryAfterMs } from '../../../src/ingest/crawl/pace.ts';
import { Archive, answer, article, index, type Route, redirect, serve } from './site.ts';

async function crawlSite(routes: Record<string, Route>, overrides = {}) {
  const site = await serve(routes);
  const report = await new Archive().crawl({ urls: [site.url()] }, overrides);
  return { ...report, requests: site.requests, reasons: report.failures.map(({ reason }) => reason) };
}

describe('robots.txt', () => {
  test('is obeyed, also behind a redirect and for the target of one', async () => {
    const { requests, reasons } = await crawlSite({
      '/robots.txt': redirect('/rules'),
      '/rules': 'User-agent: fenlei\nDisallow: /private',
      '/': index('/private/a', '/moved'),
      '/moved': redirect('/private/b'),
    });
    expect(requests).toEqual(['/rules', '/', '/moved']);
    expect(reasons).toEqual(Array(2).fill('robots.txt disallows it.'));
  });

  test.each([
    ['fails', answer(500), 'robots.txt answered HTTP 500'],
    ['asks for a Crawl-delay of a day', 'User-agent: *\nCrawl-delay: 86400', 'asks for a wait'],
  ])('keeps the crawler out when it %s', async (_, robots, reason) => {
    const outcome = await crawlSite({ '/robots.txt': robots, '/': article('青川') });
    expect(outcome).toMatchObject({ requests: [], reasons: [expect.stringContaining(reason)] });
  });
});

describe('pace', () => {
  test('is the longest of the delay, the Crawl-delay and a pause', () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const pace = new Pace(1000, 8);
    pace.noteRequest();
    pace.slowTo(500);
    expect([pace.waitMs, pace.queue.concurrency]).toEqual([1000, 1]);
    pace.slowTo(2000);
    vi.advanceTimersByTime(300);
    expect(pace.waitMs).toBe(1700);
    pace.pause(5000);
    expect(pace.waitMs).toBe(5000);
  });

  test.each([
    ['120', 120_000],
    ['Thu, 01 Jan 1970 00:01:00 GMT', 50_000],
    ['soon', undefined],
  ])('Retry-After: %s', (header, waitMs) => expect(retryAfterMs(header, 10_000)).toBe(waitMs));

  test('a busy host is asked again', async () => {
    const replies = [answer(429, { 'retry-after': '0' }), answer(200, {}, article('青川'))];
    const outcome = await crawlSite({ '/': (response) => replies.shift()?.(response) }, { delayMs: 5 });
    expect(outcome).toMatchObject({ stored: 1, failures: [] });
  });

  test('a host that asks for an hour is asked nothing more', async () => {
    const routes = { '/': index('/a', '/b'), '/a': answer(503, { 'retry-after': '3600' }) };
    expect((await crawlSite(routes, { concurrency: 1 })).requests).toEqual(['/', '/a']);
  });
});

describe('bounds', () => {
  const large = 'a'.repeat(2_000_000);

  test.each([
    ['is too large', large, 'larger than'],
    ['is too large once decompressed', answer(200, { 'content-encoding': 'gzip' }, gzipSync(large)), 'larger than'],
    ['never ends', (response) => response.write('<p>'), 'No complete answer', { timeoutMs: 2000 }],
    ['redirects to itself', redirect('/'), 'in a loop'],
    ['redirects to a file', redirect('file:///page.html'), 'HTTP 302'],
    ['is an image', answer(200, { 'content-type': 'image/png' }), 'image/png'],
    ['stays busy', answer(503, { 'retry-after': '0' }), 'HTTP 503'],
  ])('a page that %s is reported', async (_, route, reason, overrides = {}) => {
    const outcome = await crawlSite({ '/': route }, overrides);
    expect(outcome).toMatchObject({ stored: 0, reasons: [expect.stringContaining(reason)] });
  });

  test('a chain of redirects is cut', async () => {
    const chain = Array.from({ length: 9 }, (_, hop) => [`/${hop || ''}`, redirect(`/${hop + 1}`)]);
    const { requests, reasons } = await crawlSite(Object.fromEntries(chain));
    expect([requests.length, reasons]).toEqual([6, ['It redirects more than 5 times.']]);
  });

  test('a compressed page is read behind a redirect to a Chinese path', async () => {
    const page = answer(200, { 'content-encoding': 'br' }, brotliCompressSync(article('青川')));
    const outcome = await crawlSite({ '/': redirect(Buffer.from('/新闻').toString('latin1')), '/新闻': page });
    expect(outcome).toMatchObject({ stored: 1, failures: [] });
  });

  test('only the first 100 failures are listed', async () => {
    const { failures } = await crawlSite({ '/': index(...Array.from({ length: 150 }, (_, page) => `/${page}`)) });
    expect(failures).toHaveLength(100);
  });
});
