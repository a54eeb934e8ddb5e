import pLimit, { type LimitFunction } from 'p-limit';
import type { CrawlEnvironment } from './contract.ts';
import { Fetcher, MAX_REDIRECTS, type Reply, USER_AGENT } from './fetcher.ts';
import { Pace, retryAfterMs } from './pace.ts';
import { Robots } from './robots.ts';

const BUSY = new Set([429, 503]);
const MAX_ATTEMPTS = 3;
const BACK_OFF_MS = 1000;
/** RFC 9309 lets robots.txt be kept for a day. */
const ROBOTS_LIFETIME_MS = 86_400_000;
/** The content types that can hold a page, a feed or a sitemap. */
const PAGE_TYPES = /^$|html|[/+]xml|text\/plain|gzip|octet-stream/;
const ANY_TYPE = /^/;

/** Fetches as hosts ask: within robots.txt, at their pace, and not before Retry-After. */
export class PoliteClient {
  readonly #environment: CrawlEnvironment;
  readonly #signal: AbortSignal;
  readonly #fetcher: Fetcher;
  readonly #slots: LimitFunction;
  readonly #paces = new Map<string, Pace>();
  readonly #robots = new Map<string, { robots: Promise<Robots>; expiresAt: number }>();

  constructor(environment: CrawlEnvironment, signal: AbortSignal) {
    this.#environment = environment;
    this.#signal = signal;
    this.#fetcher = new Fetcher(environment);
    this.#slots = pLimit(environment.concurrency);
    signal.addEventListener('abort', () => this.close(), { once: true });
  }

  /**
   * Fetches `url` if `mayStart` agrees when its turn comes. `use` keeps the request's slot,
   * so a slow consumer slows the fetching.
   */
  async fetch(url: string, mayStart: () => boolean, use: (reply: Reply) => Promise<void>): Promise<void> {
    // robots.txt is loaded before queueing, for its Crawl-delay, and consulted again at the page's turn, which may be a
    // day later.
    await this.#robotsOf(url);
    await this.#paceOf(url).queue(async () => {
      if (!(await this.#robotsOf(url)).allows(url)) throw new Error('robots.txt disallows it.');
      if (mayStart()) await this.#request(url, PAGE_TYPES, use);
    });
  }

  close(): Promise<void> {
    return this.#fetcher.close();
  }

  async #request<T>(url: string, wantedTypes: RegExp, use: (reply: Reply) => Promise<T>): Promise<T> {
    const pace = this.#paceOf(url);
    let attempts = 0;
    for (;;) {
      // Waiting holds no slot, so a slow host does not hold up the others.
      await pace.wait(this.#signal);
      const outcome = await this.#slots(async () => {
        this.#signal.throwIfAborted();
        if (pace.waitMs > 0) return undefined;
        pace.noteRequest();
        const reply = await this.#fetcher.get(url, wantedTypes, this.#environment.memory?.conditionsOf(url));
        attempts++;
        if (BUSY.has(reply.status)) {
          pace.pause(retryAfterMs(reply.retryAfter, Date.now()) ?? BACK_OFF_MS * attempts);
          if (attempts < MAX_ATTEMPTS) return undefined;
        }
        return { result: await use(reply) };
      });
      if (outcome) return outcome.result;
    }
  }

  #paceOf(url: string): Pace {
    const { host } = new URL(url);
    const pace = this.#paces.get(host) ?? new Pace(this.#environment.delayMs, this.#environment.concurrency);
    this.#paces.set(host, pace);
    return pace;
  }

  #robotsOf(url: string): Promise<Robots> {
    const address = new URL('/robots.txt', url).href;
    const known = this.#robots.get(address);
    if (known && known.expiresAt > Date.now()) return known.robots;
    const robots = this.#loadRobots(address);
    this.#robots.set(address, { robots, expiresAt: Date.now() + ROBOTS_LIFETIME_MS });
    return robots;
  }

  /** As in RFC 9309, a missing file allows everything and a failing server allows nothing. */
  async #loadRobots(address: string): Promise<Robots> {
    const get = (url: string): Promise<Reply> => this.#request(url, ANY_TYPE, async (reply) => reply);
    let reply = await get(address);
    for (let hops = 0; reply.location && hops < MAX_REDIRECTS; hops++) reply = await get(reply.location);
    if (reply.status >= 500 || BUSY.has(reply.status)) throw new Error(`robots.txt answered HTTP ${reply.status}.`);
    const robots = new Robots(reply.body ?? Buffer.alloc(0), USER_AGENT);
    this.#paceOf(address).slowTo(robots.delayMs);
    return robots;
  }
}
