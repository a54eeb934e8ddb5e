import type { IngestedDocument } from '../document.ts';
import type { Extractor } from '../html/extractor.ts';
import type { CrawlMemory } from './memory.ts';

export interface SearchSeed {
  /** An address with `{query}` in place of the words. */
  urlTemplate: string;
  queries: readonly string[];
  expansionRounds: number;
}

export interface CrawlInput {
  /** Pages, RSS or Atom feeds, or sitemaps. */
  urls?: readonly string[] | null;
  search?: SearchSeed | null;
  /** Hosts that may be followed, besides those of the seeds and of search results. */
  sites?: readonly string[] | null;
  maxDepth: number;
  maxPages: number;
}

export interface CrawlFailure {
  url: string;
  reason: string;
}

export interface CrawlReport {
  fetched: number;
  stored: number;
  duplicates: number;
  /** These two are absent while they are zero. */
  unchanged?: number;
  forgotten?: number;
  queries: string[];
  failures: CrawlFailure[];
}

export interface CrawledArticle {
  document: IngestedDocument & { url: string };
  fingerprint: string;
}

/** An address that is waiting or under way. */
export interface Visit {
  url: string;
  depth: number;
  /** Absent for an ordinary link. The others may redirect to a site that is new to the crawl. */
  role?: 'seed' | 'search' | 'result';
  /** A sitemap that an index lists. */
  isSitemapPart?: boolean;
  /** The addresses that redirected here. */
  via?: string[];
  /** It already counts against `maxPages`. */
  isCounted?: boolean;
}

export interface FrontierState {
  pending: Visit[];
  /** The digests of addresses. */
  finished: string[];
  sites: string[];
  counted: number;
}

export interface SearchState {
  queries: string[];
  roundsDone: number;
  /** Keywords of the results found so far in this round. */
  keywords: string[];
}

/** Plain JSON. An address stays pending until its article is stored, so resuming loses nothing. */
export interface CrawlCheckpoint {
  frontier: FrontierState;
  search: SearchState;
  tally: Omit<CrawlReport, 'queries'>;
}

export interface CrawlEnvironment {
  extractor: Pick<Extractor, 'extract'>;
  signal: AbortSignal;
  /** `host` or `host:port`: the only hosts that may have an address that is not public. */
  allowedHosts: string[];
  /** Holds HTTP_PROXY, HTTPS_PROXY and NO_PROXY, if they are set. */
  proxyVariables: NodeJS.ProcessEnv;
  /** The least time between requests to one host. 0 turns pacing off, unless robots.txt asks for it. */
  delayMs: number;
  concurrency: number;
  /** For one request, from connecting to the last byte. */
  timeoutMs: number;
  maxPageBytes: number;
  /** What crawls have stored. When resuming, that includes this one. */
  earlier: { url: string; fingerprint: string }[];
  /** The digests of addresses that must not be stored again. */
  forgotten?: ReadonlySet<string>;
  /** Only for a crawl that repeats. */
  memory?: CrawlMemory;
  /** Called one batch at a time. Returns how many of the articles were new. */
  store(articles: CrawledArticle[]): Promise<number>;
  checkpoint(state: CrawlCheckpoint, progress: number): Promise<void>;
  keywords(documents: IngestedDocument[], count: number): Promise<string[]>;
}
