import { chunked } from '../src/time-slices.ts';
import { Served } from './served.ts';
import { withStore } from './stores.ts';

const NAME = 'news';
const UNSETTLED = { FENLEI_SETTLE_PAUSE_MS: '3600000', FENLEI_SETTLE_WITHIN_MS: '3600000' };
const STORE =
  'mutation ($name: String!, $documents: [TextInput!]!) { store(classifier: $name, documents: $documents) { revision } }';

/** An empty classifier on a server of its own, which settles only when asked. */
export function withClassifier<T>(
  use: (served: Served, name: string) => Promise<T>,
  changes: NodeJS.ProcessEnv = {},
): Promise<T> {
  return withStore('embedded', async (store) => {
    const served = await Served.start(store, { ...UNSETTLED, ...changes });
    try {
      await served.client.query(`mutation { createClassifier(name: "${NAME}") { id } }`);
      return await use(served, NAME);
    } finally {
      await served.stop('SIGKILL');
    }
  });
}

export async function storeAll({ client }: Served, name: string, documents: readonly object[]): Promise<void> {
  for (const batch of chunked(documents, 1000)) await client.query(STORE, { name, documents: batch });
}
