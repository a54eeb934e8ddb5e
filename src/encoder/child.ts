// The program that an `Encoder` runs: it loads the folder that it is given, and answers each message with vectors.
import { messageOf } from '../engine/errors.ts';

export interface Request {
  id: number;
  /** An empty list asks only whether the encoder has loaded. */
  texts: string[];
}

export type Reply = { id: number } & ({ fingerprint: string; vectors: Int8Array[] } | { error: string });

// Imported here, so that a runtime which cannot load on this system is reported like any other failure.
const loading = import('./bert.ts').then(({ loadBert }) => loadBert(process.argv[2]));
loading.catch(() => {});

async function answer({ id, texts }: Request): Promise<Reply> {
  try {
    const { fingerprint, encode } = await loading;
    const vectors: Int8Array[] = [];
    for (const text of texts) vectors.push(await encode(text));
    return { id, fingerprint, vectors };
  } catch (error) {
    return { id, error: messageOf(error) };
  }
}

process.on('message', async (request: Request) => process.send?.(await answer(request), () => {}));
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole group, and the server may still be finishing requests.
process.on('SIGINT', () => {});
