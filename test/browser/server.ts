import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';

export const projectPath = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Runs the built server on a temporary directory and a free port for as long as `use` takes. */
export async function withServer(settings: Record<string, string>, use: (url: string) => Promise<void>): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), 'fenlei-browser-'));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(FENLEI_|DATABASE_URL$)/.test(name));
  const server = spawn(
    process.execPath,
    [projectPath('bin/fenlei.js'), 'serve', '--data', data, '--port', '0', '--json'],
    {
      env: { ...Object.fromEntries(inherited), ...settings },
    },
  );
  const exited = once(server, 'exit');
  let log = '';
  server.stderr.on('data', (chunk) => {
    log += chunk;
  });
  try {
    const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    if (!greeting) throw new Error(`The server did not start.\n${log}`);
    await use(JSON.parse(greeting).url);
  } finally {
    server.kill();
    await exited;
    await rm(data, { recursive: true, force: true });
  }
}

/** Another client of one classifier, to prepare it and to check what the page did. */
export class Client {
  readonly name: string;
  readonly #url: string;

  constructor(url: string, name: string) {
    this.#url = url;
    this.name = name;
  }

  async #post(path: string, body: string): Promise<{ data: unknown }> {
    const response = await fetch(`${this.#url}${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    const answer = await response.json();
    expect(answer.errors).toBeUndefined();
    return answer;
  }

  /** `$name` is the classifier's name. */
  async ask<Data>(operation: 'query' | 'mutation', fields: string): Promise<Data> {
    const query = `${operation}($name: String!) { ${fields} }`;
    return (await this.#post('/graphql', JSON.stringify({ query, variables: { name: this.name } }))).data as Data;
  }

  async read<Data>(fields: string): Promise<Data> {
    return (await this.ask<{ classifier: Data }>('query', `classifier(name: $name) { ${fields} }`)).classifier;
  }

  async upload(lines: string, mode = 'labelled'): Promise<void> {
    await this.#post(`/upload?${new URLSearchParams({ classifier: this.name, name: 'rows.jsonl', mode })}`, lines);
  }

  learn(...documents: object[]): Promise<void> {
    return this.upload(documents.map((document) => JSON.stringify(document)).join('\n'));
  }

  store(...documents: object[]): Promise<void> {
    return this.upload(documents.map((document) => JSON.stringify(document)).join('\n'), 'unlabelled');
  }

  async configure(settings: string): Promise<void> {
    await this.ask('mutation', `configureClassifier(name: $name, settings: { ${settings} }) { id }`);
  }

  async label(key: string, ...labels: string[]): Promise<void> {
    await this.ask('mutation', `label(classifier: $name, keys: ["${key}"], labels: ${JSON.stringify(labels)}) { id }`);
  }

  /** Its role and then its labels, such as `TRAINING 地震`. */
  async standing(key: string): Promise<string> {
    const { document } = await this.read<{ document: { role: string; labels: { name: string }[] } }>(
      `document(key: "${key}") { role labels { name } }`,
    );
    return [document.role, ...document.labels.map(({ name }) => name)].join(' ');
  }

  async categories(): Promise<string[]> {
    return (await this.read<{ categories: { name: string }[] }>('categories { name }')).categories.map(
      ({ name }) => name,
    );
  }

  async learnSample(): Promise<void> {
    await this.upload(await readFile(projectPath('sample/reports.jsonl'), 'utf8'));
    await this.upload(await readFile(projectPath('sample/unlabelled.jsonl'), 'utf8'), 'unlabelled');
    await this.settle();
  }

  /** Waits for the whole job, which renews the predictions after it has marked the revision settled. */
  async settle(): Promise<void> {
    const { train } = await this.ask<{ train: { id: string } }>('mutation', 'train(classifier: $name) { id }');
    const query = JSON.stringify({ query: `{ job(id: "${train.id}") { state } }` });
    await expect.poll(() => this.#post('/graphql', query)).toMatchObject({ data: { job: { state: 'SUCCEEDED' } } });
    const { revision } = await this.read<{ revision: number }>('revision');
    await expect.poll(() => this.read('settledRevision')).toEqual({ settledRevision: revision });
  }

  addressOf(view: string): string {
    return `${this.#url}/#/${encodeURIComponent(this.name)}/${view}`;
  }
}
