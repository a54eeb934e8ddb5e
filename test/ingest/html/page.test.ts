import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { extractPage } from '../../../src/ingest/html/page.ts';

const extract = (html: string | Uint8Array, url?: string) => extractPage({ html, url, timeZone: 'Asia/Shanghai' });
const page = (body: string, head = '') => `<html><head>${head}</head><body>${body}</body></html>`;
const repeat = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join('');
const headlines = (count: number) =>
  `<ul>${repeat(count, (index) => `<li><a href="/${index}.html">本市第${index}条道路今日恢复通车</a></li>`)}</ul>`;
const teasers = repeat(
  8,
  (index) =>
    `<div><h3><a href="/${index}.html">第${index}届丰收节在东乡开幕</a></h3><p>${'各村展出了稻米、茶叶和水果，吸引了许多游客。'.repeat(4)}</p></div>`,
);

const PARAGRAPHS = [
  '今日凌晨，青川县发生五级地震，部分房屋出现了裂缝。',
  '消防队员已经赶到现场，正在逐户排查是否有人员被困。',
  '气象部门提醒，未来三天山区有雨，需防范滑坡等灾害。',
];
const TEXT = PARAGRAPHS.join('\n');
const STORY = `<div>${PARAGRAPHS.map((text) => `<p>${text}</p>`).join('')}</div>`;
const DISCLAIMER =
  '免责声明：本文仅代表作者个人观点，与本网无关。其原创性以及文中陈述文字和内容未经本站证实，对本文以及其中全部或者部分内容、文字的真实性、完整性、及时性本站不作任何保证或承诺，请读者仅作参考，并请自行核实相关内容。凡注明来源为其他媒体的作品，均转载自其他媒体，转载目的在于传递更多信息，并不代表本网赞同其观点和对其真实性负责。如因作品内容、版权和其他问题需要同本网联系的，请在三十日内进行，我们将及时处理。';

describe('the article', () => {
  test.each([
    [
      'one sentence above a long disclaimer',
      `<div><p>${PARAGRAPHS[0]}</p></div><div>${DISCLAIMER}</div>`,
      PARAGRAPHS[0],
    ],
    [
      'a div for each paragraph, with bold inside a sentence',
      PARAGRAPHS.map((text) => `<div>${text.slice(0, 2)}<b>${text.slice(2, 4)}</b>${text.slice(4)}</div>`).join(''),
      TEXT,
    ],
    ['three short paragraphs beside 30 links', headlines(30) + STORY, TEXT],
    ['a stray end of the document', `<div>${headlines(3)}</html></div>${STORY}`, TEXT],
    ['paragraphs made with line breaks', `<table><tr><td>${PARAGRAPHS.join('<br><br>')}</td></tr></table>`, TEXT],
    ['longer summaries of other articles', `${STORY}<div>${teasers}</div>`, TEXT],
    [
      'longer comments',
      `${STORY}<div class="comments">${'<p>希望大家都平安，救援人员辛苦了。</p>'.repeat(20)}</div>`,
      TEXT,
    ],
    ['a wrapper named after the sidebar', `<div class="has-sidebar">${STORY}</div>`, TEXT],
    ['a hidden prompt', `${STORY}<div style="display: none">您还没有登录，请先登录。</div>`, TEXT],
    ['an article that a script would reveal', `<div style="visibility:hidden">${STORY}</div>${headlines(3)}`, TEXT],
    ['a script inside the article', STORY.replace('</p>', '</p><script>alert("你好，世界。")</script>'), TEXT],
    ['a source line wrapped inside a sentence', STORY.replace('五级', '五\n  级'), TEXT],
    [
      'a subheading and a table',
      STORY.replace('</p>', '</p><h2>震级</h2><table><tr><td>5.0</td></tr></table>'),
      TEXT.replace('\n', '\n震级\n5.0\n'),
    ],
  ])('is found on a page with %s', (_, body, text) => {
    expect(extract(page(body))).toMatchObject({ text, isIndex: false });
  });

  test.each(['<p>地震</p>', '地震', '<h1>地震</h1>', '<a href="/">地震</a>'])(
    'of the fragment %s is its text',
    (html) => {
      expect(extract(html).text).toBe('地震');
    },
  );

  test('is found under 20,000 open elements', () => {
    expect(extract('<div>'.repeat(20_000) + STORY).text).toBe(TEXT);
  });

  test('keeps all of 30,000 paragraphs', () => {
    const { text } = extract(repeat(30_000, (index) => `<p>第${index}户已经转移，没有人受伤。</p>`));
    expect(text.split('\n')).toHaveLength(30_000);
  });

  test.each(['utf-8', 'gb18030'])('has the right characters in %s declared as gb2312', (encoding) => {
    const html = page(STORY.replace('青川县', '𠮷镕县'), '<meta charset="gb2312">');
    expect(extract(iconv.encode(html, encoding)).text).toBe(TEXT.replace('青川县', '𠮷镕县'));
  });
});

describe('the title', () => {
  const title = '<title>青川县发生五级地震_国内新闻_示例网</title>';

  test.each([
    ['shown under a logo', `<h1><a href="/">示例网</a></h1><h2>青川县发生五级地震</h2>${STORY}`],
    ['not shown', STORY],
  ])('drops the name of the site when it is %s', (_, body) => {
    expect(extract(page(body, title))).toMatchObject({ title: '青川县发生五级地震', text: TEXT });
  });
});

describe('the time of publication', () => {
  const headline = '<h1>青川县发生五级地震</h1>';

  test.each([
    ['<meta property="article:published_time" content="2024-05-07T06:30:00Z">', ''],
    ['<script type="application/ld+json">{"datePublished": "2024-05-07 14:30"}</script>', ''],
    ['', '<div>2024年5月7日 14:30 来源：示例网</div>'],
  ])('is read from %s%s', (head, byline) => {
    const { publishedAt, text } = extract(page(`<div>2025-01-01</div>${headline}${byline}${STORY}`, head));
    expect(Date.parse(publishedAt ?? '')).toBe(Date.parse('2024-05-07T14:30:00+08:00'));
    expect(text).toBe(TEXT);
  });

  test('is not a date that a sentence mentions', () => {
    expect(extract(page(`${headline}<p>2008年5月12日，这里也发生过地震。</p>`)).publishedAt).toBeUndefined();
  });
});

describe('links', () => {
  test('are absolute, distinct web addresses without fragments', () => {
    const body = [
      'a.html#top',
      'a.html#end',
      'mailto:a@example.com',
      'javascript:void(0)',
      'http://[',
      '/b?x=1&amp;y=2',
    ]
      .map((href) => `<a href="${href}">链接</a>`)
      .join('');
    const { links } = extract(page(body, '<base href="/news/">'), 'https://example.com/');
    expect(links).toEqual(['https://example.com/news/a.html', 'https://example.com/b?x=1&y=2']);
  });

  test.each([
    ['headlines', headlines(20)],
    ['headlines and a welcome', `<p>欢迎访问示例网，祝您生活愉快！</p>${headlines(20)}`],
    ['headlines with summaries', teasers],
  ])('make an index of a page of %s', (_, body) => {
    expect(extract(page(`<h1>国内新闻</h1>${body}`)).isIndex).toBe(true);
  });
});
