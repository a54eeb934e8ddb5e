import type { ExtractedPage } from '../html/extractor.ts';
import type { Visit } from './contract.ts';
import { digestOf } from './digest.ts';

/** The headers that ask for a page only if it has changed. */
export type Conditions = Partial<Record<'if-none-match' | 'if-modified-since', string>>;

/** A page that is asked for on every run: a seed or an index. */
export interface Revisit extends Pick<ExtractedPage, 'listing' | 'links'> {
  conditions: Conditions;
}

/** Pages by the digests of their addresses. Null stands for an article that has been read. */
export type KnownPages = Map<string, Revisit | null>;

/** What one run of a repeating crawl knows from the runs before it, and learns for the next. */
export class CrawlMemory {
  readonly #known: KnownPages;
  readonly #learned: KnownPages = new Map();

  constructor(known: KnownPages) {
    this.#known = known;
  }

  /** Also true of a reprint, which was read but not stored. */
  hasRead(url: string): boolean {
    return this.#known.get(digestOf(url)) === null;
  }

  conditionsOf(url: string): Conditions | undefined {
    return this.#known.get(digestOf(url))?.conditions;
  }

  note({ url, role, via = [] }: Visit, { isIndex, listing, links }: ExtractedPage, conditions: Conditions = {}): void {
    if (role === 'search') return;
    if (!isIndex && role !== 'seed') for (const address of [...via, url]) this.#learned.set(digestOf(address), null);
    else if (Object.keys(conditions).length > 0) this.#learned.set(digestOf(url), { conditions, listing, links });
  }

  /** An unchanged page may still lead to indexes that have changed, and to articles that failed or did not fit last time. */
  noteUnchanged(url: string): Revisit | undefined {
    const revisit = this.#known.get(digestOf(url)) ?? undefined;
    if (revisit) this.#learned.set(digestOf(url), revisit);
    return revisit;
  }

  /**
   * What to save for the next run, once this one's articles are stored. Links that were read, or pass `isDone`, are
   * left out.
   */
  learned(isDone: (url: string) => boolean): KnownPages {
    const isOpen = (url: string): boolean =>
      !this.hasRead(url) && this.#learned.get(digestOf(url)) !== null && !isDone(url);
    return new Map(
      Array.from(this.#learned, ([digest, page]) => [digest, page && { ...page, links: page.links.filter(isOpen) }]),
    );
  }
}
