import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { Client } from '../src/cli/client.ts';
import { packagePath } from '../src/package-root.ts';
import type { Example } from './corpora.ts';
import { cpuSecondsOf, type Store } from './stores.ts';

const binOf = (checkout = packagePath('.')): string => join(checkout, 'bin/fenlei.js');
const children = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});

/** As bytes, since an export can be longer than a string may be. */
const runBin = async (bin: string, args: string[]): Promise<Buffer> =>
  (await promisify(execFile)(process.execPath, [bin, ...args], { maxBuffer: 2 ** 31, encoding: 'buffer' })).stdout;

export const fenlei = (...args: string[]): Promise<Buffer> => runBin(binOf(), args);

export const classifyMutation = (fields: string): string =>
  `mutation ($name: String!, $documents: [TextInput!]!, $method: Method! = LINEAR) { classify(classifier: $name, documents: $documents, method: $method) { ${fields} } }`;
export const LEARN =
  'mutation ($name: String!, $documents: [DocumentInput!]!) { learn(classifier: $name, documents: $documents) { revision } }';
export const FORGET = 'mutation ($name: String!, $keys: [ID!]) { forget(classifier: $name, keys: $keys) { revision } }';

export const unlabelled = (examples: readonly Example[]): object[] =>
  examples.map(({ title, text }) => ({ title, text }));

/** A `fenlei serve` or `fenlei worker` process on loopback. */
export class Served {
  readonly url: string;
  readonly client: Client;
  readonly #bin: string;
  readonly #child: ChildProcess;
  readonly #exited: Promise<unknown>;

  static async start(
    { environment }: Store,
    changes: NodeJS.ProcessEnv = {},
    args: string[] = ['serve'],
    checkout?: string,
  ): Promise<Served> {
    const bin = binOf(checkout);
    const env = { ...process.env, FENLEI_LOG_LEVEL: 'error', FENLEI_PORT: '0', ...environment, ...changes };
    const child = spawn(process.execPath, [bin, ...args, '--json'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    children.add(child);
    const exited = once(child, 'exit');
    const [line] = await Promise.race([
      once(createInterface(child.stdout), 'line'),
      exited.then(() => Promise.reject(new Error('The server ended.'))),
    ]);
    return new Served(JSON.parse(line).url, bin, child, exited);
  }

  private constructor(url: string, bin: string, child: ChildProcess, exited: Promise<unknown>) {
    this.#bin = bin;
    this.url = url;
    this.client = new Client({ url });
    this.#child = child;
    this.#exited = exited;
  }

  get pid(): number {
    return this.#child.pid as number;
  }

  get cpuSeconds(): number {
    return cpuSecondsOf(this.pid);
  }

  /** Resident now, or at its peak. */
  megabytes(field: 'VmRSS' | 'VmHWM'): number {
    return (
      Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${this.#child.pid}/status`, 'utf8'))?.[1]) /
      1024
    );
  }

  run(...args: string[]): Promise<Buffer> {
    return runBin(this.#bin, [...args, '--url', this.url]);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    this.#child.kill(signal);
    await this.#exited;
    children.delete(this.#child);
    await this.client.close();
  }
}
