import type { Config } from '../config.ts';
import { Encoders } from '../encoder/encoders.ts';
import { Extractor } from '../ingest/html/extractor.ts';
import { repeat } from '../repeat.ts';
import { openDatabase } from '../store/database.ts';
import { JobQueue } from '../store/job-queue.ts';
import { expireHistories } from './history/history.ts';
import { runEvaluation, runTuning } from './jobs/analysis.ts';
import { runCrawl } from './jobs/crawl.ts';
import { crawlDue } from './jobs/crawl-schedules.ts';
import { applyDictionary } from './jobs/dictionary.ts';
import { encode } from './jobs/encode.ts';
import { JobRunner } from './jobs/job-runner.ts';
import { OwnJobs } from './jobs/own-jobs.ts';
import { workOnQueue } from './jobs/queue-worker.ts';
import { settle, settleDue, settleOutdated } from './jobs/settle.ts';
import { LiveModels } from './live/live-models.ts';
import { Registry } from './registry.ts';
import { TextIndexes } from './search/text-indexes.ts';
import type { Services } from './services.ts';
import { Telemetry } from './telemetry.ts';
import { Fitting } from './threads/fitting.ts';
import { Scoring } from './threads/scoring.ts';
import { Segmenting } from './threads/segmenting.ts';
import { Vectors } from './vectors/vectors.ts';
import { runComparison } from './versions/compare.ts';
import { deliverDue, sendDeliveries } from './watches/send.ts';
import { Writer } from './write/writer.ts';

export interface RunningServices extends Services {
  stop(): Promise<void>;
}

export interface ServiceOptions {
  /** Any job, none, or only those that this process asks for. */
  runsJobs: boolean | 'own';
  /** False leaves a Postgres server's tables as they are. */
  mayMigrate?: boolean;
}

const POLL_MS = 250;
const SCHEDULE_MS = 1000;
const EXPIRY_MS = 3_600_000;
const HANDLERS = {
  SETTLE: settle,
  EVALUATE: runEvaluation,
  TUNE: runTuning,
  COMPARE: runComparison,
  CRAWL: runCrawl,
  DICTIONARY: applyDictionary,
  DELIVER: sendDeliveries,
  ENCODE: encode,
};

/** Opens the store, follows what other processes write, and runs jobs. */
export async function startServices(
  config: Config,
  { runsJobs, mayMigrate }: ServiceOptions,
): Promise<RunningServices> {
  const telemetry = new Telemetry(config);
  const database = await openDatabase({
    databaseUrl: config.databaseUrl,
    dataDirectory: config.data,
    poolSize: config.poolSize,
    mayMigrate,
    onError: telemetry.error,
  });
  const registry = new Registry(database);
  const segmenting = new Segmenting();
  const vectors = new Vectors(database, new Encoders(config));
  const fitting = new Fitting(database, registry, segmenting, vectors);
  const live = new LiveModels({ database, registry, fitting }, telemetry.error);
  const services: Services = {
    config,
    telemetry,
    database,
    registry,
    live,
    queue: new JobQueue(database, telemetry.error),
    texts: new TextIndexes(database.session, registry, config.modelMemoryMb * 2 ** 19),
    writer: new Writer(database, registry, live, config.maxQueuedWrites),
    segmenting,
    scoring: new Scoring(telemetry.error),
    fitting,
    vectors,
    extractor: new Extractor({ timeZone: config.timeZone, timeoutMs: config.extractTimeoutMs }),
  };
  const runner = new JobRunner(services, HANDLERS);
  const ownJobs = runsJobs === 'own' ? new OwnJobs(services, runner) : undefined;
  Object.assign(services, { ownJobs });

  const loops: (() => Promise<void>)[] = [];
  async function stop(): Promise<void> {
    await Promise.all([ownJobs?.stop(), ...loops.map((stopLoop) => stopLoop())]);
    await runner.stop();
    await services.queue.stop();
    await Promise.all([segmenting, services.scoring, fitting, services.extractor].map((threads) => threads.close()));
    await vectors.encoders.close();
    await database.close();
  }

  async function poll(): Promise<void> {
    const statuses = await registry.poll();
    live.tend(config.modelMemoryMb * 2 ** 20);
    if (runsJobs === true) await settleDue(services, statuses);
  }

  try {
    if (!ownJobs) await services.queue.start();
    if (runsJobs === true) {
      loops.push(await workOnQueue(services, runner));
      await settleOutdated(services);
      await expireHistories(database);
      loops.push(repeat(EXPIRY_MS, () => expireHistories(database), telemetry.error));
      loops.push(repeat(SCHEDULE_MS, () => crawlDue(services), telemetry.error));
      loops.push(repeat(POLL_MS, () => deliverDue(services), telemetry.error));
    }
  } catch (error) {
    await stop();
    throw error;
  }
  loops.push(repeat(POLL_MS, poll, telemetry.error));
  telemetry.watch({
    fenlei_model_bytes: { help: 'Estimated memory of the loaded models', read: () => live.bytes },
    fenlei_queued_writes: { help: 'Writes running or waiting', read: () => services.writer.queued },
    fenlei_running_jobs: { help: 'Jobs running in this process', read: () => runner.runningIds.length },
  });

  return { ...services, stop };
}
