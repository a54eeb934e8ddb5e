import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { seededRandom, shuffle } from '../src/engine/random.ts';
import { chunked } from '../src/time-slices.ts';
import { enlarge } from './enlarge.ts';
import { mean, percent, printTable, type Row } from './report.ts';
import type { Run } from './run.ts';
import { storeAll, withClassifier } from './scratch-classifier.ts';
import { type Served, unlabelled } from './served.ts';

interface Report {
  title?: string;
  text: string;
  /** The event that it reports. */
  story?: number;
}

const OTHER_ARTICLES = 5000;
const ROUNDS = 2;
const SIZES = [13_000, 130_000];
const [SINGLE_WRITES, BATCH] = [200, 2000];

/** B-cubed precision, recall and F1 (Bagga and Baldwin, 1998). */
function bCubed(reports: readonly { story?: number; found: string }[]): Row {
  const sharesOf = (side: 'story' | 'found'): number[] =>
    reports.map((own) => {
      const group = reports.filter((other) => other[side] === own[side]);
      return group.filter(({ story, found }) => story === own.story && found === own.found).length / group.length;
    });
  const [precision, recall] = [mean(sharesOf('found')), mean(sharesOf('story'))];
  const f1 = (2 * precision * recall) / (precision + recall);
  return { precision: precision.toFixed(3), recall: recall.toFixed(3), F1: f1.toFixed(3) };
}

async function group(
  served: Served,
  name: string,
  reports: readonly Report[],
): Promise<(Report & { found: string })[]> {
  await storeAll(
    served,
    name,
    reports.map(({ title, text }, at) => ({ key: String(at), title, text })),
  );
  const grouped = [];
  for (const chunk of chunked(
    [...reports.entries()].filter(([, { story }]) => story !== undefined),
    40,
  )) {
    const fields = chunk.map(([at]) => `d${at}: document(key: "${at}") { story { id } }`).join(' ');
    const found = await served.client.classifier<Record<string, { story: { id: string } }>>(name, fields);
    grouped.push(...chunk.map(([at, report]) => ({ ...report, found: found[`d${at}`].story.id })));
  }
  return grouped;
}

export async function benchStories(run: Run): Promise<void> {
  const lines = gunzipSync(readFileSync(join(run.options.folder, 'stories.jsonl.gz')))
    .toString()
    .trim()
    .split('\n');
  const reports: Report[] = lines.map((line) => JSON.parse(line));
  const events = [...new Set(reports.map(({ story }) => Number(story)))].sort((left, right) => left - right);
  const isEven = ({ story }: Report): boolean => events.indexOf(Number(story)) % 2 === 0;
  const others = shuffle(run.read('sogou', 'train'), seededRandom(1)).slice(0, OTHER_ARTICLES);
  const feeds: [string, Report[]][] = [
    ['every second event', reports.filter(isEven)],
    ['the other half', reports.filter((report) => !isEven(report))],
    ['all, in file order', reports],
    ['all, shuffled among 5,000 sogou articles', shuffle<Report>([...reports, ...others], seededRandom(2))],
  ];
  const rows: Row[] = [];
  await withClassifier(async (served) => {
    for (const [name, feed] of feeds) {
      await served.client.query('mutation ($name: String!) { createClassifier(name: $name) { id } }', { name });
      rows.push({ reports: name, ...bCubed(await group(served, name, feed)) });
    }
  });
  printTable('Stories: B-cubed', rows);
}

async function cpuOf(served: Served, work: () => Promise<unknown>): Promise<number> {
  const before = served.cpuSeconds;
  await work();
  return served.cpuSeconds - before;
}

/** The server's CPU time for an import, in alternating rounds with and without grouping. */
export async function benchGroupingCost(run: Run): Promise<void> {
  const without = { NODE_OPTIONS: `--import ${new URL('without-grouping.mjs', import.meta.url)}` };
  const rows: Row[] = [];
  for (const corpus of run.among('sogou', 'toutiao')) {
    const importing = (served: Served, name: string): Promise<number> =>
      cpuOf(served, () => served.run('import', name, run.path(corpus, 'train')));
    const [whole, rest]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      whole.push(await withClassifier(importing));
      rest.push(await withClassifier(importing, without));
    }
    const share = `${percent(1 - mean(rest) / mean(whole))}%`;
    const list = (times: number[]): string => times.map((time) => time.toFixed(1)).join(', ');
    rows.push({ corpus, 'import: CPU, s': list(whole), 'without grouping': list(rest), share });
  }
  printTable('What grouping adds to an import', rows);
}

/** Undated, so that every document is near enough in time to be compared. */
export async function benchGroupingScale(run: Run, isLarge: boolean): Promise<void> {
  const rows: Row[] = [];
  for (const corpus of run.among(...(isLarge ? ['toutiao', 'sogou'] : ['toutiao']))) {
    const train = run.read(corpus, 'train');
    const source = enlarge(train, Number.POSITIVE_INFINITY);
    const take = (length: number): object[] => unlabelled(Array.from({ length }, () => source.next().value));
    const probes = unlabelled(shuffle(run.read(corpus, 'test'), seededRandom(1)));
    await withClassifier(async (served, name) => {
      let stored = 0;
      for (const size of SIZES) {
        for (; stored < size; stored += 1000) await storeAll(served, name, take(1000));
        const [singles, batch] = [SINGLE_WRITES, BATCH - SINGLE_WRITES].map((length) => probes.splice(0, length));
        const alone = await cpuOf(served, async () => {
          for (const document of singles) await storeAll(served, name, [document]);
        });
        const together = await cpuOf(served, () => storeAll(served, name, batch));
        rows.push({
          corpus,
          documents: size.toLocaleString('en'),
          'one more alone: CPU, ms': ((1000 * alone) / singles.length).toFixed(1),
          'one more in a batch': ((1000 * together) / batch.length).toFixed(2),
        });
      }
    });
  }
  printTable('Storing and grouping one more document', rows);
}
