import { digestOf } from '../../ingest/crawl/digest.ts';
import { CrawlMemory } from '../../ingest/crawl/memory.ts';
import { webAddress } from '../../ingest/html/links.ts';
import { lockClassifier } from '../../store/classifiers.ts';
import { findCrawledPages, findForgotten, markForgotten, saveCrawledPages } from '../../store/crawled-pages.ts';
import type { Database, Session } from '../../store/database.ts';
import type { Classifier } from '../registry.ts';

/** Keeps crawls from storing these documents again. Call it in the write that forgets them. */
export function forgetAddresses(
  session: Session,
  classifierId: number,
  documents: readonly { url: string | null }[],
): Promise<void> {
  const addresses = documents.flatMap(({ url }) => (url && webAddress(url)) || []);
  return markForgotten(session, classifierId, addresses.map(digestOf));
}

export async function recall(session: Session, scheduleId: number): Promise<CrawlMemory> {
  const pages = await findCrawledPages(session, scheduleId);
  return new CrawlMemory(new Map(pages.map(({ digest, revisit }) => [digest, revisit && JSON.parse(revisit)])));
}

/** Saves what a finished run has learned. `stored` are the addresses that documents had when it began. */
export function remember(
  database: Database,
  classifier: Classifier,
  scheduleId: number,
  memory: CrawlMemory,
  stored: ReadonlySet<string>,
): Promise<void> {
  return database.transaction(async (session) => {
    // Under the lock, so that an address that was forgotten during the run is not written back.
    await lockClassifier(session, classifier.id, classifier);
    const forgotten = new Set(await findForgotten(session, classifier.id));
    const learned = memory.learned((url) => stored.has(url) || forgotten.has(digestOf(url)));
    const pages = Array.from(learned, ([digest, page]) => ({ digest, revisit: page && JSON.stringify(page) }));
    await saveCrawledPages(session, scheduleId, pages);
  });
}
