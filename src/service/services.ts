import type { Config } from '../config.ts';
import type { Extractor } from '../ingest/html/extractor.ts';
import type { Database } from '../store/database.ts';
import type { JobQueue } from '../store/job-queue.ts';
import type { OwnJobs } from './jobs/own-jobs.ts';
import type { LiveModels } from './live/live-models.ts';
import type { Registry } from './registry.ts';
import type { TextIndexes } from './search/text-indexes.ts';
import type { Telemetry } from './telemetry.ts';
import type { Fitting } from './threads/fitting.ts';
import type { Scoring } from './threads/scoring.ts';
import type { Segmenting } from './threads/segmenting.ts';
import type { Vectors } from './vectors/vectors.ts';
import type { Writer } from './write/writer.ts';

/** What the use cases are given. */
export interface Services {
  readonly config: Config;
  readonly telemetry: Telemetry;
  readonly database: Database;
  readonly queue: JobQueue;
  /** Set only in a command, which runs its own jobs without the queue. */
  readonly ownJobs?: Pick<OwnJobs, 'add'>;
  readonly registry: Registry;
  readonly live: LiveModels;
  readonly texts: TextIndexes;
  readonly writer: Writer;
  readonly segmenting: Segmenting;
  readonly scoring: Scoring;
  readonly fitting: Fitting;
  readonly vectors: Vectors;
  readonly extractor: Extractor;
}
