import { messageOf, UserError } from '../../engine/errors.ts';
import { fingerprintOf } from '../../engine/reprints/fingerprint.ts';
import { Reprints } from '../../engine/reprints/reprints.ts';
import { Batcher } from './batcher.ts';
import type { CrawlCheckpoint, CrawlEnvironment, CrawledArticle, Visit } from './contract.ts';
import { digestOf } from './digest.ts';
import type { Reply } from './fetcher.ts';
import type { Frontier } from './frontier.ts';
import { onwardVisits, type PageLinks, redirected } from './onward.ts';
import { PoliteClient } from './polite-client.ts';
import type { Search } from './search.ts';

const NOT_MODIFIED = 304;
const MAX_FAILURES = 100;
const OFF_SITE = 'on a site outside the crawl. Add its host to sites.';

export interface Crawl {
  environment: CrawlEnvironment;
  maxDepth: number;
  frontier: Frontier;
  search: Search;
  tally: CrawlCheckpoint['tally'];
  /** Aborted by cancellation, and by a failure to store or to save. */
  stop: AbortController;
}

/** Takes each address to its end. The tally changes only as a visit finishes, so any checkpoint is consistent. */
export class Visitor {
  readonly #crawl: Crawl;
  readonly #client: PoliteClient;
  readonly #batcher = new Batcher((articles) => this.#store(articles));
  readonly #storedEarlier: Set<string>;
  readonly #reprints: Reprints;

  constructor(crawl: Crawl) {
    const { environment, stop } = crawl;
    this.#crawl = crawl;
    this.#client = new PoliteClient(environment, stop.signal);
    this.#storedEarlier = new Set(environment.earlier.map(({ url }) => url));
    this.#reprints = new Reprints(environment.earlier.map(({ fingerprint }) => fingerprint));
  }

  /** New addresses go first, so that a repeated crawl does not spend `maxPages` on what it has. */
  async visitAll(wave: Visit[]): Promise<void> {
    const rank = ({ url }: Visit): number => Number(this.#storedEarlier.has(url));
    await Promise.all(wave.toSorted((left, right) => rank(left) - rank(right)).map((visit) => this.#visit(visit)));
  }

  flush(): Promise<void> {
    return this.#batcher.flush();
  }

  close(): Promise<void> {
    return this.#client.close();
  }

  async #visit(visit: Visit): Promise<void> {
    const { frontier, stop } = this.#crawl;
    frontier.start(visit);
    if (this.#hasNothingNew(visit)) {
      this.#noteKnown(visit.url);
      return frontier.finish(visit.url);
    }
    try {
      await this.#client.fetch(
        visit.url,
        () => frontier.count(visit),
        (reply) => this.#use(visit, reply),
      );
    } catch (error) {
      // A shutdown is not the page's failure: the page must stay pending.
      if (error instanceof UserError && error.code === 'UNAVAILABLE') stop.abort(error);
      if (stop.signal.aborted) return;
      this.#noteFailure(visit.via?.[0] ?? visit.url, messageOf(error) || 'The connection failed.');
      frontier.finish(visit.url);
    }
  }

  /** A stored article is fetched again only for its keywords or, by a crawl that does not repeat, for its links. */
  #hasNothingNew({ url, depth, role }: Visit): boolean {
    const { environment, maxDepth, search } = this.#crawl;
    const { memory } = environment;
    if (role !== 'seed' && this.#isForgotten(url)) return true;
    if (role === 'result' && search.canExpand) return false;
    if (memory && role !== 'seed') return this.#storedEarlier.has(url) || memory.hasRead(url);
    return this.#storedEarlier.has(url) && depth >= maxDepth;
  }

  #isForgotten(url: string): boolean {
    return !this.#storedEarlier.has(url) && this.#crawl.environment.forgotten?.has(digestOf(url)) === true;
  }

  #noteKnown(url: string): void {
    const { tally } = this.#crawl;
    if (this.#isForgotten(url)) tally.forgotten = (tally.forgotten ?? 0) + 1;
    else tally.duplicates++;
  }

  async #use(visit: Visit, { status, location, contentType, body, conditions }: Reply): Promise<void> {
    const { environment, frontier, search, tally } = this.#crawl;
    const { url, role } = visit;
    if (location) return this.#follow(visit, location);
    const revisit = status === NOT_MODIFIED && environment.memory?.noteUnchanged(url);
    if (revisit) {
      this.#goOnward(visit, { ...revisit, mainLinks: [] });
      tally.unchanged = (tally.unchanged ?? 0) + 1;
      return frontier.finish(url);
    }
    if (status >= 300) throw new Error(`HTTP ${status}.`);
    const page = body && (await environment.extractor.extract(body, url));
    if (!page || !(page.listing || /^$|html/.test(contentType))) {
      throw new Error(`It is ${contentType}, not a page, a feed or a sitemap.`);
    }
    this.#goOnward(visit, page);
    environment.memory?.note(visit, page, conditions);
    if (!page.isIndex && role !== 'search') {
      const { title, text, publishedAt } = page;
      const document = { title, text, url, publishedAt, source: new URL(url).hostname };
      const fingerprint = fingerprintOf(document);
      if (role === 'result') search.noteResult(document);
      const isKnown = this.#storedEarlier.has(url) || this.#isForgotten(url) || environment.memory?.hasRead(url);
      if (!isKnown && !this.#reprints.has(fingerprint)) {
        this.#reprints.add(fingerprint);
        return this.#batcher.add({ document, fingerprint });
      }
      this.#noteKnown(url);
    }
    tally.fetched++;
    frontier.finish(url);
  }

  #goOnward(visit: Visit, page: PageLinks): void {
    const { frontier, maxDepth } = this.#crawl;
    for (const next of onwardVisits(visit, page, maxDepth)) {
      if (next.role || frontier.isOnSite(next.url)) frontier.add(next);
      else if (page.listing) this.#noteFailure(next.url, `It is ${OFF_SITE}`);
    }
  }

  #follow(visit: Visit, location: string): void {
    const { frontier } = this.#crawl;
    if (!visit.role && !frontier.isOnSite(location)) throw new Error(`It redirects to ${location}, ${OFF_SITE}`);
    frontier.add(redirected(visit, location));
    frontier.finish(visit.url);
  }

  async #store(articles: CrawledArticle[]): Promise<void> {
    const { environment, frontier, tally, stop } = this.#crawl;
    if (stop.signal.aborted) return;
    try {
      const stored = await environment.store(articles);
      tally.fetched += articles.length;
      tally.stored += stored;
      tally.duplicates += articles.length - stored;
      for (const { document } of articles) frontier.finish(document.url);
    } catch (error) {
      stop.abort(error);
    }
  }

  #noteFailure(url: string, reason: string): void {
    const { failures } = this.#crawl.tally;
    if (failures.length < MAX_FAILURES) failures.push({ url, reason });
  }
}
