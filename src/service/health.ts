import { UserError } from '../engine/errors.ts';
import { isOutage, ping } from '../store/database.ts';
import type { Services } from './services.ts';

/** The embedded database lives and dies with the process, and a question to it would wait behind an import. */
export async function canReachDatabase({ database }: Pick<Services, 'database'>): Promise<boolean> {
  return (
    database.isEmbedded ||
    ping(database.session).then(
      () => true,
      () => false,
    )
  );
}

/** Why the store cannot serve just now, in a few words, or undefined if it can. */
export async function readiness({ database }: Pick<Services, 'database'>): Promise<string | undefined> {
  return (await canReachDatabase({ database })) ? undefined : 'no database';
}

/** What a caller may be told of an error, or undefined if it is a fault of ours. */
export function explain(error: unknown): UserError | undefined {
  if (error instanceof UserError) return error;
  if (!isOutage(error)) return undefined;
  return new UserError(
    'UNAVAILABLE',
    'The database cannot be reached. Try again shortly: repeating a write counts nothing twice.',
  );
}
