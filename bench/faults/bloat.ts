import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { printTable, type Row, whole } from '../report.ts';
import { Served } from '../served.ts';
import { withStore } from '../stores.ts';
import { createClassifier, Ledger } from './ledger.ts';

const STAGES = 4;
const WRITES_A_STAGE = 5000;
const MOST_GROWTH = 1.5;

/** Of the tables and indexes; the write-ahead log comes and goes between checkpoints. */
function megabytesIn(folder: string): number {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return (
    paths.reduce((sum, path) => sum + (statSync(join(folder, path), { throwIfNoEntry: false })?.size ?? 0), 0) / 2 ** 20
  );
}

/** Small writes without a pause to a corpus that stays the same size. */
export function tryBloat(): Promise<boolean> {
  return withStore('embedded', async (store) => {
    const served = await Served.start(store, { FENLEI_SETTLE_WITHIN_MS: '5000' });
    await createClassifier(served.client);
    const ledger = new Ledger(0);
    const sizes: number[] = [];
    const row: Row = { writes: 'tables and indexes, MB' };
    for (let stage = 1; stage <= STAGES; stage++) {
      for (let write = 0; write < WRITES_A_STAGE; write++) await ledger.write(served.client);
      sizes.push(megabytesIn(join(store.directory, 'postgres/base')));
      row[whole(stage * WRITES_A_STAGE)] = whole(sizes[stage - 1]);
    }
    await served.stop();
    printTable('The embedded store under small writes', [row]);
    return sizes[STAGES - 1] < MOST_GROWTH * sizes[0];
  });
}
