import type { Pool } from 'pg';
import type { Cause } from './failures.ts';

/** What differs between the embedded database and a Postgres server. */
export interface Backend {
  readonly pool: Pool;
  /** Where the store's tables are. */
  readonly schema: string;
  /** What stands in the way of a write just now, if anything. */
  obstacle(): Promise<Cause | undefined>;
  stop(): Promise<void>;
}
