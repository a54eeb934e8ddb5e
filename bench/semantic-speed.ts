import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { settle } from '../src/cli/jobs.ts';
import { chunked } from '../src/time-slices.ts';
import type { Example } from './corpora.ts';
import { millisecondsOf, percent, printTable, quantile, type Row, whole } from './report.ts';
import { hits, type Run } from './run.ts';
import { readNamed } from './semantic-trial.ts';
import { classifyMutation, LEARN, Served, unlabelled } from './served.ts';
import { cpuSecondsOf, withStore } from './stores.ts';

const ASKED = 2000;
const A_REQUEST = 500;
const WATCHED_SECONDS = 25;
const STORE =
  'mutation ($name: String!, $documents: [TextInput!]!) { store(classifier: $name, documents: $documents) { added } }';

const encoderPids = ({ pid }: Served): string[] =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);

/** Of the server and its encoder together, and so what one core would take. */
const cpuOf = (served: Served): number =>
  encoderPids(served).reduce((sum, pid) => sum + cpuSecondsOf(pid), served.cpuSeconds);

async function create({ client }: Served, name: string): Promise<void> {
  const mutation = 'mutation ($name: String!) { createClassifier(name: $name, settings: {method: SEMANTIC}) { id } }';
  await client.query(mutation, { name });
}

async function ask(
  { client }: Served,
  name: string,
  test: readonly Example[],
  method = 'SEMANTIC',
): Promise<string[][]> {
  const { classify } = await client.query<{ classify: { scores: { category: { name: string } }[] }[] }>(
    classifyMutation('scores(first: 1) { category { name } }'),
    { name, method, documents: unlabelled(test) },
  );
  return classify.map(({ scores }) => scores.map(({ category }) => category.name));
}

const accuracyOf = (test: readonly Example[], answers: string[][]): string =>
  percent(hits(test, answers).filter(Boolean).length / test.length);

async function classifyRow(served: Served, name: string, test: readonly Example[]): Promise<Row> {
  await ask(served, name, test.slice(0, 50));
  const before = cpuOf(served);
  const answers: string[][] = [];
  for (const batch of chunked(test, A_REQUEST)) answers.push(...(await ask(served, name, batch)));
  return { accuracy: accuracyOf(test, answers), 'texts a second': whole(test.length / (cpuOf(served) - before)) };
}

/** What callers get in the first seconds after an unlabelled file is stored, while its vectors are made. */
async function watchArrival(served: Served, training: readonly Example[], test: readonly Example[]): Promise<Row[]> {
  const name = 'thucnews';
  const categories = [...new Set(training.map(({ labels }) => labels[0]))].map((own) => ({ name: own }));
  await create(served, name);
  await served.client.query(
    'mutation ($name: String!, $categories: [CategoryInput!]!) { defineCategories(classifier: $name, categories: $categories) { id } }',
    { name, categories },
  );
  const start = performance.now();
  const seconds = (): number => (performance.now() - start) / 1000;
  await served.client.query(STORE, { name, documents: unlabelled(training) });
  const rows: Row[] = [];
  const waits: number[] = [];
  while (seconds() < WATCHED_SECONDS) {
    const accuracy = accuracyOf(test, await ask(served, name, test));
    if (accuracy !== rows.at(-1)?.accuracy) rows.push({ 'seconds since the request': seconds().toFixed(1), accuracy });
    for (let turn = 0; turn < 150; turn++, await sleep(10))
      waits.push(await millisecondsOf(() => ask(served, 'few-tnews', test.slice(0, 1), 'LINEAR')));
  }
  console.log(
    `LINEAR meanwhile: ${quantile(waits, 0.5).toFixed(1)} ms, and ${quantile(waits, 0.99).toFixed(1)} ms at p99`,
  );
  return rows;
}

/** `command` is a program, a script and its peers' names. It is given the two files, and prints a JSON line for each peer. */
function peerRows(run: Run, command: string | undefined): Row[] {
  if (!command) return [];
  const [program, ...options] = command.split(' ');
  const files = [run.path('few-tnews', 'train'), run.path('few-tnews', 'test')];
  const lines = execFileSync(program, [...options.slice(0, 1), ...files, ...options.slice(1)], { encoding: 'utf8' });
  return lines
    .trim()
    .split('\n')
    .map((line) => {
      const { peer, accuracy, trainSeconds, docsPerSecond } = JSON.parse(line);
      return {
        model: `${peer}, few-tnews`,
        'training seconds': trainSeconds,
        accuracy,
        'texts a second': docsPerSecond,
      };
    });
}

/** Through GraphQL, in CPU seconds. The encoder must have been downloaded. */
export async function benchSemanticSpeed(run: Run, peerCommand?: string): Promise<void> {
  if (run.among('few-tnews', 'thucnews').length < 2) return;
  const read = (name: string): Example[][] => [
    readNamed(run, name, 'train'),
    readNamed(run, name, 'test').slice(0, ASKED),
  ];
  const [[few, fewTest], [many, manyTest]] = [read('few-tnews'), read('thucnews')];
  await withStore('embedded', async (store) => {
    let served = await Served.start(store);
    const learn = async (name: string, documents: readonly Example[]): Promise<string> => {
      const before = cpuOf(served);
      await served.client.query(LEARN, { name, documents });
      await settle(served.client, name);
      return (cpuOf(served) - before).toFixed(1);
    };
    await create(served, 'few-tnews');
    const rows: Row[] = [{ model: 'SEMANTIC, few-tnews', 'training seconds': await learn('few-tnews', few) }];
    Object.assign(rows[0], await classifyRow(served, 'few-tnews', fewTest));
    const status = readFileSync(`/proc/${encoderPids(served)[0]}/status`, 'utf8');
    console.log(`The encoder's process holds ${whole(Number(/VmRSS:\s+(\d+)/.exec(status)?.[1]) / 1024)} MB`);

    await served.stop();
    served = await Served.start(store);
    const readyMs = await millisecondsOf(() => ask(served, 'few-tnews', fewTest.slice(0, 10)));
    console.log(`After a restart, the first answer takes ${whole(readyMs)} ms`);

    printTable(
      'SEMANTIC: names, and 10,000 headlines newly stored',
      await watchArrival(served, many, manyTest.slice(0, 100)),
    );
    await learn('thucnews', many);
    rows.push({ model: 'SEMANTIC, all labels of thucnews', ...(await classifyRow(served, 'thucnews', manyTest)) });
    await served.stop();
    printTable('SEMANTIC: speed on one core', [...rows, ...peerRows(run, peerCommand)]);
  });
}
