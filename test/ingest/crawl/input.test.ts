import { expect, test } from 'vitest';
import { checkCrawlInput } from '../../../src/ingest/crawl/crawler.ts';

const valid = { urls: ['https://news.test/'], maxDepth: 2, maxPages: 500 };
const search = { urlTemplate: 'https://search.test/?q={query}', queries: ['地震'], expansionRounds: 1 };

test.each([
  [{ urls: [] }, ['urls']],
  [{ urls: ['https://news.test/', 'ftp://news.test/'] }, ['urls', 1]],
  [{ urls: ['news.test'] }, ['urls', 0]],
  [{ urls: ['http://0x7f.1/'] }, ['urls', 0]],
  [{ sites: ['https://news.test/a'] }, ['sites', 0]],
  [{ maxDepth: -1 }, ['maxDepth']],
  [{ maxPages: 0 }, ['maxPages']],
  [{ search: { ...search, urlTemplate: 'https://search.test/' } }, ['search', 'urlTemplate']],
  [{ search: { ...search, queries: [] } }, ['search', 'queries']],
  [{ search: { ...search, queries: [' '] } }, ['search', 'queries', 0]],
  [{ search: { ...search, expansionRounds: 11 } }, ['search', 'expansionRounds']],
])('%j is refused', (change, path) => {
  expect(() => checkCrawlInput({ ...valid, ...change }, [])).toThrow(
    expect.objectContaining({ code: 'BAD_USER_INPUT', inputPath: ['input', ...path] }),
  );
});

test('a search alone and an allowed private seed are accepted', () => {
  expect(() => checkCrawlInput({ ...valid, urls: null, search }, [])).not.toThrow();
  expect(() => checkCrawlInput({ ...valid, urls: ['http://10.0.0.1/'] }, ['10.0.0.1'])).not.toThrow();
});
