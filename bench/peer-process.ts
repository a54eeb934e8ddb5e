import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../src/package-root.ts';
import type { Example } from './corpora.ts';

/** A corpus's two files, and the Python that has the peers. */
export interface PeerSetting {
  python: string;
  train: string;
  test: string;
}

/** The work is repeated until it fills that many seconds. */
export type PeerCommand = [peer: string, action: 'fit' | 'predict', seconds: number];

export interface PeerAnswer {
  seconds: number;
  nodes: number | null;
  predictions: string[][];
}

const argumentsOf = ({ train, test }: PeerSetting): string[] => [
  '-W',
  'ignore',
  packagePath('bench/peers.py'),
  train,
  test,
];
const lineOf = (command: PeerCommand): string => `${command.join(' ')}\n`;

export function askPeers(setting: PeerSetting, commands: readonly PeerCommand[]): PeerAnswer[] {
  const input = commands.map(lineOf).join('');
  const output = execFileSync(setting.python, argumentsOf(setting), { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A peer's predictions for examples that are in no file. */
export function predictWith(
  python: string,
  peer: string,
  training: readonly Example[],
  test: readonly Example[],
): string[][] {
  const folder = mkdtempSync(join(tmpdir(), 'fenlei-peer-'));
  const write = (name: string, examples: readonly Example[]): string => {
    writeFileSync(
      join(folder, name),
      gzipSync(examples.map((example) => JSON.stringify(example)).join('\n'), { level: 1 }),
    );
    return join(folder, name);
  };
  try {
    const setting = { python, train: write('train', training), test: write('test', test) };
    return askPeers(setting, [
      [peer, 'fit', 0],
      [peer, 'predict', 0],
    ])[1].predictions;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Keeps the peers' models alive, so that their turns can alternate with ours. */
export async function withPeers<T>(
  setting: PeerSetting,
  use: (ask: (...command: PeerCommand) => Promise<PeerAnswer>) => Promise<T>,
): Promise<T> {
  const child = spawn(setting.python, argumentsOf(setting), { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  try {
    return await use(async (...command) => {
      child.stdin.write(lineOf(command));
      const { value, done } = await lines.next();
      if (done) throw new Error(`The peers ended during "${command.join(' ')}".`);
      return JSON.parse(value);
    });
  } finally {
    child.stdin.end();
  }
}
