import { asCecSentences, sample, unrelated } from './conditions.ts';
import type { Example } from './corpora.ts';
import { percent, printTable, type Row } from './report.ts';
import type { Run } from './run.ts';
import { averaged, drawLabels, type Outcome, readNamed, type Trial, withTrials } from './semantic-trial.ts';

const DRAWS = 5;
const FEW = 8;
const OTHER_NEWS_A_REPORT = 19;

function rowOf(start: string, outcome: Outcome): Row {
  console.error(start, JSON.stringify(outcome));
  return {
    start,
    LINEAR: percent(outcome.linear),
    SEMANTIC: percent(outcome.semantic),
    'its model file': percent(outcome.characters),
    'mean confidence': percent(outcome.confidence),
    'texts encoded': percent(outcome.encoded),
  };
}

async function* accuracyRows(run: Run, trial: Trial): AsyncGenerator<Row> {
  const read = (name: string): Example[][] => [readNamed(run, name, 'train'), readNamed(run, name, 'test')];
  for (const name of run.among('few-tnews', 'few-csldcp')) {
    const [labelled, test] = read(name);
    yield rowOf(name, await trial({ labelled, unlabelled: [] }, test));
  }
  for (const name of run.among('thucnews', 'sogou')) {
    const [all, test] = read(name);
    yield rowOf(`${name}: names, and the rest unlabelled`, await trial({ labelled: [], unlabelled: all }, test));
    const few = await averaged(DRAWS, (seed) => trial({ ...drawLabels(all, FEW, seed), unlabelled: [] }, test));
    yield rowOf(`${name}: ${FEW} labels a category`, few);
    const taught = await averaged(DRAWS, (seed) => trial(drawLabels(all, FEW, seed), test));
    yield rowOf(`${name}: ${FEW} labels, and the rest unlabelled`, taught);
  }
  for (const name of run.among('thucnews', 'toutiao', 'taipei', 'sogou', 'disasters', 'cec')) {
    const [labelled, test] = read(name);
    yield rowOf(`${name}: all labels`, await trial({ labelled, unlabelled: [] }, test));
  }
}

/** Learns whole reports, and is asked about single sentences on such events, among other news. */
async function* shiftRows(run: Run, trial: Trial): AsyncGenerator<Row> {
  if (run.among('cec', 'disasters', 'thucnews').length < 3) return;
  const labelled = run.read('cec', 'train');
  const [stored, asked] = (['train', 'test'] as const).map((split) => ({
    sentences: asCecSentences(run.read('disasters', split)),
    others: unrelated(run.read('thucnews', split)).map((example) => ({ ...example, labels: [] })),
  }));
  const count = Math.floor(stored.others.length / OTHER_NEWS_A_REPORT / 2);
  const shuffled = sample(stored.sentences, stored.sentences.length);
  const pool = [...shuffled.slice(0, count), ...sample(stored.others, count * OTHER_NEWS_A_REPORT)];
  for (const [start, unlabelled, sentences] of [
    ['cec', [], shuffled],
    ['cec, and a pool that is 95% other news', pool, shuffled.slice(count)],
  ] as const) {
    const { accepted, falseAlarms } = await trial({ labelled, unlabelled }, [
      ...sentences,
      ...asked.sentences,
      ...asked.others,
    ]);
    yield { start, 'accepted and right': percent(accepted), 'false alarms': percent(falseAlarms) };
  }
}

export function benchFewLabels(run: Run, cacheFile?: string): Promise<void> {
  return withTrials(cacheFile, async (trial) => {
    for (const [title, rows] of [
      ['SEMANTIC: sentences on disasters, and unrelated headlines', shiftRows(run, trial)],
      ['SEMANTIC: accuracy', accuracyRows(run, trial)],
    ] as const) {
      const all: Row[] = [];
      for await (const row of rows) all.push(row);
      printTable(title, all);
    }
  });
}
