import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../engine/errors.ts';
import type { Client } from './client.ts';
import { INTERRUPTED, Interrupted } from './interrupt.ts';
import { withProgress } from './output.ts';

interface Job<Result> {
  state: 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED' | 'CANCELLED';
  progress: number;
  error: string | null;
  result: Result;
}

export interface JobRequest {
  title: string;
  /** Selects `job: … { id }`. */
  mutation: string;
  variables: object;
  /** The selection on `JobResult`. */
  result?: string;
}

const POLL_MS = 100;
const PATIENT_POLLS = 80;

/** Starts a job and waits for its result, showing progress. Ctrl-C cancels it. */
export async function runJob<Result>(
  client: Client,
  { title, mutation, variables, result = '__typename' }: JobRequest,
): Promise<Result> {
  const { id } = (await client.query<{ job: { id: string } }>(mutation, variables)).job;
  let isInterrupted = false;
  function cancel(): void {
    isInterrupted = true;
    client.query('mutation ($id: ID!) { cancelJob(id: $id) { id } }', { id }).catch(() => process.exit(INTERRUPTED));
  }
  process.once('SIGINT', cancel);
  return withProgress(title, async (bar) => {
    for (let polls = 1; ; polls++) {
      await sleep(POLL_MS);
      const { job } = await client.query<{ job: Job<Result> | null }>(
        `query ($id: ID!) { job(id: $id) { state progress error result { ${result} } } }`,
        { id },
      );
      if (isInterrupted && job?.state !== 'QUEUED' && job?.state !== 'RUNNING')
        throw new Interrupted(job?.state === 'SUCCEEDED' ? `${title} had just finished.` : `${title} was cancelled.`);
      if (job?.state === 'SUCCEEDED') return job.result;
      if (!job || job.state === 'CANCELLED' || job.state === 'FAILED')
        throw new UserError('UNAVAILABLE', job?.error ?? `${title} was cancelled.`);
      if (polls === PATIENT_POLLS && job.state === 'QUEUED')
        bar.say('The job is still queued: an earlier one is running, or no worker is.');
      bar.update(job.progress);
    }
  }).finally(() => process.off('SIGINT', cancel));
}

export async function settle(client: Client, name: string): Promise<void> {
  await runJob(client, {
    title: 'Settling',
    mutation: 'mutation ($name: String!) { job: train(classifier: $name) { id } }',
    variables: { name },
  });
}
