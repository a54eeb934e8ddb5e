import { hash } from 'node:crypto';
import { type Background, Profile, without } from '../../engine/statistics/profile.ts';
import { rankKeywords } from '../../engine/statistics/rankings.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import type { CrawledArticle } from '../../ingest/crawl/crawler.ts';
import { digestOf } from '../../ingest/crawl/digest.ts';
import type { IngestedDocument } from '../../ingest/document.ts';
import { checkLabels, hasContent, MAX_LENGTHS, refuse } from '../../ingest/document-rules.ts';
import { findForgotten } from '../../store/crawled-pages.ts';
import { findCrawled } from '../../store/documents.ts';
import { classifyTexts, requireTrained, storeClassified } from '../classify/classify.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { fromIngested, type TextInput, toIncoming } from '../write/incoming.ts';
import { checkLabelCount } from '../write/labels.ts';
import { storeDocuments } from '../write/stage.ts';
import { recall, remember } from './crawl-memory.ts';
import { CrawlRecorder, type CrawlRequest, openRecord } from './crawl-records.ts';
import type { JobHandler } from './job-runner.ts';
import { enqueue, type Job, jobGone } from './jobs.ts';

// The crawler brings an HTTP client with it, which most processes never need.
const loadCrawler = (): Promise<typeof import('../../ingest/crawl/crawler.ts')> =>
  import('../../ingest/crawl/crawler.ts');

/** Throws for every mistake that shows without using the network, and trims the labels. */
export async function checkCrawl(
  services: Services,
  classifier: Classifier,
  input: CrawlRequest,
): Promise<CrawlRequest> {
  if (/\\u0000|\\ud[89a-f]/.test(JSON.stringify(input)))
    refuse('The input cannot hold NUL or half of a surrogate pair.', ['input']);
  (await loadCrawler()).checkCrawlInput(input, services.config.crawlAllow);
  const labels = input.labels && checkLabels(input.labels, ['input', 'labels']);
  if (!labels) requireTrained(classifier);
  else checkLabelCount(classifier, labels, ['input', 'labels']);
  return { ...input, labels };
}

/** If the job with the id `instead` is unfinished, it is returned and no new one is queued. */
export async function enqueueCrawl(
  services: Services,
  classifierId: number,
  request: CrawlRequest,
  instead?: number | null,
): Promise<Job> {
  const job = await enqueue(services, { id: classifierId }, 'CRAWL', request, ({ id }) => id === instead);
  await openRecord(services.database.session, job.id, request);
  return job;
}

/**
 * The crawl's id in the history: the same on every attempt. It includes the time, since job ids recur after a restore.
 */
const changeOf = ({ id, createdAt }: Job): string => hash('sha256', `${id} ${createdAt.getTime()}`).slice(0, 12);

/** Returns how many were new. A document that someone has labelled is left as it is. */
async function storeArticles(
  services: Services,
  classifier: Classifier,
  articles: readonly CrawledArticle[],
  { labels, includeForgotten }: CrawlRequest,
  change: string,
): Promise<number> {
  // The crawler knows only of what was forgotten before it began.
  const digests = articles.map(({ document }) => digestOf(document.url));
  const forgotten = includeForgotten ? [] : await findForgotten(services.database.session, classifier.id, digests);
  const texts = articles
    .filter((_, at) => !forgotten.includes(digests[at]))
    .map(({ document }): TextInput => ({ ...fromIngested(document), labels: labels ?? undefined }))
    .filter(
      (text) =>
        hasContent(text) &&
        charactersOf(text) <= services.config.maxDocumentCharacters &&
        (text.url?.length ?? 0) <= MAX_LENGTHS.url,
    );
  if (labels) {
    const { result } = await storeDocuments(services, classifier, texts.map(toIncoming), {
      keepLabelled: true,
      change,
    });
    return result.effects.filter((effect) => effect !== 'unchanged').length;
  }
  const results = await classifyTexts(services, classifier, texts);
  services.telemetry.classified(classifier.name, results);
  const { stored } = await storeClassified(services, classifier, results, change);
  return stored.filter(({ added }) => added).length;
}

/** What marks these documents out from the training documents. */
async function keywordsOf(
  services: Services,
  classifier: Classifier,
  documents: readonly IngestedDocument[],
  first: number,
  areLearned: boolean,
): Promise<string[]> {
  const { words, bags } = await services.segmenting.count(await services.registry.dictionary(classifier), documents);
  const { counts, termIds } = (await services.live.of(classifier).counts.get(classifier)).value;
  const profile = new Profile(words.length);
  for (const bag of bags) profile.add(bag);
  const training: Background = {
    documentCount: counts.documentCount,
    documentFrequency: (at) => counts.documentFrequency(termIds.get(words[at]) ?? counts.termLimit),
  };
  // A labelled crawl has learned these very documents, so they are taken out again.
  const others = areLearned ? without(training, profile) : training;
  return rankKeywords(profile, others, words, { by: 'LOG_ODDS', first, alpha: 0 }).map(({ term }) => words[term]);
}

export const runCrawl: JobHandler<CrawlRequest> = async (services, { job, input, signal, report }): Promise<void> => {
  const { config, database, registry, extractor } = services;
  const classifier = await registry.get(job.classifierId, 'stored');
  const row = await openRecord(database.session, job.id, input);
  if (!row) throw jobGone();
  const recorder = new CrawlRecorder(database.session, job, input, row);
  const { scheduleId, includeForgotten } = input;
  const memory = scheduleId ? await recall(database.session, scheduleId) : undefined;
  const earlier = await findCrawled(database.session, classifier.id);
  const result = await (await loadCrawler()).crawl(
    input,
    {
      extractor,
      signal,
      allowedHosts: config.crawlAllow,
      proxyVariables: process.env,
      delayMs: config.crawlDelayMs,
      concurrency: config.crawlConcurrency,
      timeoutMs: config.crawlTimeoutMs,
      maxPageBytes: config.crawlMaxPageBytes,
      earlier,
      forgotten: new Set(includeForgotten ? [] : await findForgotten(database.session, classifier.id)),
      memory,
      store: (articles) => storeArticles(services, classifier, articles, input, changeOf(job)),
      keywords: (documents, count) => keywordsOf(services, classifier, documents, count, Boolean(input.labels)),
      checkpoint: (state, progress) => {
        report(progress);
        return recorder.save({ ...state.tally, queries: state.search.queries }, state);
      },
    },
    recorder.checkpoint,
  );
  if (scheduleId && memory)
    await remember(database, classifier, scheduleId, memory, new Set(earlier.map(({ url }) => url)));
  await recorder.save(result, null);
};
