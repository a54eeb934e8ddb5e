import type { CrawlCheckpoint, CrawlInput, CrawlReport } from '../../ingest/crawl/contract.ts';
import { type CrawlOrder, type CrawlRecord, redact, wordsOf } from '../../ingest/crawl/redaction.ts';
import { type CrawlRow, lockCrawls, openCrawl, replaceCrawl, saveCrawl } from '../../store/crawls.ts';
import type { Session } from '../../store/database.ts';
import type { ClaimedJob } from '../../store/jobs.ts';
import { findTermIds, findTerms } from '../../store/terms.ts';
import { chunked } from '../../time-slices.ts';

export interface CrawlRequest extends CrawlInput {
  labels?: readonly string[] | null;
  includeForgotten?: boolean | null;
  /** Set for a run of a schedule. */
  scheduleId?: number;
}

export type StoredCrawlReport = CrawlRecord['report'];

const EMPTY_REPORT = { fetched: 0, stored: 0, duplicates: 0, failures: [], queries: [], expansions: [] };
/** Most Latin words and numbers in an address are no document's. A mobile or an identity number may well be. */
const ADDRESS_WORD = /^(?!1\d{10}$|\d{17}[\dx]$)[a-z\d]+$/;
const WORDS_A_QUERY = 20_000;

export const orderOf = ({ urls, search, labels }: CrawlRequest): CrawlOrder => ({
  urls: urls ?? [],
  searchTemplate: search?.urlTemplate ?? null,
  labels: labels ?? null,
});

function recordOf(row: CrawlRow): CrawlRecord {
  const checkpoint = row.checkpoint as CrawlCheckpoint | null;
  const queries = checkpoint?.search.queries ?? [];
  return { checkpoint, report: { ...EMPTY_REPORT, queries, ...(row.report as object), ...checkpoint?.tally } };
}

/**
 * The words of a record that no stored document holds, and so may come from forgotten ones. Plain Latin words and
 * numbers of an address count only if they were once a term, or most addresses would be masked.
 */
async function unheldWords(session: Session, classifierId: number, record: CrawlRecord): Promise<string[]> {
  const keywords = new Set([...record.report.expansions, ...(record.checkpoint?.search.keywords ?? [])]);
  const unheld: string[][] = [];
  for (const texts of chunked([...wordsOf(record)], WORDS_A_QUERY)) {
    const held = new Set((await findTerms(session, classifierId, { texts })).map(({ text }) => text));
    const ids = await findTermIds(session, classifierId, texts);
    const isText = (word: string, at: number): boolean =>
      ids[at] >= 0 || keywords.has(word) || !ADDRESS_WORD.test(word);
    unheld.push(texts.filter((word, at) => !held.has(word) && isText(word, at)));
  }
  return unheld.flat();
}

/** Removes the words of forgotten documents from reports and checkpoints. Call it before their terms are deleted. */
export async function scrubCrawls(session: Session, classifierId: number): Promise<void> {
  for (const row of await lockCrawls(session, classifierId)) {
    const record = recordOf(row);
    const words = new Set(await unheldWords(session, classifierId, record));
    await replaceCrawl(session, { id: row.id, ...redact(record, words), erasures: row.erasures + 1 });
  }
}

/** Notes what was asked for, which a job's input no longer holds once the job has ended. */
export const openRecord = (session: Session, jobId: number, request: CrawlRequest): Promise<CrawlRow | undefined> =>
  openCrawl(session, jobId, { ...EMPTY_REPORT, order: orderOf(request) });

/** Saves a running crawl's report and checkpoint, and never writes back the words that a settle has removed. */
export class CrawlRecorder {
  readonly #session: Session;
  readonly #job: ClaimedJob;
  readonly #request: CrawlRequest;
  readonly #withheld = new Set<string>();
  #saved: CrawlRecord;
  #erasures: number;
  readonly #order: CrawlOrder;

  /** `row` is the job's row as `openRecord` gave it. */
  constructor(session: Session, job: ClaimedJob, request: CrawlRequest, row: CrawlRow) {
    this.#session = session;
    this.#job = job;
    this.#request = request;
    this.#saved = recordOf(row);
    this.#erasures = row.erasures;
    this.#order = this.#saved.report.order ?? orderOf(request);
  }

  get checkpoint(): CrawlCheckpoint | undefined {
    return this.#saved.checkpoint ?? undefined;
  }

  async save(report: CrawlReport, checkpoint: CrawlCheckpoint | null): Promise<void> {
    const expansions = report.queries.filter((query) => !this.#request.search?.queries.includes(query));
    const record = { report: { ...report, expansions, order: this.#order }, checkpoint };
    do {
      const redacted = redact(record, this.#withheld);
      if (await saveCrawl(this.#session, this.#job, { ...redacted, erasures: this.#erasures })) {
        this.#saved = redacted;
        return;
      }
    } while (await this.#noticeErasure(record));
  }

  /**
   * If a settle has scrubbed the stored record, withholds the words that it removed, and any others that no document
   * holds. Returns whether one has.
   */
  async #noticeErasure(current: CrawlRecord): Promise<boolean> {
    const row = await openRecord(this.#session, this.#job.id, this.#request);
    if (!row || row.erasures === this.#erasures) return false;
    const left = wordsOf(recordOf(row));
    const removed = [...wordsOf(this.#saved)].filter((word) => !left.has(word));
    const unheld = await unheldWords(this.#session, this.#job.classifierId, current);
    for (const word of [...removed, ...unheld]) this.#withheld.add(word);
    this.#erasures = row.erasures;
    return true;
  }
}
