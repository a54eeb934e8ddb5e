import type { IngestedDocument } from '../document.ts';
import type { CrawlEnvironment, SearchSeed, SearchState } from './contract.ts';

export const QUERY_PLACEHOLDER = '{query}';
const QUERIES_A_ROUND = 3;
const MAX_SAMPLE = 100;
const MAX_SAMPLE_TEXT = 5000;

export const searchAddress = (urlTemplate: string, query: string): string =>
  urlTemplate.replaceAll(QUERY_PLACEHOLDER, encodeURIComponent(query.toWellFormed()));

/** The queries of a crawl. Each round of expansion adds the keywords of the last round's results. */
export class Search {
  readonly #seed: SearchSeed | null | undefined;
  readonly #keywordsOf: CrawlEnvironment['keywords'];
  #state: SearchState;
  /** Keywords of results found before a restart, whose text is no longer at hand. */
  #inherited: string[];
  #sample: IngestedDocument[] = [];
  #analysed = 0;

  constructor(seed: SearchSeed | null | undefined, keywordsOf: CrawlEnvironment['keywords'], state?: SearchState) {
    this.#seed = seed;
    this.#keywordsOf = keywordsOf;
    this.#state = state ?? { queries: [...new Set(seed?.queries)], roundsDone: 0, keywords: [] };
    this.#inherited = this.#state.keywords;
  }

  get state(): SearchState {
    return this.#state;
  }

  get canExpand(): boolean {
    return this.#state.roundsDone < (this.#seed?.expansionRounds ?? 0);
  }

  get addresses(): string[] {
    return this.#state.queries.map((query) => searchAddress(this.#seed?.urlTemplate ?? '', query));
  }

  noteResult(document: IngestedDocument): void {
    if (!this.canExpand || this.#sample.length >= MAX_SAMPLE) return;
    this.#sample.push({ ...document, text: document.text.slice(0, MAX_SAMPLE_TEXT) });
  }

  /** Brings the state's keywords up to date with the results noted so far. */
  async analyse(): Promise<void> {
    if (this.#analysed === this.#sample.length) return;
    this.#analysed = this.#sample.length;
    const used = new Set(this.#state.queries.flatMap((query) => query.split(/\s+/)));
    const found = await this.#keywordsOf([...this.#sample], used.size + QUERIES_A_ROUND);
    const fresh = new Set([...this.#inherited, ...found].filter((keyword) => !used.has(keyword)));
    this.#state = { ...this.#state, keywords: [...fresh].slice(0, QUERIES_A_ROUND) };
  }

  async expand(): Promise<void> {
    await this.analyse();
    const { queries, keywords, roundsDone } = this.#state;
    this.#state = { queries: [...queries, ...keywords], roundsDone: roundsDone + 1, keywords: [] };
    this.#inherited = [];
    this.#sample = [];
    this.#analysed = 0;
  }
}
