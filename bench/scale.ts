import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { settle } from '../src/cli/jobs.ts';
import { writeDocuments } from '../src/ingest/files/write-documents.ts';
import { chunked } from '../src/time-slices.ts';
import { enlarge } from './enlarge.ts';
import { timeExplorer } from './explorer.ts';
import { timeImport } from './importing.ts';
import { type Figures, timeQueries, timeWrites } from './queries.ts';
import { millisecondsOf, printTable, quantile, timeEach, whole } from './report.ts';
import type { Run } from './run.ts';
import { classifyMutation, fenlei, Served, unlabelled } from './served.ts';
import { type Store, type StoreKind, withStore } from './stores.ts';

const NAME = 'news';
const CLASSIFY = classifyMutation('category { name } confidence');
// So that no refit runs while single requests are timed.
const UNSETTLED = { FENLEI_SETTLE_PAUSE_MS: '3600000', FENLEI_SETTLE_WITHIN_MS: '3600000' };
const CHECKPOINT_WAIT_MS = 3000;

const seconds = (milliseconds: number): string => (milliseconds / 1000).toFixed(1);

async function measure(run: Run, corpus: string, store: Store, path: string): Promise<Figures> {
  const test = run.read(corpus, 'test');
  let served = await Served.start(store);
  const imported = await timeImport(served, store, NAME, path);
  const figures: Figures = {
    'import to settled: wall, s': imported.seconds.toFixed(1),
    'import: CPU, s': imported.cpuSeconds.toFixed(1),
    "import: the server's peak, MB": whole(imported.peakMegabytes),
  };
  const size = await served.client.classifier<Record<string, number>>(NAME, 'documentCount termCount');
  figures['documents, terms'] = Object.values(size).map(whole).join('; ');
  await sleep(CHECKPOINT_WAIT_MS);
  await served.stop('SIGKILL');

  const classifyOne = (at: number, method = 'LINEAR'): Promise<unknown> =>
    served.client.query(CLASSIFY, { name: NAME, documents: unlabelled([test[at % test.length]]), method });
  const restartMs = await millisecondsOf(async () => {
    served = await Served.start(store, UNSETTLED);
    await classifyOne(0);
  });
  figures['restart after a kill, to the first answer, s'] = seconds(restartMs);
  for (const method of ['WEIGHTED_BAYES', 'TREE']) await classifyOne(0, method);
  figures['serving all methods, MB'] = whole(served.megabytes('VmRSS'));

  Object.assign(figures, await timeWrites(served, NAME, test.slice(0, 300)));
  const storeAll =
    'mutation ($name: String!, $documents: [TextInput!]!) { classify(classifier: $name, documents: $documents, store: true) { outcome } }';
  for (const batch of chunked(test, 1000))
    await served.client.query(storeAll, { name: NAME, documents: unlabelled(batch) });
  figures['settle, with predictions, s'] = seconds(await millisecondsOf(() => settle(served.client, NAME)));
  Object.assign(figures, await timeQueries(served, NAME));
  figures['after all those queries, MB'] = whole(served.megabytes('VmRSS'));

  const commands = {
    classify: ['classify', NAME, test[0].text],
    'classify --file, the test file': ['classify', NAME, '--file', run.path(corpus, 'test')],
    keywords: ['keywords', NAME],
    tree: ['tree', NAME],
    'evaluate, all methods': ['evaluate', NAME],
    export: ['export', NAME],
    backup: ['backup', `${path}.backup.gz`],
    check: ['check'],
  };
  for (const [title, args] of Object.entries(commands))
    figures[`fenlei ${title}, s`] = ((await millisecondsOf(() => served.run(...args))) / 1000).toFixed(2);
  Object.assign(figures, await timeExplorer(served, NAME, test[0].text));
  await served.stop();
  return figures;
}

/** Importing, restarting, writing and querying, on a small corpus of articles, a usual one and perhaps ten times that. */
export async function benchScale(run: Run, withLarge: boolean): Promise<void> {
  const cases: { corpus: string; kind: StoreKind; times: number }[] = [
    { corpus: 'cec', kind: 'embedded', times: 1 },
    { corpus: 'sogou', kind: 'embedded', times: 1 },
  ];
  if (run.options.postgres) cases.push({ corpus: 'sogou', kind: 'postgres', times: 1 });
  if (withLarge) cases.push({ corpus: 'sogou', kind: 'embedded', times: 10 });

  const columns = new Map<string, Figures>();
  for (const { corpus, kind, times } of cases.filter((own) => run.among(own.corpus).length > 0)) {
    const scratch = mkdtempSync(join(tmpdir(), 'fenlei-bench-'));
    const path = join(scratch, 'corpus.jsonl');
    await writeDocuments(enlarge(run.read(corpus, 'train'), times), 'jsonl', createWriteStream(path));
    const figures = await withStore(kind, (store) => measure(run, corpus, store, path));
    columns.set(`${times > 1 ? `${times}x ` : ''}${corpus}, ${kind}`, figures);
    rmSync(scratch, { recursive: true });
  }
  // The fullest column gives the order of the rows.
  const names = [...columns.values()].map(Object.keys).sort((left, right) => right.length - left.length);
  printTable(
    'The service',
    [...new Set(names.flat())].map((name) => ({
      measure: name,
      ...Object.fromEntries([...columns].map(([column, figures]) => [column, figures[name]])),
    })),
  );
  printTable('Starting', [
    { 'fenlei --help, ms': whole(quantile(await timeEach(Array.from({ length: 9 }), () => fenlei('--help')), 0.5)) },
  ]);
}
