import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { webAddresses } from '../html/links.ts';
import type { CrawlCheckpoint, CrawlEnvironment, CrawlInput, CrawlReport } from './contract.ts';
import { Frontier } from './frontier.ts';
import { checkCrawlInput } from './input.ts';
import { Search } from './search.ts';
import { type Crawl, Visitor } from './visitor.ts';

export type { CrawlCheckpoint, CrawlEnvironment, CrawledArticle, CrawlInput, CrawlReport } from './contract.ts';
export { checkCrawlInput };

const CHECKPOINT_INTERVAL_MS = 1000;
const RESULT_DEPTH = 1;

/** One run of a crawl, from its seeds or from a checkpoint. */
class Run {
  readonly #crawl: Crawl;
  readonly #visitor: Visitor;
  /** Saving and expanding both analyse the results, and a checkpoint must not fall inside an expansion. */
  readonly #exclusively = pLimit(1);
  #progress = 0;

  constructor(input: CrawlInput, environment: CrawlEnvironment, resumeFrom: CrawlCheckpoint | undefined) {
    this.#crawl = {
      environment,
      maxDepth: input.maxDepth,
      frontier: new Frontier(input, resumeFrom?.frontier),
      search: new Search(input.search, (...parameters) => environment.keywords(...parameters), resumeFrom?.search),
      tally: structuredClone(resumeFrom?.tally) ?? { fetched: 0, stored: 0, duplicates: 0, failures: [] },
      stop: new AbortController(),
    };
    // Every host that waits for its turn listens to this signal, and Node warns past ten listeners.
    setMaxListeners(0, this.#crawl.stop.signal);
    this.#visitor = new Visitor(this.#crawl);
    for (const url of webAddresses(input.urls ?? [])) this.#crawl.frontier.add({ url, depth: 0, role: 'seed' });
    this.#addSearches();
  }

  async toEnd(): Promise<CrawlReport> {
    const { environment, search, tally, stop } = this.#crawl;
    const fail = (error: unknown): void => stop.abort(error);
    const cancel = (): void => fail(environment.signal.reason);
    environment.signal.addEventListener('abort', cancel);
    const walked = new AbortController();
    const saving = this.#saveUntil(walked.signal).catch(fail);
    await this.#walk().catch(fail);
    walked.abort();
    await Promise.all([saving, this.#visitor.flush(), this.#visitor.close()]);
    // The last checkpoint makes the counts exact when an interrupted crawl resumes.
    if (stop.signal.aborted) await this.#save().catch(fail);
    environment.signal.removeEventListener('abort', cancel);
    stop.signal.throwIfAborted();
    return { ...tally, queries: search.state.queries };
  }

  async #walk(): Promise<void> {
    const { frontier, search, stop } = this.#crawl;
    while (!stop.signal.aborted) {
      const wave = frontier.nextWave();
      // Expanding comes before going deeper, or the first results' links would use up `maxPages`.
      const hasAllResults = wave.length === 0 || wave[0].depth > RESULT_DEPTH;
      if (hasAllResults && search.canExpand && frontier.pagesLeft > 0) {
        await this.#exclusively(() => search.expand());
        this.#addSearches();
      } else if (wave.length === 0) return;
      else await this.#visitor.visitAll(wave);
    }
  }

  #addSearches(): void {
    const { frontier, search } = this.#crawl;
    for (const url of webAddresses(search.addresses)) frontier.add({ url, depth: 0, role: 'search' });
  }

  async #saveUntil(signal: AbortSignal): Promise<void> {
    while (await sleep(CHECKPOINT_INTERVAL_MS, true, { signal }).catch(() => false)) {
      await this.#visitor.flush();
      await this.#save();
    }
  }

  #save(): Promise<void> {
    const { environment, frontier, search, tally } = this.#crawl;
    return this.#exclusively(async () => {
      const visited = { frontier: frontier.state, tally: structuredClone(tally) };
      await search.analyse();
      this.#progress = Math.max(this.#progress, frontier.progress);
      await environment.checkpoint({ ...visited, search: search.state }, this.#progress);
    });
  }
}

/** Crawls breadth first and stores the articles. Once aborted, it saves a checkpoint and throws the signal's reason. */
export async function crawl(
  input: CrawlInput,
  environment: CrawlEnvironment,
  resumeFrom?: CrawlCheckpoint,
): Promise<CrawlReport> {
  checkCrawlInput(input, environment.allowedHosts);
  environment.signal.throwIfAborted();
  return new Run(input, environment, resumeFrom).toEnd();
}
