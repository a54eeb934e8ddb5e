import { writeFileSync } from 'node:fs';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { packagePath } from '../src/package-root.ts';
import { predictWith } from './peer-process.ts';
import { mean, percent, printTable } from './report.ts';
import { hits, type Run } from './run.ts';
import { drawLabels, readNamed, withTrials } from './semantic-trial.ts';

interface Point {
  series: string;
  labels: string;
  accuracy: number;
}

const CORPUS = 'thucnews';
const LABELS_EACH = [0, 2, 8, 32, 128, 1000];
const PICTURE = 'docs/images/learning-curves.svg';
const COLOURS: Record<string, string> = {
  'SEMANTIC, the rest unlabelled': '#0b5cad',
  'SEMANTIC, labels only': '#56a0e0',
  LINEAR: '#1a8a5a',
  'sklearn-svm-chars': '#d9822b',
  'fasttext-chars': '#8a8a8a',
};
const PEERS = ['sklearn-svm-chars', 'fasttext-chars'];

function draw(points: readonly Point[]): string {
  const series = [...new Set(points.map((point) => point.series))];
  const line = { x: 'labels', y: 'accuracy', stroke: 'series' };
  const plot = Plot.plot({
    document: parseHTML('<html></html>').document,
    ...{ width: 720, height: 400, marginBottom: 45 },
    x: {
      type: 'point',
      domain: LABELS_EACH.map(String),
      label: `Labels a category, on ${CORPUS}`,
      labelAnchor: 'center',
    },
    y: { domain: [20, 90], grid: true, label: 'Accuracy (%)' },
    color: { domain: Object.keys(COLOURS), range: Object.values(COLOURS) },
    marks: [
      Plot.line(points, { ...line, strokeWidth: 2, marker: true, clip: true }),
      Plot.text(series, {
        x: () => '128',
        y: (_, at) => 46 - 5 * at,
        text: String,
        fill: String,
        textAnchor: 'start',
        dx: -40,
      }),
    ],
  });
  plot.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  plot.setAttribute('style', 'background: white; color: #222; font-size: 13px');
  return `${plot.outerHTML}\n`;
}

/** Accuracy against labels, as a table and as the manual's picture. Every series has the same draw. */
export async function benchLearningCurves(run: Run, cacheFile?: string): Promise<void> {
  if (run.among(CORPUS).length === 0) return;
  const [all, test] = [readNamed(run, CORPUS, 'train'), readNamed(run, CORPUS, 'test')];
  const { python } = run.options;
  const points: Point[] = [];
  await withTrials(cacheFile, async (trial) => {
    for (const each of LABELS_EACH) {
      const add = (series: string, share: number): number =>
        points.push({ series, labels: `${each}`, accuracy: 100 * share });
      const start = drawLabels(all, each, 1);
      const plain = await trial({ ...start, unlabelled: [] }, test);
      add('SEMANTIC, the rest unlabelled', (start.unlabelled.length > 0 ? await trial(start, test) : plain).semantic);
      add('SEMANTIC, labels only', plain.semantic);
      if (each === 0) continue;
      add('LINEAR', plain.linear);
      for (const peer of python ? PEERS : [])
        add(peer, mean(hits(test, predictWith(python as string, peer, start.labelled, test))));
    }
  });
  const rowOf = (each: number): Record<string, string> =>
    Object.fromEntries([
      ['labels a category', `${each}`],
      ...points.filter(({ labels }) => labels === `${each}`).map((own) => [own.series, percent(own.accuracy / 100)]),
    ]);
  printTable(`Learning curves on ${CORPUS}`, LABELS_EACH.map(rowOf));
  writeFileSync(packagePath(PICTURE), draw(points));
}
