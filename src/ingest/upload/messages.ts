import type { MessagePort } from 'node:worker_threads';
import type { Config } from '../../config.ts';
import { UserError } from '../../engine/errors.ts';
import type { ImportHost, PathImport } from './import-path.ts';

export interface UploadTask {
  request: PathImport;
  config: Config;
  /** Where the worker asks the main thread for something. */
  calls: MessagePort;
}

/** Each call brings a port of its own for the answer. */
export interface HostCall {
  method: keyof ImportHost;
  argument: unknown;
  reply: MessagePort;
}

/** A result or a failure as it passes between threads, which would strip a UserError of its code. */
export type Outcome<T> =
  { value: T } | { refusal: Pick<UserError, 'code' | 'message' | 'inputPath' | 'why'> } | { fault: unknown };

export async function toOutcome<T>(work: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof UserError)) return { fault: error };
    const { code, message, inputPath, why } = error;
    return { refusal: { code, message, inputPath, why } };
  }
}

export function fromOutcome<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value;
  if ('fault' in outcome) throw outcome.fault;
  const { code, message, inputPath, why } = outcome.refusal;
  throw new UserError(code, message, inputPath, why);
}
