import { parseHost } from './address-guard.ts';
import type { CrawlInput, FrontierState, Visit } from './contract.ts';
import { digestOf } from './digest.ts';

/** Waiting addresses kept beyond `maxPages`, to stand in for those that robots.txt turns out to disallow. */
const SPARE_VISITS = 2000;

const siteOf = (hostname: string, port: string): string =>
  hostname.replace(/^www\./, '') + (['', '80', '443'].includes(port) ? '' : `:${port}`);

/** The addresses that a crawl has met, the sites it keeps to, and what is left of `maxPages`. */
export class Frontier {
  readonly #maxPages: number;
  readonly #pending: Map<string, Visit>;
  readonly #finished: Set<string>;
  readonly #sites: Set<string>;
  /** Pending visits that are under way. After a restart they wait again. */
  readonly #started = new Set<string>();
  #counted: number;

  constructor({ maxPages, sites }: CrawlInput, state?: FrontierState) {
    const named = (sites ?? []).flatMap((site) => parseHost(site) ?? []);
    this.#maxPages = maxPages;
    this.#pending = new Map(state?.pending.map((visit) => [visit.url, { ...visit }]));
    this.#finished = new Set(state?.finished.map(digestOf));
    this.#sites = new Set(state?.sites ?? named.map(({ hostname, port }) => siteOf(hostname, port)));
    this.#counted = state?.counted ?? 0;
  }

  get state(): FrontierState {
    const pending = Array.from(this.#pending.values(), (visit) => ({ ...visit }));
    return { pending, finished: [...this.#finished], sites: [...this.#sites], counted: this.#counted };
  }

  get pagesLeft(): number {
    return this.#maxPages - this.#counted;
  }

  /** The share finished of the visits known so far. */
  get progress(): number {
    const toDo = Math.min(this.#pending.size, this.pagesLeft + this.#started.size);
    return this.#finished.size / Math.max(1, this.#finished.size + toDo);
  }

  isOnSite(url: string): boolean {
    const { hostname, port } = new URL(url);
    return this.#sites.has(siteOf(hostname, port)) || this.#sites.has(siteOf(hostname, ''));
  }

  /** Adds a visit unless its address has been met. One that still waits takes the lesser depth. */
  add(visit: Visit): void {
    const { url, role, depth, isCounted } = visit;
    if (role === 'seed' || role === 'result') {
      const { hostname, port } = new URL(url);
      this.#sites.add(siteOf(hostname, port));
    }
    if (this.#started.has(url) || this.#finished.has(digestOf(url))) return;
    const waiting = this.#pending.get(url);
    const hasRoom = this.#pending.size < this.pagesLeft + this.#started.size + SPARE_VISITS;
    if (waiting) this.#pending.set(url, { ...visit, ...waiting, depth: Math.min(depth, waiting.depth) });
    else if (hasRoom || role || isCounted) this.#pending.set(url, visit);
  }

  /** The shallowest waiting visits. Finishing one depth before the next makes every depth the least possible. */
  nextWave(): Visit[] {
    const waiting = [...this.#pending.values()].filter(
      ({ url, isCounted }) => !this.#started.has(url) && (isCounted || this.pagesLeft > 0),
    );
    const least = waiting.reduce((depth, visit) => Math.min(depth, visit.depth), Number.POSITIVE_INFINITY);
    return waiting.filter(({ depth }) => depth === least);
  }

  start({ url }: Visit): void {
    this.#started.add(url);
  }

  /** Counts the visit against `maxPages`, and says whether there was room. */
  count(visit: Visit): boolean {
    // The parts of a large sitemap would use up `maxPages` and leave nothing for the pages they list.
    const reserved = visit.isSitemapPart ? this.#pending.size - this.#started.size : 0;
    if (!visit.isCounted && this.pagesLeft > reserved) {
      visit.isCounted = true;
      this.#counted++;
    }
    return visit.isCounted === true;
  }

  finish(url: string): void {
    this.#pending.delete(url);
    this.#started.delete(url);
    this.#finished.add(digestOf(url));
  }
}
