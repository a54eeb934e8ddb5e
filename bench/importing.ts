import { setTimeout as sleep } from 'node:timers/promises';
import { withPeers } from './peer-process.ts';
import { millisecondsOf, printTable, quantile, type Row, whole } from './report.ts';
import { compareRounds, inRounds, median } from './rounds.ts';
import type { Run } from './run.ts';
import { classifyMutation, Served, unlabelled } from './served.ts';
import { cpuSecondsOf, type Store, type StoreKind, withStore } from './stores.ts';

export interface Timing {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes?: number;
}

export interface ImportOptions {
  rounds: number;
  /** Another built checkout of Fenlei, to time beside this one. */
  against?: string;
}

const NAME = 'news';
const PEER = 'sklearn-svm-words';
const CLASSIFY = classifyMutation('category { name } confidence');
const IDLE_MS = 8000;

/** From starting `fenlei import` until the classifier has settled. */
export async function timeImport(served: Served, store: Store, name: string, path: string): Promise<Required<Timing>> {
  const usedCpu = (): number => served.cpuSeconds + store.cpuSeconds() + cpuSecondsOf('self');
  const cpuBefore = usedCpu();
  const seconds = (await millisecondsOf(() => served.run('import', name, path))) / 1000;
  return { seconds, cpuSeconds: usedCpu() - cpuBefore, peakMegabytes: served.megabytes('VmHWM') };
}

const importAfresh = (path: string, checkout?: string): Promise<Timing> =>
  withStore('embedded', async (store) => {
    const served = await Served.start(store, {}, ['serve'], checkout);
    return timeImport(served, store, NAME, path).finally(() => served.stop('SIGKILL'));
  });

async function compareImports(run: Run, corpus: string, { rounds, against }: ImportOptions): Promise<Row[]> {
  const path = run.path(corpus, 'train');
  const turns: Record<string, () => Promise<Timing>> = { 'fenlei import': () => importAfresh(path) };
  if (against) turns['the other checkout'] = () => importAfresh(path, against);
  const setting = run.peerSetting(corpus);
  const results = await (setting
    ? withPeers(setting, (ask) => {
        turns[`${PEER}, training`] = async () => {
          const { seconds } = await ask(PEER, 'fit', 0);
          return { seconds, cpuSeconds: seconds };
        };
        return inRounds(rounds, Object.values(turns));
      })
    : inRounds(rounds, Object.values(turns)));
  const times = results.map((timings) => timings.map(({ seconds }) => seconds));
  return Object.keys(turns).map((name, at) => {
    const peaks = results[at].flatMap(({ peakMegabytes }) => peakMegabytes ?? []);
    return {
      [corpus]: name,
      'seconds: median (worst)': `${median(times[at]).toFixed(1)} (${Math.max(...times[at]).toFixed(1)})`,
      'CPU seconds': median(results[at].map(({ cpuSeconds }) => cpuSeconds)).toFixed(1),
      "the server's peak, MB": peaks.length > 0 ? whole(Math.max(...peaks)) : undefined,
      'our time over theirs: median (worst)': at > 0 ? compareRounds(times[0], times[at], Math.max) : undefined,
    };
  });
}

/** One document at a time, a hundred times a second, while the corpus is imported and settled. */
const classifyDuringImport = (run: Run, corpus: string, kind: StoreKind): Promise<Row> =>
  withStore(kind, async (store) => {
    const served = await Served.start(store);
    const test = unlabelled(run.read(corpus, 'test'));
    await served.run('import', NAME, run.path(corpus, 'test'));
    const classify = (at: number): Promise<unknown> =>
      served.client.query(CLASSIFY, { name: NAME, documents: [test[at % test.length]] });
    await classify(0);
    let isImporting = true;
    const importing = served.run('import', NAME, run.path(corpus, 'train')).finally(() => {
      isImporting = false;
    });
    // Sent by the clock and not after each answer, so that a stall counts against every request it delays.
    const requests: Promise<number>[] = [];
    for (; isImporting; await sleep(10)) requests.push(millisecondsOf(() => classify(requests.length)));
    await importing;
    const times = await Promise.all(requests);
    await served.stop('SIGKILL');
    const [p50, p99, slowest] = [0.5, 0.99, 1].map((share) => whole(quantile(times, share)));
    return { store: kind, p50, p99, slowest };
  });

/** A server that was started on an existing store, and has been left alone after answering. */
const idleMemory = (run: Run, corpus: string): Promise<Row> =>
  withStore('embedded', async (store) => {
    const first = await Served.start(store);
    await first.run('import', NAME, run.path(corpus, 'train'));
    await first.stop();
    const served = await Served.start(store);
    const documents = unlabelled(run.read(corpus, 'test'));
    const row: Row = { corpus };
    for (const [title, methods] of Object.entries({ LINEAR: ['LINEAR'], 'all methods': ['WEIGHTED_BAYES', 'TREE'] })) {
      for (const method of methods) await served.client.query(CLASSIFY, { name: NAME, documents, method });
      await sleep(IDLE_MS);
      row[`after ${title}`] = whole(served.megabytes('VmRSS'));
    }
    await served.stop('SIGKILL');
    return row;
  });

export async function benchImporting(run: Run, options: ImportOptions): Promise<void> {
  for (const corpus of run.among('sogou')) {
    printTable('Importing into a running embedded server', await compareImports(run, corpus, options));
    const rows = [await classifyDuringImport(run, corpus, 'embedded')];
    if (run.options.postgres) rows.push(await classifyDuringImport(run, corpus, 'postgres'));
    printTable('classify during an import, ms', rows);
  }
  for (const corpus of run.among('cec')) printTable('An idle embedded server, MB', [await idleMemory(run, corpus)]);
}
