import pLimit from 'p-limit';
import { calibrationError } from '../src/engine/evaluation/meter.ts';
import { charactersOf } from '../src/engine/text/normalise.ts';
import { chunked } from '../src/time-slices.ts';
import type { Example } from './corpora.ts';
import { mean, percent, printTable, quantile, type Row, ratio, timeEach, whole } from './report.ts';
import { hits, isMultiLabel, type Run } from './run.ts';
import { classifyMutation, Served, unlabelled } from './served.ts';
import { withStore } from './stores.ts';

interface Answer {
  outcome: string;
  scores: { category: { name: string }; probability: number }[];
}

const BRIEF = classifyMutation('category { name } confidence');
const PASSES = 5;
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

/** One client with two requests under way. Encoding each request and reading each answer are included. */
async function batchRate(
  { client }: Served,
  name: string,
  examples: readonly Example[],
  method: string,
  passes: number,
): Promise<number> {
  const batches = batchesOf(examples).map(unlabelled);
  const pass = (): Promise<unknown> =>
    pLimit(2).map(batches, (documents) => client.query(BRIEF, { name, documents, method }));
  await client.query(BRIEF, { name, documents: batches[0], method });
  return (1000 * examples.length) / quantile(await timeEach(Array.from({ length: passes }), pass), 0.5);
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

      if (test.length < 1000) continue;
      const rate = await batchRate(served, name, test, 'LINEAR', PASSES);
      const row: Row = { corpus: name, LINEAR: whole(rate) };
      for (const peer of run.peers(name, ['fasttext-chars', 'sklearn-svm-chars']))
        row[`against ${peer.name}`] = ratio(rate, peer.documentsASecond);
      for (const method of ['WEIGHTED_BAYES', 'BAYES', 'TREE'])
        row[method] = whole(await batchRate(served, name, test, method, 1));
      speed.push(row);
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
