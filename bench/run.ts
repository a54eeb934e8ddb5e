import { corpusPath, type Example, readCorpus, type Split } from './corpora.ts';
import { askPeers, type PeerCommand, type PeerSetting } from './peer-process.ts';

export interface PeerResult {
  name: string;
  trainSeconds: number;
  documentsASecond: number;
  nodes: number | null;
  predictions: string[][];
}

export interface RunOptions {
  folder: string;
  names: string[];
  python?: string;
  pages?: string;
  /** Also measure on a throwaway Postgres server. */
  postgres?: boolean;
}

/** One benchmark run: its corpora, and the peers' results, each measured once. */
export class Run {
  readonly options: RunOptions;
  readonly #peers = new Map<string, PeerResult>();

  constructor(options: RunOptions) {
    this.options = options;
  }

  /** Those of the named corpora that this run has. */
  among(...names: string[]): string[] {
    return names.filter((name) => this.options.names.includes(name));
  }

  path(name: string, split: Split): string {
    return corpusPath(this.options.folder, name, split);
  }

  read(name: string, split: Split): Example[] {
    return readCorpus(this.options.folder, name, split);
  }

  /** Undefined without a Python to run the peers in. */
  peerSetting(corpus: string): PeerSetting | undefined {
    const { python } = this.options;
    return python ? { python, train: this.path(corpus, 'train'), test: this.path(corpus, 'test') } : undefined;
  }

  /** None without a Python to run them in. */
  peers(corpus: string, names: readonly string[]): PeerResult[] {
    const setting = this.peerSetting(corpus);
    if (!setting) return [];
    const missing = names.filter((name) => !this.#peers.has(`${corpus} ${name}`));
    const commands = missing.flatMap((name): PeerCommand[] => [
      [name, 'fit', 1],
      [name, 'predict', 1],
    ]);
    const answers = missing.length > 0 ? askPeers(setting, commands) : [];
    for (const [at, name] of missing.entries()) {
      const [{ seconds: trainSeconds }, { seconds, nodes, predictions }] = answers.slice(2 * at);
      const documentsASecond = predictions.length / seconds;
      this.#peers.set(`${corpus} ${name}`, { name, trainSeconds, documentsASecond, nodes, predictions });
    }
    return names.map((name) => this.#peers.get(`${corpus} ${name}`) as PeerResult);
  }

  peer(corpus: string, name: string): PeerResult | undefined {
    return this.peers(corpus, [name])[0];
  }
}

export const isMultiLabel = (examples: readonly Example[]): boolean => examples.some(({ labels }) => labels.length > 1);

/** 1 for each example whose first prediction is one of its labels. */
export const hits = (examples: readonly Example[], predictions: readonly (readonly string[])[]): number[] =>
  examples.map(({ labels }, at) => Number(labels.includes(predictions[at][0])));

export function microF1(examples: readonly Example[], predictions: readonly (readonly string[])[]): number {
  const right = examples.flatMap(({ labels }, at) => labels.filter((label) => predictions[at].includes(label))).length;
  return (2 * right) / (examples.flatMap(({ labels }) => labels).length + predictions.flat().length);
}
