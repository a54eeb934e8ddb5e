import { messageOf, UserError } from '../../engine/errors.ts';
import { repeat } from '../../repeat.ts';
import { isOutage, type Session } from '../../store/database.ts';
import type { JobQueue } from '../../store/job-queue.ts';
import {
  beatJob,
  type ClaimedJob,
  claimJob,
  endJob,
  findJob,
  findQueuedJobs,
  type Job,
  type JobKind,
  releaseJob,
  reviveJobs,
} from '../../store/jobs.ts';
import type { Services } from '../services.ts';

/** A running job, as its handler sees it. A handler may be run again after a crash, so it must be safe to repeat. */
export interface JobRun<Input> {
  job: ClaimedJob;
  input: Input;
  signal: AbortSignal;
  report(progress: number): void;
  /** Call inside the transaction that commits the job's effect: it throws if the job was cancelled or taken over. */
  confirm(session: Session): Promise<void>;
}

export type JobHandler<Input = never> = (services: Services, run: JobRun<Input>) => Promise<unknown>;

const HEARTBEAT_MS = 400;
const JOBS_OF_A_KIND = 2;
const MAX_ATTEMPTS = 10;

/** Takes jobs from the queue and runs them, with a heartbeat by which other workers notice if this one dies. */
export class JobRunner {
  readonly #services: Services;
  readonly #queue: JobQueue;
  readonly #handlers: Record<JobKind, JobHandler>;
  readonly #running = new Map<number, { kind: JobKind; controller: AbortController; done: Promise<void> }>();
  #isStopping = false;

  constructor(services: Services, queue: JobQueue, handlers: Record<JobKind, JobHandler>) {
    this.#services = services;
    this.#queue = queue;
    this.#handlers = handlers;
  }

  get runningCount(): number {
    return this.#running.size;
  }

  async start(): Promise<void> {
    await this.#queue.listen((id) => this.#receive(id));
    // On the embedded database no other process can be running them.
    if (this.#services.database.isEmbedded) await this.revive(0);
  }

  /** Queues again the jobs whose worker or whose message has been lost. */
  async revive(silentMs: number): Promise<void> {
    const ids = await reviveJobs(this.#services.database.session, silentMs, [...this.#running.keys()]);
    for (const id of ids.sort((left, right) => left - right)) await this.#queue.send(id);
  }

  /** Hands the running jobs back for another worker, or the next start. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    const running = [...this.#running.values()];
    for (const { controller } of running) controller.abort();
    await Promise.all(running.map(({ done }) => done));
  }

  async #receive(id: number): Promise<void> {
    const job = await findJob(this.#services.database.session, id);
    if (job?.state === 'QUEUED') await this.#tryStart(job);
  }

  async #tryStart(queued: Job): Promise<void> {
    const { database, telemetry } = this.#services;
    const { id, kind } = queued;
    const busy = [...this.#running.values()].filter((running) => running.kind === kind).length;
    if (this.#isStopping || busy >= JOBS_OF_A_KIND || this.#running.has(id)) return;
    const job = await claimJob(database, queued);
    if (!job) return;
    if (this.#isStopping) return releaseJob(database.session, job);

    const controller = new AbortController();
    const done = this.#run(job, controller)
      .finally(() => this.#running.delete(id))
      .then(async () => {
        if (!this.#isStopping)
          for (const next of await findQueuedJobs(database.session, kind)) await this.#tryStart(next);
      })
      .catch(telemetry.error);
    this.#running.set(id, { kind, controller, done });
  }

  async #run(job: ClaimedJob, controller: AbortController): Promise<void> {
    const { database, telemetry } = this.#services;
    const { signal } = controller;
    const startedAt = performance.now();
    let progress = job.progress;
    const confirm = async (session: Session): Promise<void> => {
      if (!(await beatJob(session, job, progress))) controller.abort();
      signal.throwIfAborted();
    };
    const stopBeating = repeat(
      HEARTBEAT_MS,
      () => confirm(database.session),
      () => {},
    );
    const report = (share: number): void => {
      progress = Math.max(progress, Math.min(share, 0.99));
    };

    try {
      if (job.attempt > MAX_ATTEMPTS)
        throw new UserError('UNAVAILABLE', `The job was interrupted ${MAX_ATTEMPTS} times. See the workers' logs.`);
      const result = await this.#handlers[job.kind](this.#services, {
        job,
        input: job.input as never,
        signal,
        report,
        confirm,
      });
      await endJob(database.session, job, { state: 'SUCCEEDED', result });
      telemetry.jobEnded(job, 'SUCCEEDED', performance.now() - startedAt);
    } catch (error) {
      if (signal.aborted || isOutage(error)) return await releaseJob(database.session, job);
      if (!(error instanceof UserError)) telemetry.error(error);
      const reason = error instanceof UserError ? messageOf(error) : "The job failed. See the server's log.";
      await endJob(database.session, job, { state: 'FAILED', error: reason });
      telemetry.jobEnded(job, 'FAILED', performance.now() - startedAt);
    } finally {
      await stopBeating();
    }
  }
}
