import { expect, test } from 'vitest';
import { extractPage } from '../../../src/ingest/html/page.ts';

const read = (html: string) => extractPage({ html, url: 'http://news.test/feeds/all', timeZone: 'UTC' });
const rss = (items: string, attributes = '') =>
  `<rss ${attributes}><channel><title>新闻</title><link>/home</link>${items}</channel></rss>`;

test.each([
  [
    'Atom with nested xml:base',
    '<feed xml:base="/news/"><entry xml:base="2024/"><link href="a"/></entry><entry><link href="b"/></entry></feed>',
    ['/news/2024/a', '/news/b'],
  ],
  [
    'Atom with a prefix',
    '<a:feed xmlns:a="http://www.w3.org/2005/Atom"><a:entry><a:link href="/a"/></a:entry></a:feed>',
    ['/a'],
  ],
  ['RSS with xml:base', rss('<item><link>a?b=1&amp;c=2</link></item>', 'xml:base="/news/"'), ['/news/a?b=1&c=2']],
  [
    'RSS with guids',
    rss(
      '<item><guid>http://news.test/a</guid></item><item><guid isPermaLink="false">http://news.test/b</guid></item>' +
        '<item><guid>17</guid></item><item><guid>http://news.test/c</guid><link>/d</link></item>',
    ),
    ['/a', '/d'],
  ],
  ['RSS with no items', rss(''), []],
  [
    'RSS after a comment and a stylesheet',
    `\n<?xml version="1.0"?><?xml-stylesheet href="a"?><!-- <b> -->${rss('<item><link>/a</link></item>')}`,
    ['/a'],
  ],
  [
    'RSS 1.0',
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><channel/><item><link>/a</link></item></rdf:RDF>',
    ['/a'],
  ],
  ['a sitemap after a comment', '<!-- by <a href="/b">a tool</a> --><urlset><url><loc>/a</loc></url></urlset>', ['/a']],
  [
    'a sitemap with a prefix and images',
    '<s:urlset><s:url><s:loc>/a</s:loc><image:image><image:loc>/b</image:loc></image:image></s:url></s:urlset>',
    ['/a'],
  ],
  ['a text sitemap', '# 全部\r\nhttp://news.test/a\r\n\r\n http://news.test/b \r\nend', ['/a', '/b']],
])('reads the addresses of %s', (_, source, paths) => {
  expect(read(source)).toMatchObject({
    listing: expect.any(String),
    links: paths.map((path) => `http://news.test${path}`),
  });
});

test('text that opens with an address is no sitemap', () => {
  expect(read('http://news.test/a\n今日凌晨，青川县发生地震。').text).toContain('青川县');
});

test('a feed that is cut short says so', () => {
  expect(() => read('<rss><channel><item><link>/a')).toThrow('cut short');
});
