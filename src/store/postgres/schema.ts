import type { Client } from 'pg';
import { UserError } from '../../engine/errors.ts';
import { findQueueSchema } from '../queue-schema.ts';

async function holdsStore(client: Client, schema: string): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT FROM pg_tables WHERE schemaname = $1 AND tablename = 'TermStatistic'`,
    [schema],
  );
  return rowCount === 1;
}

/** The schema that the address names, or else the first on the search path. Refuses a database that cannot serve. */
export async function chooseSchema(client: Client, named: string | undefined): Promise<string> {
  const { rows } = await client.query(
    `SELECT current_schema() AS first, current_setting('server_encoding') AS encoding`,
  );
  const [{ first, encoding }] = rows;
  const schema: string | null = named ?? first;
  if (!schema) {
    throw new UserError(
      'UNAVAILABLE',
      "The database's search_path has no schema that exists and that this role may use. Create one, grant USAGE on it, or add ?schema=NAME to DATABASE_URL.",
    );
  }
  const isNew = !(await holdsStore(client, schema));
  // SQL_ASCII passes bytes through, so a store that was begun in it must still open.
  if (encoding !== 'UTF8' && (isNew || encoding !== 'SQL_ASCII')) {
    throw new UserError(
      'UNAVAILABLE',
      `The database's encoding is ${encoding}, and Fenlei needs UTF8. Make one with "createdb --encoding UTF8 --template template0".`,
    );
  }
  // A store with no queue of its own is from a release that ignored ?schema=. A new, empty store must not hide it.
  const mayHideOldStore = isNew && schema !== first && first === 'public' && (await holdsStore(client, first));
  if (mayHideOldStore && !(await findQueueSchema(client, first)).isInstalled) {
    throw new UserError(
      'UNAVAILABLE',
      `An earlier release ignored ?schema=${schema} and kept its store in the schema public. Start once without ?schema= to upgrade that store; then ?schema= makes a separate one.`,
    );
  }
  return schema;
}
