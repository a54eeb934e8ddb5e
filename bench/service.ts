import pLimit from 'p-limit';
import { calibrationError } from '../src/engine/evaluation/meter.ts';
import { charactersOf } from '../src/engine/text/normalise.ts';
import { chunked } from '../src/time-slices.ts';
import type { Example } from './corpora.ts';
import { withPeers } from './peer-process.ts';
import { mean, percent, printTable, quantile, type Row, ratio, timeEach, whole } from './report.ts';
import { compareRounds, inRounds, median } from './rounds.ts';
import { hits, isMultiLabel, type Run } from './run.ts';
import { classifyMutation, Served, unlabelled } from './served.ts';
import { withStore } from './stores.ts';

interface Answer {
  outcome: string;
  scores: { category: { name: string }; probability: number }[];
}

const BRIEF = classifyMutation('category { name } confidence');
const PEER = 'fasttext-chars';
const PASSES = 5;
const ROUND_SECONDS = 0.5;
const SMALL_BATCH = 100;
const SINGLE_REQUESTS = 5000;
const CONNECTIONS = 16;

/** A thousand documents a request, or fewer if they are long. */
const batchesOf = (examples: readonly Example[]): Example[][] =>
  chunked(examples, 1_000_000, (example) => Math.max(1000, charactersOf(example)));

async function answer({ client }: Served, name: string, examples: readonly Example[]): Promise<Answer[]> {
  const query = classifyMutation('outcome scores(first: 1) { category { name } probability }');
  const answers: Answer[] = [];
  for (const batch of batchesOf(examples))
    answers.push(
      ...(await client.query<{ classify: Answer[] }>(query, { name, documents: unlabelled(batch) })).classify,
    );
  return answers;
}

const acceptedShare = (answers: readonly Answer[]): string =>
  percent(mean(answers.map(({ outcome }) => Number(outcome === 'ACCEPTED'))));

/** Documents a second, for a round. Encoding each request and reading each answer are included. */
async function batchRate(
  { client }: Served,
  variables: { name: string; method?: string },
  batches: readonly Example[][],
  underWay: number,
): Promise<number> {
  const requests = batches.map((batch) => ({ ...variables, documents: unlabelled(batch) }));
  const start = performance.now();
  let passes = 0;
  for (; performance.now() - start < 1000 * ROUND_SECONDS; passes++)
    await pLimit(underWay).map(requests, (request) => client.query(BRIEF, request));
  return (1000 * passes * batches.flat().length) / (performance.now() - start);
}

/** LINEAR in small batches and in large ones, in turn with the peer. Then the other methods. */
async function timeBatches(run: Run, served: Served, name: string): Promise<Row> {
  const test = run.read(name, 'test');
  const turns = [
    () => batchRate(served, { name }, chunked(test, SMALL_BATCH), 1),
    () => batchRate(served, { name }, batchesOf(test), 2),
  ];
  // A first, untimed round starts the server's scoring threads, which end while a peer trains.
  const timeRounds = async (all: typeof turns): Promise<number[][]> =>
    (await inRounds(1 + PASSES, all)).map((rates) => rates.slice(1));
  const setting = run.peerSetting(name);
  const [small, large, theirs] = await (setting
    ? withPeers(setting, async (ask) => {
        await ask(PEER, 'fit', 0);
        const peerRate = async (): Promise<number> => test.length / (await ask(PEER, 'predict', ROUND_SECONDS)).seconds;
        return timeRounds([...turns, peerRate]);
      })
    : timeRounds(turns));
  const row: Row = {
    corpus: name,
    [`${PEER}, in process`]: theirs && whole(median(theirs)),
    [`LINEAR, ${SMALL_BATCH} a request`]: whole(median(small)),
    'against the peer: median (worst)': theirs && compareRounds(small, theirs, Math.min),
    'LINEAR, large batches': whole(median(large)),
    'against it: median (worst)': theirs && compareRounds(large, theirs, Math.min),
  };
  for (const method of ['WEIGHTED_BAYES', 'BAYES', 'TREE']) {
    await served.client.query(BRIEF, { name, method, documents: unlabelled(test.slice(0, SMALL_BATCH)) });
    row[method] = whole(await batchRate(served, { name, method }, batchesOf(test), 2));
  }
  return row;
}

async function requestRate(send: (index: number) => Promise<unknown>): Promise<number> {
  const pass = (): Promise<unknown> =>
    Promise.all(
      chunked([...Array(SINGLE_REQUESTS).keys()], SINGLE_REQUESTS / CONNECTIONS).map((own) => timeEach(own, send)),
    );
  return (1000 * SINGLE_REQUESTS) / quantile(await timeEach(Array.from({ length: PASSES }), pass), 0.5);
}

/** Every corpus through the command line and GraphQL, with a kill -9 between importing and classifying. */
export function benchService(run: Run): Promise<void> {
  return withStore('embedded', async (store) => {
    const names = run.options.names.filter((name) => !isMultiLabel(run.read(name, 'train')));
    let served = await Served.start(store);
    for (const name of names) await served.run('import', name, run.path(name, 'train'));
    await served.stop('SIGKILL');
    served = await Served.start(store);

    const [quality, speed]: Row[][] = [[], []];
    for (const name of names) {
      const test = run.read(name, 'test');
      const answers = await answer(served, name, test);
      const right = hits(
        test,
        answers.map(({ scores }) => [scores[0]?.category.name]),
      );
      const measured = answers.map(({ scores: [best] }, at) => ({
        expected: [1],
        predicted: best ? [right[at]] : [],
        confidence: best?.probability ?? 0,
      }));
      const accepted = right.filter((_, at) => answers[at].outcome === 'ACCEPTED');
      quality.push({
        corpus: name,
        accuracy: percent(mean(right)),
        'calibration error': calibrationError(measured).toFixed(3),
        accepted: acceptedShare(answers),
        'right if accepted': percent(mean(accepted)),
      });

      if (test.length >= 1000) speed.push(await timeBatches(run, served, name));
    }
    printTable('Through GraphQL, after a kill', quality);
    printTable('Documents a second in batches', speed);

    const strangers = run.among('sogou', 'thucnews').map((name) => ({
      name,
      examples: run.read(name, 'test').filter(({ labels }) => !/society|politics/.test(labels[0])),
    }));
    const turnedAway: Row[] = [];
    for (const name of run.among('cec', 'disasters')) {
      const row: Row = { 'trained on': name };
      for (const other of strangers) row[other.name] = acceptedShare(await answer(served, name, other.examples));
      turnedAway.push(row);
    }
    printTable('Off-topic text accepted', turnedAway);

    for (const name of run.among('thucnews')) {
      const headlines = unlabelled(run.read(name, 'test'));
      const trivial = await requestRate(() => served.client.query('{ __typename }'));
      const single = await requestRate((at) =>
        served.client.query(BRIEF, { name, documents: [headlines[at % headlines.length]] }),
      );
      printTable('Requests a second', [
        { 'trivial query': whole(trivial), 'one headline': whole(single), ratio: ratio(single, trivial) },
      ]);
    }
    await served.stop();
  });
}
