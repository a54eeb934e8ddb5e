import { EventEmitter } from 'node:events';
import { UserError } from '../../engine/errors.ts';
import { repeat } from '../../repeat.ts';
import { isOutage, type Session } from '../../store/database.ts';
import {
  beatJob,
  type ClaimedJob,
  claimJob,
  endJob,
  type Job,
  type JobEnd,
  type JobKind,
  releaseJob,
} from '../../store/jobs.ts';
import { explain } from '../health.ts';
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
// Sending mostly waits for receivers.
const roomFor = (kind: JobKind): number => (kind === 'DELIVER' ? 16 : 2);
const MAX_ATTEMPTS = 10;

/** Runs jobs, with a heartbeat by which other workers notice if this one dies. `ended` means that there is room again. */
export class JobRunner extends EventEmitter<{ ended: [JobKind] }> {
  readonly #services: Services;
  readonly #handlers: Record<JobKind, JobHandler>;
  /** A job is here from before it is claimed until its end is stored. */
  readonly #running = new Map<number, { kind: JobKind; controller: AbortController; done: Promise<void> }>();
  #isStopping = false;

  constructor(services: Services, handlers: Record<JobKind, JobHandler>) {
    super();
    this.#services = services;
    this.#handlers = handlers;
  }

  get runningIds(): number[] {
    return [...this.#running.keys()];
  }

  /** Starts the job if there is room and `claim` gets it. Does not wait for it to end. */
  async tryStart(queued: Job, claim = claimJob): Promise<void> {
    const { database, telemetry } = this.#services;
    const { id, kind } = queued;
    const busy = [...this.#running.values()].filter((running) => running.kind === kind).length;
    if (this.#isStopping || busy >= roomFor(kind) || this.#running.has(id)) return;

    const controller = new AbortController();
    const claiming = claim(database, queued);
    const finish = async (): Promise<void> => {
      const job = await claiming.catch(() => undefined);
      if (job) await this.#run(job, controller).catch(telemetry.error);
      this.#running.delete(id);
      if (job && !this.#isStopping) this.emit('ended', kind);
    };
    const done = finish();
    this.#running.set(id, { kind, controller, done });
    if (!(await claiming)) await done;
  }

  /** Hands the running jobs back for another worker, or the next start. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    const running = [...this.#running.values()];
    for (const { controller } of running) controller.abort();
    await Promise.all(running.map(({ done }) => done));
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
    const end = async (outcome: JobEnd): Promise<void> => {
      if (await endJob(database.session, job, outcome))
        telemetry.jobEnded(job, outcome.state, performance.now() - startedAt);
    };

    try {
      signal.throwIfAborted();
      if (job.attempt > MAX_ATTEMPTS)
        throw new UserError('UNAVAILABLE', `The job was interrupted ${MAX_ATTEMPTS} times. See the workers' logs.`);
      const result = await this.#handlers[job.kind](this.#services, {
        job,
        input: job.input as never,
        signal,
        report,
        confirm,
      });
      await end({ state: 'SUCCEEDED', result });
    } catch (error) {
      if (signal.aborted || isOutage(error)) return await releaseJob(database.session, job);
      if (!(error instanceof UserError)) telemetry.error(error);
      await end({ state: 'FAILED', error: explain(error)?.message ?? "The job failed. See the server's log." });
    } finally {
      await stopBeating();
    }
  }
}
