import querystring from 'node:querystring';
import { normalise } from '../../engine/text/normalise.ts';
import type { CrawlCheckpoint, CrawlFailure, CrawlReport, Visit } from './contract.ts';
import { digestOf } from './digest.ts';

/** What was asked of a crawl. */
export interface CrawlOrder {
  urls: readonly string[];
  searchTemplate: string | null;
  labels: readonly string[] | null;
}

/** All that is stored about a crawl. */
export interface CrawlRecord {
  /** `expansions` are the queries that were made from the words of documents. */
  report: CrawlReport & { expansions: string[]; order?: CrawlOrder };
  checkpoint: CrawlCheckpoint | null;
}

const MASK = '…';
const ADDRESS_IN_TEXT = /https?:\/\/\S*[^\s,]/g;
/** The scheme and host, or one piece of a path or a query. No byte of a GBK or Big5 character is such a delimiter. */
const PIECE = /(^\s*https?:\/\/[^/?]*)|[^/?&=]+/gi;
/** A percent escape that survives unescaping may hide a word, so it counts as one. */
const WORD = /[^\p{ASCII}…]+|%\w+|[a-z\d]+/giu;

/** Bytes that are not UTF-8 come out as U+FFFD: a word that no document holds, whatever they spelled. */
const wordsOfPiece = (piece: string): string[] =>
  (querystring.unescape(piece).match(WORD) ?? []).map((word) => normalise(word));

const wordsOfAddress = (address: string): string[] =>
  [...address.matchAll(PIECE)].flatMap(([piece, site]) => (site ? [] : wordsOfPiece(piece)));

const addressesOfVisit = ({ url, via = [] }: Visit): string[] => [url, ...via];

const addressesOfFailure = ({ url, reason }: CrawlFailure): string[] => [url, ...(reason.match(ADDRESS_IN_TEXT) ?? [])];

/** The words of a record that may be those of documents: its keywords, and what its addresses spell. */
export function wordsOf({ report, checkpoint }: CrawlRecord): Set<string> {
  const addresses = [
    ...(report.order?.urls ?? []),
    report.order?.searchTemplate ?? '',
    ...report.failures.flatMap(addressesOfFailure),
    ...(checkpoint?.frontier.pending.flatMap(addressesOfVisit) ?? []),
  ];
  return new Set([...report.expansions, ...(checkpoint?.search.keywords ?? []), ...addresses.flatMap(wordsOfAddress)]);
}

/** The record without `words`. Addresses that are only shown are masked; one that waits its turn is dropped. */
export function redact({ report, checkpoint }: CrawlRecord, words: ReadonlySet<string>): CrawlRecord {
  if (words.size === 0) return { report, checkpoint };
  const isKept = (word: string): boolean => !words.has(word);
  const isKeptQuery = (query: string): boolean => isKept(query) || !report.expansions.includes(query);
  const mask = (address: string): string =>
    address.replace(PIECE, (piece, site) => (site || wordsOfPiece(piece).every(isKept) ? piece : MASK));
  const failures = report.failures.map(({ url, reason }) => ({
    url: mask(url),
    reason: reason.replace(ADDRESS_IN_TEXT, mask),
  }));
  const { order } = report;
  const queries = report.queries.filter(isKeptQuery);
  return {
    report: {
      ...report,
      failures,
      queries,
      expansions: report.expansions.filter(isKept),
      order: order && {
        ...order,
        urls: order.urls.map(mask),
        searchTemplate: order.searchTemplate && mask(order.searchTemplate),
      },
    },
    checkpoint: checkpoint && {
      frontier: {
        ...checkpoint.frontier,
        finished: checkpoint.frontier.finished.map(digestOf),
        // A seed that is dropped here is added again from the job's input on resuming.
        pending: checkpoint.frontier.pending.filter((visit) =>
          addressesOfVisit(visit).flatMap(wordsOfAddress).every(isKept),
        ),
      },
      search: { ...checkpoint.search, queries, keywords: checkpoint.search.keywords.filter(isKept) },
      tally: { ...checkpoint.tally, failures },
    },
  };
}
