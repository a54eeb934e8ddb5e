import { charactersOf } from '../src/engine/text/normalise.ts';
import { PEERS } from './linear.ts';
import { type PeerAnswer, type PeerCommand, withPeers } from './peer-process.ts';
import { cpuTimed, mean, printTable, quantile, type Row, ratio, whole } from './report.ts';
import { hits, isMultiLabel, type Run } from './run.ts';
import { Trained } from './trained.ts';

type Ask = (...command: PeerCommand) => Promise<PeerAnswer>;

const ROUNDS = 5;
const ROUND_SECONDS = 0.4;
const WARM_UP_SECONDS = 1;
// A peer that trains for longer than this gets two rounds.
const SLOW_SECONDS = 5;
const CLOSE_ACCURACY = 0.02;
const CLASSIFYING_PEER = 'fasttext-chars';
// With more text than this, cutting it into words takes longer than scikit-learn's whole fit to characters.
const MUCH_TEXT = 5_000_000;

/** Times ours and theirs in turn, so that a change in the machine's speed falls on both. */
async function alternate(
  rounds: number,
  ours: () => unknown,
  theirs: () => Promise<PeerAnswer>,
): Promise<{ ours: number; theirs: number; ratios: Row }> {
  const times: [number, number][] = [];
  while (times.length < rounds) times.push([cpuTimed(ours, ROUND_SECONDS)[1], (await theirs()).seconds]);
  const ratios = times.map(([own, their]) => their / own);
  return {
    ours: quantile(
      times.map(([own]) => own),
      0.5,
    ),
    theirs: quantile(
      times.map(([, their]) => their),
      0.5,
    ),
    ratios: { 'median round': ratio(quantile(ratios, 0.5), 1), 'worst round': ratio(Math.min(...ratios), 1) },
  };
}

async function timeCorpus(run: Run, name: string, ask: Ask): Promise<{ classifying: Row; training: Row }> {
  const [training, test] = [run.read(name, 'train'), run.read(name, 'test')];
  const [model] = cpuTimed(() => new Trained(training), WARM_UP_SECONDS);
  const accuracy = mean(hits(test, model.best(test)));
  const isLarge = training.reduce((sum, example) => sum + charactersOf(example), 0) > MUCH_TEXT;
  const names = isMultiLabel(training)
    ? [CLASSIFYING_PEER, 'sklearn-svm-multilabel']
    : PEERS.filter((peer) => !isLarge || peer.endsWith('chars'));
  const peers: { name: string; seconds: number; accuracy: number }[] = [];
  for (const peer of names) {
    const { seconds } = await ask(peer, 'fit', 0);
    peers.push({ name: peer, seconds, accuracy: mean(hits(test, (await ask(peer, 'predict', 0)).predictions)) });
  }
  const least = Math.min(accuracy - CLOSE_ACCURACY, Math.max(...peers.map((peer) => peer.accuracy)));
  const [rival] = peers.filter((peer) => peer.accuracy >= least).sort((left, right) => left.seconds - right.seconds);

  cpuTimed(() => model.accepted(test), WARM_UP_SECONDS);
  const classifying = await alternate(
    ROUNDS,
    () => model.accepted(test),
    () => ask(CLASSIFYING_PEER, 'predict', ROUND_SECONDS),
  );
  const fitting = await alternate(
    rival.seconds > SLOW_SECONDS ? 2 : ROUNDS,
    () => new Trained(training),
    () => ask(rival.name, 'fit', ROUND_SECONDS),
  );
  return {
    classifying: {
      corpus: name,
      categories: new Set(training.flatMap(({ labels }) => labels)).size,
      LINEAR: whole(test.length / classifying.ours),
      [CLASSIFYING_PEER]: whole(test.length / classifying.theirs),
      ...classifying.ratios,
    },
    training: {
      corpus: name,
      LINEAR: fitting.ours.toFixed(2),
      'fastest peer within 2 points, or the best': `${fitting.theirs.toFixed(2)} (${rival.name})`,
      ...fitting.ratios,
    },
  };
}

/** LINEAR's speed in the engine against the peers', from raw text and in CPU time. */
export async function benchSpeed(run: Run): Promise<void> {
  const results: { classifying: Row; training: Row }[] = [];
  for (const name of run.options.names) {
    const setting = run.peerSetting(name);
    if (!setting) return console.log('\nThe speed part compares with the peers: pass --python.');
    results.push(await withPeers(setting, (ask) => timeCorpus(run, name, ask)));
  }
  printTable(
    'Documents classified a second',
    results.map(({ classifying }) => classifying),
  );
  printTable(
    'Seconds to train',
    results.map(({ training }) => training),
  );
}
