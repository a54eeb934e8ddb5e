import { answerHeldOut } from '../src/engine/evaluation/evaluate.ts';
import { accuracyOf, calibrationError } from '../src/engine/evaluation/meter.ts';
import type { MethodName } from '../src/engine/methods/names.ts';
import { fitTree } from '../src/engine/methods/tree/fit-tree.ts';
import { TermCounts } from '../src/engine/statistics/term-counts.ts';
import { Segmenter } from '../src/engine/text/segmenter.ts';
import { toCorpus } from './engine-corpus.ts';
import { cpuTimed, mean, percent, printTable, whole } from './report.ts';
import { hits, isMultiLabel, type Run } from './run.ts';

const METHODS: MethodName[] = ['TREE', 'WEIGHTED_BAYES', 'BAYES'];

/** The papers' three methods in the engine, by default and as published. */
export function benchPapers(run: Run): void {
  const accuracies = new Map<string, Record<string, number>>();
  const details = new Map<string, Record<string, string>>();
  const note = <T>(table: Map<string, Record<string, T>>, row: string, corpus: string, value: T): unknown =>
    table.set(row, { ...table.get(row), [corpus]: value });

  for (const name of run.options.names) {
    const [training, test] = [run.read(name, 'train'), run.read(name, 'test')];
    if (isMultiLabel(training)) continue;
    const refined = toCorpus(training, test, new Segmenter());
    for (const asPublished of [false, true]) {
      const corpus = { ...refined, settings: { ...refined.settings, asPublished } };
      for (const method of METHODS) {
        const answers = answerHeldOut(corpus, method);
        note(accuracies, asPublished ? `${method} as published` : method, name, accuracyOf(answers));
        if (!asPublished) note(details, `${method} calibration error`, name, calibrationError(answers).toFixed(3));
      }
    }
    const { documents, termText, settings } = refined;
    const [tree, seconds] = cpuTimed(() => fitTree(documents, TermCounts.of(documents), termText, settings));
    note(details, 'TREE fitting, CPU s', name, seconds.toFixed(2));
    note(details, 'TREE nodes', name, whole(tree.nodes.length));
    for (const peer of run.peers(name, ['sklearn-tree-words', 'sklearn-nb-words'])) {
      note(accuracies, peer.name, name, mean(hits(test, peer.predictions)));
      if (peer.nodes) note(details, `${peer.name} nodes`, name, whole(peer.nodes));
    }
  }
  printTable(
    "The papers' methods",
    [...accuracies].map(([method, byCorpus]) => ({
      method,
      ...Object.fromEntries(Object.entries(byCorpus).map(([name, accuracy]) => [name, percent(accuracy)])),
      mean: percent(mean(Object.values(byCorpus))),
    })),
  );
  printTable(
    'Their size and calibration',
    [...details].map(([measure, row]) => ({ measure, ...row })),
  );
}
