import { mean, percent, printTable, type Row } from './report.ts';
import { hits, isMultiLabel, microF1, type Run } from './run.ts';
import { Trained } from './trained.ts';

export const PEERS = ['fasttext-words', 'fasttext-chars', 'sklearn-nb-words', 'sklearn-svm-words', 'sklearn-svm-chars'];

/** The mean difference in points, with its paired 95% interval. */
function pairedInterval(ours: number[], theirs: number[]): string {
  const differences = ours.map((hit, at) => hit - theirs[at]);
  const centre = mean(differences);
  const margin =
    1.96 * Math.sqrt(mean(differences.map((difference) => (difference - centre) ** 2)) / (differences.length - 1));
  return `${percent(centre)} (${percent(centre - margin)} to ${percent(centre + margin)})`;
}

/** LINEAR's accuracy beside the peers. */
export function benchLinear(run: Run): void {
  const [accuracyRows, multiLabelRows]: Row[][] = [[], []];
  const means = { ours: [] as number[], best: [] as number[] };
  for (const name of run.options.names) {
    const [training, test] = [run.read(name, 'train'), run.read(name, 'test')];
    const model = new Trained(training);
    if (isMultiLabel(training)) {
      const peer = run.peer(name, 'sklearn-svm-multilabel');
      multiLabelRows.push({
        corpus: name,
        LINEAR: microF1(test, model.accepted(test)).toFixed(3),
        'scikit-learn': peer && microF1(test, peer.predictions).toFixed(3),
      });
      continue;
    }

    const ours = hits(test, model.best(test));
    const peers = run.peers(name, PEERS).map((peer) => ({ ...peer, hits: hits(test, peer.predictions) }));
    const [best] = peers.toSorted((left, right) => mean(right.hits) - mean(left.hits));
    means.ours.push(mean(ours));
    if (best) means.best.push(mean(best.hits));
    accuracyRows.push({
      corpus: name,
      LINEAR: percent(mean(ours)),
      ...Object.fromEntries(peers.map((peer) => [peer.name, percent(mean(peer.hits))])),
      'lead over the best': best && pairedInterval(ours, best.hits),
    });
  }
  const [ours, best] = [mean(means.ours), mean(means.best)];
  const lead =
    means.best.length > 0
      ? `${percent(ours - best)}, or ${percent((ours - best) / (1 - best))}% fewer errors`
      : undefined;
  printTable('Accuracy', [...accuracyRows, { corpus: 'mean', LINEAR: percent(ours), 'lead over the best': lead }]);
  printTable('Multi-label micro-F1', multiLabelRows);
}
