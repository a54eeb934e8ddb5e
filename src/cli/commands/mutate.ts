import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { printJson } from '../output.ts';

/** Runs a mutation on the `$id` that `find` gives, and prints `done`, or as JSON the field aliased `result`. */
export async function mutate(
  find: (client: Client) => Promise<{ id: string }>,
  options: StoreOptions,
  mutation: string,
  variables: object,
  done: string,
): Promise<void> {
  async function run(client: Client): Promise<unknown> {
    const { id } = await find(client);
    return (await client.query<{ result: unknown }>(mutation, { id, ...variables })).result;
  }
  const result = await withClient(options, run, { writes: true });
  if (options.json) printJson(result);
  else console.log(done);
}
