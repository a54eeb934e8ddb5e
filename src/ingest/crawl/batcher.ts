import pLimit from 'p-limit';
import type { CrawledArticle } from './contract.ts';

/** A write updates each of its terms once, so a larger batch costs less an article. Each checkpoint also flushes. */
const BATCH_ARTICLES = 400;
const MAX_WAITING_ARTICLES = 800;
const MAX_WAITING_CHARACTERS = 4_000_000;

/** Gathers articles, and writes one batch at a time while the next one fills. */
export class Batcher {
  readonly #write: (articles: CrawledArticle[]) => Promise<void>;
  readonly #oneAtATime = pLimit(1);
  #waiting: CrawledArticle[] = [];
  #characters = 0;

  /** `write` runs in the background, so it must deal with its own failures. */
  constructor(write: (articles: CrawledArticle[]) => Promise<void>) {
    this.#write = write;
  }

  /** Resolves at once, unless writing has fallen behind. */
  async add(article: CrawledArticle): Promise<void> {
    this.#waiting.push(article);
    this.#characters += article.document.text.length;
    if (this.#waiting.length >= MAX_WAITING_ARTICLES || this.#characters >= MAX_WAITING_CHARACTERS) await this.flush();
    else if (this.#waiting.length === BATCH_ARTICLES) void this.flush();
  }

  /** Resolves when everything added before the call is written. */
  flush(): Promise<void> {
    return this.#oneAtATime(async () => {
      const batch = this.#waiting;
      this.#waiting = [];
      this.#characters = 0;
      if (batch.length > 0) await this.#write(batch);
    });
  }
}
