import { repeat } from '../../repeat.ts';
import { claimJobEarly, findJob, findQueuedJobs, type Job, type JobKind, reviveJobs } from '../../store/jobs.ts';
import type { Services } from '../services.ts';
import type { JobRunner } from './job-runner.ts';
import { isFinished } from './jobs.ts';

const RETRY_MS = 100;
// Jobs of these kinds build on each other, so the earlier ones in the queue are run first.
const ORDERED: readonly JobKind[] = ['DICTIONARY'];

/** Runs the jobs that this process asks for, with or without other workers, and leaves all others alone. */
export class OwnJobs {
  readonly #services: Pick<Services, 'config' | 'database' | 'telemetry'>;
  readonly #runner: JobRunner;
  readonly #wanted = new Set<number>();
  readonly #stopRetrying: () => Promise<void>;
  #advancing: Promise<void> = Promise.resolve();

  constructor(services: Pick<Services, 'config' | 'database' | 'telemetry'>, runner: JobRunner) {
    this.#services = services;
    this.#runner = runner;
    this.#stopRetrying = repeat(RETRY_MS, () => this.#advanceAll(), services.telemetry.error);
  }

  add({ id }: Job): void {
    this.#wanted.add(id);
    void this.#advanceAll();
  }

  async stop(): Promise<void> {
    this.#wanted.clear();
    await this.#stopRetrying();
    await this.#advancing;
  }

  #advanceAll(): Promise<void> {
    this.#advancing = this.#advancing
      .then(async () => {
        for (const id of this.#wanted) if (!this.#runner.runningIds.includes(id)) await this.#advance(id);
      })
      .catch(this.#services.telemetry.error);
    return this.#advancing;
  }

  async #advance(id: number): Promise<void> {
    const { config, database } = this.#services;
    const job = await findJob(database.session, id);
    if (!job || isFinished(job)) return void this.#wanted.delete(id);
    // A dead worker may hold this job, or one before it. On the embedded database there is no other live one.
    await reviveJobs(database.session, database.isEmbedded ? 0 : config.jobTimeoutMs, this.#runner.runningIds, job);
    if (!ORDERED.includes(job.kind)) return this.#runner.tryStart(job, claimJobEarly);
    const queued = await findQueuedJobs(database.session, job.kind);
    const next = queued.find((other) => other.classifierId === job.classifierId && other.id <= id);
    if (next) await this.#runner.tryStart(next);
  }
}
