import { type StoreOptions, withClient } from '../connect.ts';
import { settle } from '../jobs.ts';
import { printJson } from '../output.ts';

export async function train(name: string, options: StoreOptions): Promise<void> {
  const settled = await withClient(
    options,
    async (client) => {
      await settle(client, name);
      return client.classifier<{ settledRevision: number }>(name, 'settledRevision');
    },
    { writes: true },
  );
  if (options.json) printJson(settled);
  else console.log(`Settled at revision ${settled.settledRevision}.`);
}
