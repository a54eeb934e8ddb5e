import type { Config } from '../config.ts';
import { Extractor } from '../ingest/html/extractor.ts';
import { repeat } from '../repeat.ts';
import { openDatabase } from '../store/database.ts';
import { JobQueue } from '../store/job-queue.ts';
import { runEvaluation, runTuning } from './jobs/analysis.ts';
import { runCrawl } from './jobs/crawl.ts';
import { applyDictionary } from './jobs/dictionary.ts';
import { JobRunner } from './jobs/job-runner.ts';
import { settle, settleDue } from './jobs/settle.ts';
import { LiveModels } from './live/live-models.ts';
import { Registry } from './registry.ts';
import type { Services } from './services.ts';
import { Telemetry } from './telemetry.ts';
import { Fitting } from './threads/fitting.ts';
import { Segmenting } from './threads/segmenting.ts';
import { Writer } from './write/writer.ts';

export interface RunningServices extends Services {
  stop(): Promise<void>;
}

const POLL_MS = 250;
const REVIVE_MS = 1000;
const HANDLERS = {
  SETTLE: settle,
  EVALUATE: runEvaluation,
  TUNE: runTuning,
  CRAWL: runCrawl,
  DICTIONARY: applyDictionary,
};

/** Opens the store, follows what other processes write and, if `runsJobs`, works on the job queue. */
export async function startServices(config: Config, { runsJobs }: { runsJobs: boolean }): Promise<RunningServices> {
  const telemetry = new Telemetry(config);
  const database = await openDatabase({
    databaseUrl: config.databaseUrl,
    dataDirectory: config.data,
    poolSize: config.poolSize,
    onError: telemetry.error,
  });
  const registry = new Registry(database);
  const live = new LiveModels(database, registry, telemetry.error);
  const services: Services = {
    config,
    telemetry,
    database,
    registry,
    live,
    queue: new JobQueue(database, telemetry.error),
    writer: new Writer(database, registry, live, config.maxQueuedWrites),
    segmenting: new Segmenting(),
    fitting: new Fitting(database, registry),
    extractor: new Extractor({ timeZone: config.timeZone, timeoutMs: config.extractTimeoutMs }),
  };
  const runner = new JobRunner(services, services.queue, HANDLERS);
  await services.queue.start();
  if (runsJobs) await runner.start();

  const poll = async (): Promise<void> => {
    const pulses = await registry.poll();
    live.tend(config.modelMemoryMb * 2 ** 20);
    if (runsJobs) await settleDue(services, pulses);
  };
  const loops = [repeat(POLL_MS, poll, telemetry.error)];
  if (runsJobs) loops.push(repeat(REVIVE_MS, () => runner.revive(config.jobTimeoutMs), telemetry.error));
  telemetry.watch({
    fenlei_model_bytes: { help: 'Estimated memory of the loaded models', read: () => live.bytes },
    fenlei_queued_writes: { help: 'Writes running or waiting', read: () => services.writer.queued },
    fenlei_running_jobs: { help: 'Jobs running in this process', read: () => runner.runningCount },
  });

  return {
    ...services,
    async stop(): Promise<void> {
      await Promise.all(loops.map((stop) => stop()));
      await runner.stop();
      await services.queue.stop();
      await Promise.all([services.segmenting.close(), services.fitting.close(), services.extractor.close()]);
      await database.close();
    },
  };
}
