import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../engine/errors.ts';
import { causeOf, UNREACHABLE } from '../store/failures.ts';
import type { Services } from './services.ts';

type Checked = Pick<Services, 'database' | 'registry'>;

const CATCH_UP_MS = 3000;

async function findObstacle({ database, registry }: Checked): Promise<string | undefined> {
  const cause = await database.obstacle();
  // No other process writes to the embedded database, so there is nothing to catch up with.
  if (!cause && !database.isEmbedded) await registry.poll();
  return cause?.status;
}

/** Why the store cannot serve just now, in a few words, or undefined if it takes writes and has seen everyone else's. */
export function readiness(services: Checked): Promise<string | undefined> {
  return Promise.race([
    findObstacle(services).catch((error) => (causeOf(error) ?? UNREACHABLE).status),
    sleep(CATCH_UP_MS, 'stale: the database does not answer', { ref: false }),
  ]);
}

/** What a caller may be told of an error, or undefined if it is a fault of ours. */
export function explain(error: unknown): UserError | undefined {
  if (error instanceof UserError) return error;
  const cause = causeOf(error);
  return cause && new UserError('UNAVAILABLE', cause.message);
}
