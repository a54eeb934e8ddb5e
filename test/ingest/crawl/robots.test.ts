import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { Robots } from '../../../src/ingest/crawl/robots.ts';

const read = (file: string | Buffer) => new Robots(Buffer.from(file), 'Fenlei');
const allows = (file: string | Buffer, path: string) => read(file).allows(new URL(path, 'http://news.test').href);

test.each([
  ['/*?f[0]=', '/list?f[0]=a', '/list?f[1]=a'],
  ['/*?f[0]=', '/list?f%5b0%5d=a', '/list'],
  ['/%7Ea', '/~a', '/~b'],
  ['/~a', '/%7ea', '/a'],
  ['/新闻', '/%e6%96%b0%e9%97%bb/1', '/新'],
  ['/素', '/素', '/紧'],
  ['/a%2Fb', '/a%2fb', '/a/b'],
  ['/go?to=https://a.test', '/go?to=https%3A%2F%2Fa.test', '/go'],
  ['/a-%2A.html', '/a-*.html', '/a-b.html'],
  ['/a-%24', '/a-$', '/a-'],
  ['/a$b', '/a$b', '/a'],
  ['/*.php$', '/a.php', '/a.php?b'],
  ['/*?', '/a?', '/a'],
  ['/a*b*ab$', '/a-b-ab', '/aab'],
  ["/*?q='a|b^", "/?q='a|b^", '/?q=a'],
  ['/a # a comment', '/a', '/A'],
])('Disallow: %s keeps out %s and not %s', (rule, refused, allowed) => {
  const file = `User-agent: *\nDisallow: ${rule}`;
  expect([allows(file, refused), allows(file, allowed)]).toEqual([false, true]);
});

test('a rule holds however it and the address escape their characters', () => {
  const spelled = fc.tuple(fc.constantFrom(...'aZ7~_-[]|^{"地é'), fc.boolean(), fc.boolean());
  const spell = (character: string, isEscaped: boolean) =>
    isEscaped ? Buffer.from(character).toString('hex').replace(/../g, '%$&') : character;
  const holds = fc.property(fc.constantFrom('/', '/?'), fc.array(spelled), (start, parts) => {
    const rule = parts.map(([character, inRule]) => spell(character, inRule)).join('');
    const path = parts.map(([character, , inPath]) => spell(character, inPath)).join('');
    return !allows(`User-agent: *\nDisallow: ${start}${rule}$`, start + path);
  });
  fc.assert(holds, { seed: 1 });
});

test.each([
  ['a Sitemap line in its group', 'User-agent: Fenlei\nSitemap: http://news.test/map\nUser-agent: b\nDisallow: /a'],
  ['other lines in its group', 'User-agent: Fenlei\nCrawl-delay: 1\nHost: a\n\nUser-agent: b\nDisallow: /a'],
  [
    'two groups for the agent',
    'User-agent: fenlei\nAllow: /b\nUser-agent: *\nAllow: /\nUser-agent: FENLEI\nDisallow: /a',
  ],
  ['a byte-order mark and CR', '\ufeffUser-agent: *\rDisallow: /a\r'],
  ['a longer Disallow', 'User-agent: *\nAllow: /\nDisallow: /a'],
  ['500 KiB before the rule', `User-agent: *\n${'# nothing\n'.repeat(51_000)}Disallow: /a\n${'#\n'.repeat(50_000)}`],
])('is obeyed with %s', (_, file) => expect([allows(file, '/a'), allows(file, '/b')]).toEqual([false, true]));

test.each([
  ['an equal Allow', 'User-agent: *\nDisallow: /%61\nAllow: /a'],
  ['an empty group of its own', 'User-agent: Fenlei\nDisallow:\nUser-agent: *\nDisallow: /'],
  ['a last group with no rules', 'User-agent: *\nDisallow: /\nUser-agent: Fenlei'],
  ['a rule outside any group', 'Disallow: /a'],
])('lets the crawler in with %s', (_, file) => expect(allows(file, '/a')).toBe(true));

test('a rule written in GBK holds for a query sent in GBK', () => {
  expect(allows(iconv.encode('User-agent: *\nDisallow: /*?c=地震', 'gbk'), '/?c=%B5%D8%D5%F0')).toBe(false);
});

test("another agent's Crawl-delay is not taken", () => {
  expect(read('User-agent: b\nCrawl-delay: 60\nUser-agent: *\nCrawl-delay: 2').delayMs).toBe(2000);
});
