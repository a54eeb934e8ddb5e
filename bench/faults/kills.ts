import { setTimeout as sleep } from 'node:timers/promises';
import { settle } from '../../src/cli/jobs.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { printTable, type Row, whole } from '../report.ts';
import { Served } from '../served.ts';
import { type StoreKind, withStore } from '../stores.ts';
import { auditInto, createClassifier, describeAudit, isClean, Ledger, NAME } from './ledger.ts';

const KILLS = 50;
const WRITERS = 6;
const ENVIRONMENT = { FENLEI_JOB_TIMEOUT_MS: '2000' };

/** Kills the server at random moments while it learns, relabels, forgets and settles. */
export async function tryKills(): Promise<boolean> {
  const rows: Row[] = [];
  let hasPassed = true;
  for (const kind of ['embedded', 'postgres'] as StoreKind[]) {
    await withStore(kind, async (store) => {
      const random = seededRandom(1);
      const ledgers = Array.from({ length: WRITERS }, (_, writer) => new Ledger(writer));
      const audit = { lost: 0, halved: 0, differences: 0 };
      let settles = 0;
      let served = await Served.start(store, ENVIRONMENT);
      await createClassifier(served.client);
      for (let kill = 0; kill < KILLS; kill++) {
        const { client } = served;
        const untilKilled = async (step: () => Promise<unknown>): Promise<void> => {
          for (;;) await step();
        };
        const load = Promise.allSettled([
          ...ledgers.map((ledger) => untilKilled(() => ledger.write(client))),
          untilKilled(() => settle(client, NAME).then(() => settles++)),
        ]);
        await sleep(900 + 1500 * random());
        await served.stop('SIGKILL');
        await load;
        served = await Served.start(store, ENVIRONMENT);
        await auditInto(audit, served.client, ledgers);
      }
      await settle(served.client, NAME);
      await served.stop();
      hasPassed &&= isClean(audit);
      const writes = ledgers.reduce((sum, { acknowledged }) => sum + acknowledged, 0);
      rows.push({
        store: kind,
        kills: KILLS,
        'writes acknowledged': whole(writes),
        'settles finished': settles,
        ...describeAudit(audit),
      });
    });
  }
  printTable('Kills', rows);
  return hasPassed;
}
