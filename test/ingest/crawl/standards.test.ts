import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { Archive, answer, article, redirect, serve } from './site.ts';

describe('encodings in addresses', () => {
  test.each([
    ['gbk', '/新闻?c=%B5%D8%D5%F0&d=%41'],
    ['big5', '/新闻?c=%A6a%BE_&d=%41'],
    ['utf-8', '/新闻?c=地震&d=%41'],
  ])('a page in %s has its queries sent in that encoding, and its paths in UTF-8', async (encoding, expected) => {
    const prose = '今天早上，山上的居民都已平安回到家中，政府表示明天可以正常上班。'.repeat(5);
    const page = iconv.encode(`<p>${prose}</p><a href="/新&#38395;?c=地震&d=%41#下">地震</a>`, encoding);
    const archive = new Archive();
    const site = await serve({ '/': answer(200, {}, page) });
    const { failures } = await archive.crawl({ urls: [site.url()] });
    expect(failures.map(({ url }) => url)).toEqual([new URL(site.url(expected)).href]);
  });

  test('a Location in GBK is sent back byte for byte', async () => {
    const location = iconv.encode('/地震/誠?c=地震', 'gbk').toString('latin1');
    const site = await serve({ '/': redirect(location), '/%B5%D8%D5%F0/%D5%5C?c=%B5%D8%D5%F0': article('青川') });
    expect(await new Archive().crawl({ urls: [site.url()] })).toMatchObject({ stored: 1, failures: [] });
  });
});

describe('a sitemap larger than a page may be', () => {
  const padding = ' '.repeat(2_000_000);
  const xml = (url: string) => `<!-- 全部 --><urlset>${padding}<url><loc>${url}</loc></url></urlset>`;

  test.each([
    ['XML', (url) => answer(200, { 'content-type': 'text/xml' }, xml(url))],
    ['text', (url) => answer(200, { 'content-type': 'text/plain' }, `${url}\n${padding}`)],
    ['a .gz file', (url) => answer(200, { 'content-type': 'application/gzip' }, gzipSync(xml(url)))],
    ['compressed XML', (url) => answer(200, { 'content-encoding': 'gzip' }, gzipSync(xml(url)))],
  ])('is read as %s', async (_, sitemapOf) => {
    const site = await serve({ '/': (response) => sitemapOf(site.url('/a'))(response), '/a': article('青川') });
    expect(await new Archive().crawl({ urls: [site.url()] })).toMatchObject({ stored: 1, failures: [] });
  });

  test('is refused past 50 MB', async () => {
    const site = await serve({ '/': answer(200, {}, gzipSync(`<urlset>${' '.repeat(50 << 20)}`, { level: 1 })) });
    const { failures } = await new Archive().crawl({ urls: [site.url()] });
    expect(failures[0].reason).toContain('larger than 52428800 bytes');
  });
});

test('robots.txt is obeyed whatever its content type', async () => {
  const robots = answer(200, { 'content-type': 'text/x-robots' }, 'User-agent: *\nDisallow: /');
  const site = await serve({ '/robots.txt': robots, '/': article('青川') });
  await new Archive().crawl({ urls: [site.url()] });
  expect(site.requests).toEqual([]);
});
