import type { MessagePort } from 'node:worker_threads';
import type { Config } from '../../config.ts';
import { type ErrorCode, type InputPath, UserError } from '../../engine/errors.ts';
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
  { value: T } | { refusal: { code: ErrorCode; message: string; inputPath?: InputPath } } | { fault: unknown };

export async function toOutcome<T>(work: () => Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof UserError)) return { fault: error };
    return { refusal: { code: error.code, message: error.message, inputPath: error.inputPath } };
  }
}

export function fromOutcome<T>(outcome: Outcome<T>): T {
  if ('value' in outcome) return outcome.value;
  if ('fault' in outcome) throw outcome.fault;
  throw new UserError(outcome.refusal.code, outcome.refusal.message, outcome.refusal.inputPath);
}
