import { rankScores } from '../src/engine/decision.ts';
import { fitLinear } from '../src/engine/methods/linear/fit-linear.ts';
import { LinearModel } from '../src/engine/methods/linear/linear-model.ts';
import { rankSuspects } from '../src/engine/methods/linear/suspects.ts';
import { seededRandom, shuffle } from '../src/engine/random.ts';
import type { Example } from './corpora.ts';
import { toCorpus } from './engine-corpus.ts';
import { mean, percent, printTable, type Row } from './report.ts';
import { hits, type Run } from './run.ts';

const FLIPPED = 0.05;
const SEEDS = [1, 2, 3];
const STEP = 100;
const BUDGETS = [200, 500, 1000, 1500, 2000, 3000, 4000];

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

/** Accuracy at each budget, labelling a step at a time from the head of the review queue, or at random. */
function learningCurve(
  examples: readonly Example[],
  test: readonly Example[],
  seed: number,
  usesQueue: boolean,
): number[] {
  let pool = shuffle([...examples], seededRandom(seed));
  const labelled: Example[] = [];
  const curve: number[] = [];
  while (curve.length < BUDGETS.length) {
    labelled.push(...pool.splice(0, STEP));
    const isMeasured = BUDGETS.includes(labelled.length);
    if (!usesQueue && !isMeasured) continue;
    const { documents, categoryNames } = toCorpus(labelled);
    const model = new LinearModel(fitLinear(documents, false));
    const bestOf = (example: Example): ReturnType<typeof rankScores>[number] | undefined =>
      rankScores(model.classify(example, false))[0];
    if (isMeasured)
      curve.push(
        mean(
          hits(
            test,
            test.map((example) => [categoryNames[bestOf(example)?.category ?? -1]]),
          ),
        ),
      );
    if (!usesQueue) continue;
    const queue = pool.map((example) => ({ example, confidence: bestOf(example)?.probability ?? 0 }));
    pool = queue.sort((left, right) => left.confidence - right.confidence).map(({ example }) => example);
  }
  return curve;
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
    const [training, test] = [run.read(name, 'train'), run.read(name, 'test')];
    for (const usesQueue of [true, false]) {
      const curves = SEEDS.map((seed) => learningCurve(training, test, seed, usesQueue));
      const points = BUDGETS.map((budget, at) => [`${budget} labels`, percent(mean(curves.map((curve) => curve[at])))]);
      rows.push({ corpus: name, order: usesQueue ? 'review queue' : 'random', ...Object.fromEntries(points) });
    }
  }
  printTable('Accuracy by labels given', rows);
}
