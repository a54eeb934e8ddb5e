import {
  asCecSentences,
  joined,
  OTHER,
  reprinted,
  sample,
  spaced,
  titlesOf,
  unrelated,
  withRare,
} from './conditions.ts';
import type { Example } from './corpora.ts';
import { predictWith } from './peer-process.ts';
import { mean, percent, printTable, type Row } from './report.ts';
import { hits, type Run } from './run.ts';
import { Trained } from './trained.ts';

const PEER = 'sklearn-svm-chars';
const RARE_EXAMPLES = 100;

type Measure = (test: readonly Example[], predictions: readonly string[][]) => string;
type Condition = [name: string, training: readonly Example[], test: readonly Example[], measure?: Measure];

const right: Measure = (test, predictions) => percent(mean(hits(test, predictions)));
const accepted: Measure = (_, predictions) => percent(mean(predictions.map(({ length }) => Math.min(1, length))));

/** One category's F1 on the test file as it is, and with the others weighted to be 99 times as many. */
const rareF1 =
  (rare: string): Measure =>
  (test, predictions) => {
    const found = (isOwn: boolean): number[] =>
      test.flatMap(({ labels }, at) => (isOwn === (labels[0] === rare) ? [Number(predictions[at][0] === rare)] : []));
    const [own, others] = [found(true), found(false)];
    const f1 = (imbalance: number): string => ((2 * mean(own)) / (1 + mean(own) + imbalance * mean(others))).toFixed(2);
    return `${f1(others.length / own.length)}; ${f1(99)}`;
  };

function* alteredTraining(run: Run): Generator<Condition> {
  for (const name of run.among('sogou', 'thucnews')) {
    const training = sample(run.read(name, 'train'), name === 'sogou' ? 400 : 2000);
    const test = sample(run.read(name, 'test'), 1000);
    const plain = `${training.length.toLocaleString('en')} of ${name}`;
    yield [plain, training, test];
    yield [`${plain}, each reprinted five times`, reprinted(training), test];
    yield [`${plain}, with spaces between words`, spaced(training, 'word'), test];
    yield [`${plain}, with spaces between characters`, spaced(training, 'grapheme'), test];
    if (name === 'sogou')
      yield ['sogou as one document of 40 articles a category', joined(run.read(name, 'train'), 1, 40), test];
  }
}

function* shorterTraffic(run: Run): Generator<Condition> {
  if (run.among('cec').length === 0) return;
  const training = run.read('cec', 'train');
  yield ['cec, given its titles', training, titlesOf(run.read('cec', 'test'))];
  for (const name of run.among('disasters'))
    yield ['cec, given sentences on the same disasters', training, asCecSentences(run.read(name, 'train'))];
  for (const name of run.among('sogou', 'thucnews'))
    yield [`cec, given unrelated ${name}: accepted`, training, unrelated(run.read(name, 'test')), accepted];
}

function* rareCategories(run: Run): Generator<Condition> {
  for (const [name, rare] of [
    ['sogou', '健康'],
    ['thucnews', 'sports'],
    ['toutiao', 'house'],
  ]) {
    if (run.among(name).length === 0) continue;
    const [training, test] = [run.read(name, 'train'), run.read(name, 'test')];
    const relabellings: Record<string, (labels: string[]) => string[]> = {
      [`one category, ${OTHER}`]: () => [OTHER],
      'their own categories': (labels) => labels,
      'off-topic examples': () => [],
    };
    for (const [others, relabel] of Object.entries(relabellings))
      yield [
        `${name}'s ${rare}; others as ${others}`,
        withRare(training, rare, RARE_EXAMPLES, relabel),
        test,
        rareF1(rare),
      ];
  }
}

/** LINEAR on text as users have it, beside scikit-learn, which rejects nothing. */
export function benchRealText(run: Run): void {
  const { python } = run.options;
  const measureAll = (conditions: Iterable<Condition>): Row[] =>
    Array.from(conditions, ([condition, training, test, measure = right]) => {
      const model = new Trained(training);
      const hasPeer = python && measure !== accepted && training.every(({ labels }) => labels.length > 0);
      return {
        condition,
        LINEAR: measure(test, model.accepted(test)),
        ...(measure === right && { 'its best score': right(test, model.best(test)) }),
        [PEER]: hasPeer ? measure(test, predictWith(python, PEER, training, test)) : undefined,
      };
    });
  printTable('Accepted and right, in percent', measureAll([...alteredTraining(run), ...shorterTraffic(run)]));
  printTable(
    `F1 of a category with ${RARE_EXAMPLES} examples: on the test file; at 1 in 100`,
    measureAll(rareCategories(run)),
  );
}
