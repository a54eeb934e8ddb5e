import { readFileSync } from 'node:fs';
import type { Client } from '../../src/cli/client.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { packagePath } from '../../src/package-root.ts';
import { FORGET, LEARN } from '../served.ts';

export const NAME = 'faults';
export const SAMPLE: { text: string; labels: string[] }[] = readFileSync(packagePath('sample/reports.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const LABEL =
  'mutation ($name: String!, $keys: [ID!]!, $labels: [String!]!) { label(classifier: $name, keys: $keys, labels: $labels) { revision } }';
const LABELS = ['甲', '乙', '丙', '丁'];
const BATCHES = 8;
const BATCH_SIZE = 5;

/** One writer's record of what it has been told is stored. Each write covers one whole batch of its own. */
export class Ledger {
  acknowledged = 0;
  readonly #writer: number;
  readonly #random: () => number;
  /** Each batch's label; undefined while it is absent. */
  readonly #labels = new Array<string | undefined>(BATCHES).fill(undefined);
  #unanswered: { batch: number; label: string | undefined; send: (client: Client) => Promise<unknown> } | undefined;

  constructor(writer: number) {
    this.#writer = writer;
    this.#random = seededRandom(1000 + writer);
  }

  /** Learns, relabels or forgets a batch, or repeats the write that got no answer. */
  async write(client: Client): Promise<void> {
    this.#unanswered ??= this.#plan();
    const { batch, label, send } = this.#unanswered;
    await send(client);
    this.#labels[batch] = label;
    this.#unanswered = undefined;
    this.acknowledged++;
  }

  /** Compares with the stored labels by key. A write that got no answer may have happened or not, but not in part. */
  audit(stored: ReadonlyMap<string, string>): { lost: number; halved: number } {
    const faults = { lost: 0, halved: 0 };
    for (const [batch, expected] of this.#labels.entries()) {
      const found = new Set(this.#keys(batch).map((key) => stored.get(key)));
      const [label] = found;
      if (found.size > 1) faults.halved++;
      else if (label !== expected && !(this.#unanswered?.batch === batch && this.#unanswered.label === label))
        faults.lost++;
      this.#labels[batch] = label;
    }
    this.#unanswered = undefined;
    return faults;
  }

  #keys(batch: number): string[] {
    return Array.from({ length: BATCH_SIZE }, (_, at) => `${this.#writer}-${batch}-${at}`);
  }

  #plan(): { batch: number; label: string | undefined; send: (client: Client) => Promise<unknown> } {
    const pick = <T>(items: readonly T[]): T => items[Math.floor(this.#random() * items.length)];
    const batch = pick([...this.#labels.keys()]);
    const keys = this.#keys(batch);
    const label = pick(LABELS);
    const action = this.#labels[batch] === undefined ? 'learn' : pick(['learn', 'label', 'forget']);
    if (action === 'forget')
      return { batch, label: undefined, send: (client) => client.query(FORGET, { name: NAME, keys }) };
    if (action === 'label')
      return { batch, label, send: (client) => client.query(LABEL, { name: NAME, keys, labels: [label] }) };
    const documents = keys.map((key) => ({ key, text: pick(SAMPLE).text, labels: [label] }));
    return { batch, label, send: (client) => client.query(LEARN, { name: NAME, documents }) };
  }
}

export async function createClassifier(client: Client, name: string = NAME): Promise<void> {
  await client.query('mutation ($name: String!) { createClassifier(name: $name) { id } }', { name });
  await client.query(LEARN, { name, documents: SAMPLE.slice(0, 60) });
}

export interface Audit {
  lost: number;
  halved: number;
  differences: number;
}

/** Adds what the ledgers and a recount find wrong to `audit`. */
export async function auditInto(audit: Audit, client: Client, ledgers: readonly Ledger[]): Promise<void> {
  type Page = { documents: { nodes: { key: string; labels: { name: string }[] }[] } };
  const { documents } = await client.classifier<Page>(NAME, 'documents(first: 1000) { nodes { key labels { name } } }');
  const stored = new Map(documents.nodes.map(({ key, labels }) => [key, labels[0]?.name]));
  for (const ledger of ledgers) {
    const { lost, halved } = ledger.audit(stored);
    audit.lost += lost;
    audit.halved += halved;
  }
  audit.differences += (await client.json<{ differences: unknown[] }[]>('/check'))[0].differences.length;
}

export const describeAudit = ({ lost, halved, differences }: Audit): Record<string, number> => ({
  'writes lost': lost,
  'half batches': halved,
  'differences from a recount': differences,
});

export const isClean = ({ lost, halved, differences }: Audit): boolean => lost + halved + differences === 0;
