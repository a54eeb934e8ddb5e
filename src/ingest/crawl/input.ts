import { type InputPath, UserError, type Why } from '../../engine/errors.ts';
import { webAddress } from '../html/links.ts';
import { literalRefusal, parseHost } from './address-guard.ts';
import type { CrawlInput, SearchSeed } from './contract.ts';
import { QUERY_PLACEHOLDER, searchAddress } from './search.ts';

const MAX_DEPTH = 100;
const MAX_PAGES = 100_000;
const MAX_EXPANSION_ROUNDS = 10;

function refuse(message: string, path: InputPath, why?: Why): never {
  throw new UserError('BAD_USER_INPUT', message, ['input', ...path], why);
}

function checkRange(value: number, least: number, most: number, path: InputPath): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  refuse(`${path.at(-1)} must be a whole number from ${least} to ${most}.`, path, {
    reason: 'OUT_OF_RANGE',
    least,
    most,
  });
}

function checkAddress(address: string, allowedHosts: string[], path: InputPath): void {
  const url =
    webAddress(address) ??
    refuse(`"${address}" is not an http:// or https:// address.`, path, { reason: 'BAD_ADDRESS', address });
  const refusal = literalRefusal(new URL(url), allowedHosts);
  if (refusal) refuse(refusal, path, { reason: 'PRIVATE_ADDRESS' });
}

function checkSearch({ urlTemplate, queries, expansionRounds }: SearchSeed, allowedHosts: string[]): void {
  if (!urlTemplate.includes(QUERY_PLACEHOLDER)) {
    refuse(`Put ${QUERY_PLACEHOLDER} in the search template where the words go.`, ['search', 'urlTemplate'], {
      reason: 'NO_PLACEHOLDER',
    });
  }
  checkAddress(searchAddress(urlTemplate, 'words'), allowedHosts, ['search', 'urlTemplate']);
  if (queries.length === 0)
    refuse('Give at least one query to search for.', ['search', 'queries'], { reason: 'NO_QUERIES' });
  const blank = queries.findIndex((query) => query.trim() === '');
  if (blank >= 0) refuse('A query cannot be blank.', ['search', 'queries', blank]);
  checkRange(expansionRounds, 0, MAX_EXPANSION_ROUNDS, ['search', 'expansionRounds']);
}

/** Throws for every mistake that shows without using the network. */
export function checkCrawlInput({ urls, search, sites, maxDepth, maxPages }: CrawlInput, allowedHosts: string[]): void {
  if (!urls?.length && !search)
    refuse('Give at least one address in urls, or a search.', ['urls'], { reason: 'NO_SEEDS' });
  for (const [index, url] of (urls ?? []).entries()) checkAddress(url, allowedHosts, ['urls', index]);
  if (search) checkSearch(search, allowedHosts);
  for (const [index, site] of (sites ?? []).entries()) {
    if (!parseHost(site))
      refuse(`"${site}" is not a host. Write it like news.example.com.`, ['sites', index], { reason: 'BAD_HOST' });
  }
  checkRange(maxDepth, 0, MAX_DEPTH, ['maxDepth']);
  checkRange(maxPages, 1, MAX_PAGES, ['maxPages']);
}
