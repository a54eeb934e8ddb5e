import { decide, rankScores } from '../src/engine/decision.ts';
import { fitLinear } from '../src/engine/methods/linear/fit-linear.ts';
import { LinearModel } from '../src/engine/methods/linear/linear-model.ts';
import { DEFAULT_SETTINGS } from '../src/engine/settings.ts';
import { toCorpus } from './engine-corpus.ts';
import { cpuTimed, mean, percent, printTable, type Row, ratio, whole } from './report.ts';
import { hits, isMultiLabel, microF1, type Run } from './run.ts';

const PEERS = ['fasttext-words', 'fasttext-chars', 'sklearn-nb-words', 'sklearn-svm-words', 'sklearn-svm-chars'];
const CLOSE_ACCURACY = 0.02;

/** The mean difference in points, with its paired 95% interval. */
function pairedInterval(ours: number[], theirs: number[]): string {
  const differences = ours.map((hit, at) => hit - theirs[at]);
  const centre = mean(differences);
  const margin =
    1.96 * Math.sqrt(mean(differences.map((difference) => (difference - centre) ** 2)) / (differences.length - 1));
  return `${percent(centre)} (${percent(centre - margin)} to ${percent(centre + margin)})`;
}

/** LINEAR in the engine, from raw text, beside the peers. */
export function benchLinear(run: Run): void {
  const [accuracyRows, speedRows, multiLabelRows]: Row[][] = [[], [], []];
  const means = { ours: [] as number[], best: [] as number[] };
  for (const name of run.options.names) {
    const [training, test] = [run.read(name, 'train'), run.read(name, 'test')];
    const multiLabel = isMultiLabel(training);
    const [{ model, categoryNames }, trainSeconds] = cpuTimed(() => {
      const corpus = toCorpus(training);
      return { ...corpus, model: new LinearModel(fitLinear(corpus.documents, multiLabel)) };
    });
    const classifyAll = (): (readonly number[])[] =>
      test.map((example) => decide(model.classify(example, multiLabel), DEFAULT_SETTINGS).accepted);
    const rate = test.length / cpuTimed(classifyAll)[1];

    if (multiLabel) {
      const peer = run.peer(name, 'sklearn-svm-multilabel');
      const accepted = classifyAll().map((categories) => categories.map((category) => categoryNames[category]));
      multiLabelRows.push({
        corpus: name,
        LINEAR: microF1(test, accepted).toFixed(3),
        'scikit-learn': peer && microF1(test, peer.predictions).toFixed(3),
      });
      continue;
    }

    const ours = hits(
      test,
      test.map((example) => rankScores(model.classify(example, false)).map(({ category }) => categoryNames[category])),
    );
    const peers = run.peers(name, PEERS).map((peer) => ({ ...peer, hits: hits(test, peer.predictions) }));
    const [best] = peers.toSorted((left, right) => mean(right.hits) - mean(left.hits));
    const [rival] = peers
      .filter((peer) => mean(peer.hits) >= mean(ours) - CLOSE_ACCURACY)
      .sort((left, right) => left.trainSeconds - right.trainSeconds);
    const fastest = peers.find((peer) => peer.name === 'fasttext-chars');
    means.ours.push(mean(ours));
    if (best) means.best.push(mean(best.hits));
    accuracyRows.push({
      corpus: name,
      LINEAR: percent(mean(ours)),
      ...Object.fromEntries(peers.map((peer) => [peer.name, percent(mean(peer.hits))])),
      'lead over the best': best && pairedInterval(ours, best.hits),
    });
    speedRows.push({
      corpus: name,
      'documents/s': whole(rate),
      'fasttext-chars': fastest && whole(fastest.documentsASecond),
      'classifying ratio': ratio(rate, fastest?.documentsASecond),
      'training s': trainSeconds.toFixed(2),
      'fastest peer within 2 points': rival && `${rival.trainSeconds.toFixed(2)} (${rival.name})`,
      'training ratio': rival && ratio(rival.trainSeconds, trainSeconds),
    });
  }
  const [ours, best] = [mean(means.ours), mean(means.best)];
  const lead =
    means.best.length > 0
      ? `${percent(ours - best)}, or ${percent((ours - best) / (1 - best))}% fewer errors`
      : undefined;
  printTable('Accuracy', [...accuracyRows, { corpus: 'mean', LINEAR: percent(ours), 'lead over the best': lead }]);
  printTable('Engine speed', speedRows);
  printTable('Multi-label micro-F1', multiLabelRows);
}
