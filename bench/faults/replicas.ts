import { setTimeout as sleep } from 'node:timers/promises';
import { settle } from '../../src/cli/jobs.ts';
import type { UserError } from '../../src/engine/errors.ts';
import { methodsOf } from '../../src/engine/methods/index.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/settings.ts';
import { printTable, quantile, whole } from '../report.ts';
import { classifyMutation, LEARN, Served, unlabelled } from '../served.ts';
import { withStore } from '../stores.ts';
import { auditInto, createClassifier, describeAudit, isClean, Ledger, NAME, SAMPLE } from './ledger.ts';

const WRITERS = 20;
const PHASE_MS = 8000;
const OUTAGE_MS = 3000;
const PROPAGATIONS = 20;

const answersOf = ({ client }: Served, fields: string, count: number): Promise<unknown[]> =>
  Promise.all(
    methodsOf(DEFAULT_SETTINGS).map((method) =>
      client.query(classifyMutation(fields), { name: NAME, method, documents: unlabelled(SAMPLE.slice(0, count)) }),
    ),
  );

/** How long after a write's acknowledgement every other replica's answers reflect it. */
async function propagationMs([origin, ...others]: readonly Served[], round: number): Promise<number> {
  const documents = [{ key: 'probe', text: `探针 ${round}`, labels: ['甲'] }];
  const { learn } = await origin.client.query<{ learn: { revision: number } }>(LEARN, { name: NAME, documents });
  const start = performance.now();
  for (const { client } of others) {
    const revision = async (): Promise<number> =>
      (
        await client.query<{ classify: { revision: number }[] }>(classifyMutation('revision'), {
          name: NAME,
          documents: [{ text: '地震' }],
        })
      ).classify[0].revision;
    while ((await revision()) < learn.revision && performance.now() - start < 10_000) await sleep(5);
  }
  return performance.now() - start;
}

/** Three replicas under twenty writers, with Postgres crashing in the middle. */
export function tryReplicas(): Promise<boolean> {
  return withStore('postgres', async (store) => {
    const replicas = await Promise.all([0, 1, 2].map(() => Served.start(store, { FENLEI_SETTLE_WITHIN_MS: '2000' })));
    await createClassifier(replicas[0].client);
    await settle(replicas[0].client, NAME);
    for (const replica of replicas) await answersOf(replica, 'outcome', 1);

    const ledgers = Array.from({ length: WRITERS }, (_, writer) => new Ledger(writer));
    const counts = { refused: 0, unclear: 0, classified: 0, unclassified: 0 };
    let isRunning = true;
    const writing = ledgers.map(async (ledger, writer) => {
      for (let turn = writer; isRunning; turn++) {
        await ledger.write(replicas[turn % 3].client).catch((error: UserError) => {
          counts[error.message.includes('database cannot be reached') ? 'refused' : 'unclear']++;
          return sleep(100);
        });
      }
    });
    const classifying = replicas.map(async (replica) => {
      for (; isRunning; await sleep(50))
        await answersOf(replica, 'outcome', 1).then(
          () => counts.classified++,
          () => counts.unclassified++,
        );
    });
    await sleep(PHASE_MS);
    store.control('crash');
    await sleep(OUTAGE_MS);
    store.control('start');
    await sleep(PHASE_MS);
    isRunning = false;
    await Promise.all([...writing, ...classifying]);

    const audit = { lost: 0, halved: 0, differences: 0 };
    await auditInto(audit, replicas[1].client, ledgers);
    const delays: number[] = [];
    for (let round = 0; round < PROPAGATIONS; round++) delays.push(await propagationMs(replicas, round));
    await settle(replicas[2].client, NAME);
    await sleep(1000);
    const answers = await Promise.all(
      replicas.map((replica) =>
        answersOf(replica, 'outcome scores(first: 20) { category { name } probability }', SAMPLE.length),
      ),
    );
    const areIdentical = new Set(answers.map((own) => JSON.stringify(own))).size === 1;
    await Promise.all(replicas.map((replica) => replica.stop()));

    const figures = {
      'writes acknowledged': whole(ledgers.reduce((sum, { acknowledged }) => sum + acknowledged, 0)),
      'writes refused as UNAVAILABLE': counts.refused,
      'writes failed otherwise': counts.unclear,
      ...describeAudit(audit),
      'rounds of classify by every method, failed': `${counts.unclassified} of ${whole(counts.classified + counts.unclassified)}`,
      'a write reaches every replica: slowest of 20, ms': whole(quantile(delays, 1)),
      'answers once settled': areIdentical ? 'identical' : 'different',
    };
    printTable(
      'Replicas',
      Object.entries(figures).map(([measure, result]) => ({ measure, result })),
    );
    return isClean(audit) && areIdentical && counts.unclear + counts.unclassified === 0 && quantile(delays, 1) < 1000;
  });
}
