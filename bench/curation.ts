import { rankSuspects } from '../src/engine/methods/linear/suspects.ts';
import { seededRandom, shuffle } from '../src/engine/random.ts';
import { doubtOf } from '../src/engine/review/doubt.ts';
import { chooseForReview, countCandidates } from '../src/engine/review/queue.ts';
import { DEFAULT_SETTINGS } from '../src/engine/settings.ts';
import { asBackground, Profile } from '../src/engine/statistics/profile.ts';
import type { TermBag } from '../src/engine/statistics/term-counts.ts';
import { charactersOf } from '../src/engine/text/normalise.ts';
import { Segmenter } from '../src/engine/text/segmenter.ts';
import { asCecSentences, sample, unrelated } from './conditions.ts';
import type { Example } from './corpora.ts';
import { toCorpus } from './engine-corpus.ts';
import { mean, percent, printTable, type Row } from './report.ts';
import { hits, type Run } from './run.ts';
import { Trained } from './trained.ts';

type Stored = Example & { terms: TermBag };

const FLIPPED = 0.05;
const SEEDS = [1, 2, 3];
const STEP = 100;
const BUDGETS = [100, 200, 500, 1000, 2000, 4000];
// Each seed draws its own unlabelled pool.
const POOL = 9000;

function suspectsFound(examples: readonly Example[], seed: number): number {
  const random = seededRandom(seed);
  const names = [...new Set(examples.map(({ labels }) => labels[0]))];
  const flipped = new Set(shuffle([...examples.keys()], random).slice(0, Math.round(FLIPPED * examples.length)));
  const noisy = examples.map((example, at) => {
    const others = names.filter((name) => name !== example.labels[0]);
    return flipped.has(at) ? { ...example, labels: [others[Math.floor(random() * others.length)]] } : example;
  });
  return (
    rankSuspects(toCorpus(noisy))
      .slice(0, flipped.size)
      .filter(({ id }) => flipped.has(id)).length / flipped.size
  );
}

function withTerms(examples: readonly Example[]): Stored[] {
  const { documents } = toCorpus(examples, [], new Segmenter());
  return documents.map(({ id, terms }) => ({ ...examples[id], terms }));
}

/** The start of the review queue, as the service orders it. */
function queueOf(pool: readonly Stored[], labelled: readonly Stored[], model: Trained | undefined): Stored[] {
  const doubted = pool
    .map((stored) => ({
      stored,
      terms: stored.terms.ids,
      doubt: model ? doubtOf(model.verdict(stored), DEFAULT_SETTINGS) : 0,
    }))
    .sort((left, right) => right.doubt - left.doubt);
  const candidates = doubted.slice(0, countCandidates(doubted.map(({ stored }) => charactersOf(stored))));
  const profile = new Profile(labelled.reduce((limit, { terms }) => Math.max(limit, ...terms.ids), 0) + 1);
  for (const { terms } of labelled) profile.add(terms);
  const choices = chooseForReview(candidates, asBackground(profile));
  return Array.from({ length: STEP }, () => candidates[choices.next().value].stored);
}

/** Accuracy at each budget, labelling a step at a time from the head of the review queue. It stops at half the largest. */
function queueCurve(examples: readonly Stored[], test: readonly Example[]): number[] {
  const pool = new Set(examples);
  const labelled: Stored[] = [];
  const curve: number[] = [];
  for (let model: Trained | undefined; curve.length < BUDGETS.length - 1; ) {
    for (const stored of queueOf([...pool], labelled, model)) {
      pool.delete(stored);
      labelled.push(stored);
    }
    model = new Trained(labelled);
    if (BUDGETS.includes(labelled.length)) curve.push(mean(hits(test, model.best(test))));
  }
  return curve;
}

const randomCurve = (examples: readonly Example[], test: readonly Example[]): number[] =>
  BUDGETS.map((budget) => mean(hits(test, new Trained(examples.slice(0, budget)).best(test))));

/** How many wrong answers lead the queue of a classifier of emergencies, on a stream that is mostly other news. */
function wrongOnStream(run: Run): Row {
  const reports = run.read('cec', 'train');
  const others = ['sogou', 'thucnews'].flatMap((name) => sample(unrelated(run.read(name, 'test')), 700));
  const wanted = [...run.read('cec', 'test'), ...sample(asCecSentences(run.read('disasters', 'test')), 30)];
  const stream = [...wanted, ...others.map((other) => ({ ...other, labels: [] }))];
  const stored = withTerms([...reports, ...stream]);
  const texts = new Set(reports.map(({ text }) => text));
  const [labelled, pool] = [true, false].map((isLabelled) =>
    stored.filter(({ text }) => texts.has(text) === isLabelled),
  );
  const model = new Trained(reports);
  const wrongAmong = (examples: Example[]): number =>
    model.accepted(examples).filter(([category], at) => category !== examples[at].labels[0]).length;
  return {
    documents: pool.length,
    'misses and false alarms': wrongAmong(pool),
    [`among the queue's first ${STEP}`]: wrongAmong(queueOf(pool, labelled, model)),
  };
}

/** What the list of suspect labels and the review queue are worth, in the engine. */
export function benchCuration(run: Run): void {
  printTable(
    'Flipped labels among the first 5% of suspects',
    run.among('thucnews').map((name) => {
      const found = SEEDS.map((seed) => suspectsFound(run.read(name, 'train'), seed));
      return { corpus: name, mean: percent(mean(found)), 'each seed': found.map(percent).join(', ') };
    }),
  );

  const rows: Row[] = [];
  for (const name of run.among('thucnews', 'toutiao', 'sogou')) {
    const [training, test] = [withTerms(run.read(name, 'train')), run.read(name, 'test')];
    for (const [order, curveOf] of Object.entries({ 'review queue': queueCurve, random: randomCurve })) {
      const curves = SEEDS.map((seed) => curveOf(sample(training, POOL, seed), test));
      const points = curves[0].map((_, at) => [
        `${BUDGETS[at]} labels`,
        percent(mean(curves.map((curve) => curve[at]))),
      ]);
      rows.push({ corpus: name, order, ...Object.fromEntries(points) });
    }
  }
  printTable('Accuracy by labels given', rows);
  if (run.among('cec', 'disasters', 'sogou', 'thucnews').length === 4) printTable('A stream', [wrongOnStream(run)]);
}
