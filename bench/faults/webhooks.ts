import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Webhook } from 'standardwebhooks';
import type { Client } from '../../src/cli/client.ts';
import { settle } from '../../src/cli/jobs.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { newSecret } from '../../src/service/watches/signature.ts';
import { printTable, type Row } from '../report.ts';
import { Served } from '../served.ts';
import { type Store, type StoreKind, withStore } from '../stores.ts';
import { createClassifier, NAME, SAMPLE } from './ledger.ts';

const KILLS = 10;
const BATCH_SIZE = 3;
const FAILING_SHARE = 0.1;
const PATIENCE_MS = 180_000;
const ENVIRONMENT = { FENLEI_JOB_TIMEOUT_MS: '2000', FENLEI_CRAWL_ALLOW: '127.0.0.1' };
const STORE = `mutation ($name: String!, $documents: [TextInput!]!) {
  classify(classifier: $name, documents: $documents, store: true) { key outcome } }`;
const WATCH = 'mutation ($name: String!, $input: WatchInput!) { createWatch(classifier: $name, input: $input) { id } }';

/** A slow webhook that fails now and then. */
class Receiver {
  readonly secret = newSecret();
  /** The id of every request, by its document's key. */
  readonly ids = new Map<string, string[]>();
  /** The keys that it answered with success. */
  readonly taken = new Set<string>();
  underWay = 0;
  readonly #random = seededRandom(2);
  readonly server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    const headers = request.headers as Record<string, string>;
    const { key } = (new Webhook(this.secret).verify(body, headers) as { data: { document: { key: string } } }).data
      .document;
    this.ids.set(key, [...(this.ids.get(key) ?? []), headers['webhook-id']]);
    this.underWay++;
    await sleep(100 * this.#random());
    this.underWay--;
    const isTaken = this.#random() >= FAILING_SHARE && !request.socket.destroyed;
    if (isTaken) this.taken.add(key);
    response.writeHead(isTaken ? 200 : 500).end();
  });
}

async function waiting(client: Client): Promise<number> {
  return (await client.classifier<{ watches: { waiting: number }[] }>(NAME, 'watches { waiting }')).watches[0].waiting;
}

async function stream(store: Store, receiver: Receiver): Promise<{ row: Row; hasPassed: boolean }> {
  const random = seededRandom(1);
  const accepted = new Set<string>();
  let next = 0;
  /** A batch that got no answer is sent again. */
  async function storeNext(client: Client): Promise<void> {
    const documents = Array.from({ length: BATCH_SIZE }, (_, at) => ({
      key: `d${next + at}`,
      text: SAMPLE[(next + at) % SAMPLE.length].text,
    }));
    const { classify } = await client.query<{ classify: { key: string; outcome: string }[] }>(STORE, {
      name: NAME,
      documents,
    });
    for (const { key, outcome } of classify) if (outcome === 'ACCEPTED') accepted.add(key);
    next += BATCH_SIZE;
  }

  let served = await Served.start(store, ENVIRONMENT);
  await createClassifier(served.client);
  await settle(served.client, NAME);
  const webhookUrl = `http://127.0.0.1:${(receiver.server.address() as AddressInfo).port}/`;
  await served.client.query(WATCH, {
    name: NAME,
    input: { name: 'all', newStoriesOnly: false, webhookUrl, secret: receiver.secret },
  });

  for (let kill = 0; kill < KILLS; kill++) {
    const { client } = served;
    const load = (async () => {
      for (; ; await sleep(50)) await storeNext(client);
    })().catch(() => {});
    const before = next;
    await until(() => next > before);
    await sleep(500 + 1500 * random());
    // Every kill falls while the receiver holds a request.
    await until(() => receiver.underWay > 0);
    await served.stop('SIGKILL');
    await load;
    served = await Served.start(store, ENVIRONMENT);
  }
  await storeNext(served.client);
  await until(async () => (await waiting(served.client)) === 0);
  await served.stop();

  const requests = [...receiver.ids.values()];
  const missing = [...accepted].filter((key) => !receiver.taken.has(key)).length;
  const renamed = requests.filter((ids) => new Set(ids).size > 1).length;
  const shared = requests.length - new Set(requests.map(([id]) => id)).size;
  const unasked = [...receiver.ids.keys()].filter((key) => !accepted.has(key)).length;
  return {
    hasPassed: accepted.size > 0 && missing + renamed + shared + unasked === 0,
    row: {
      kills: KILLS,
      stored: next,
      accepted: accepted.size,
      missing,
      'sent unaccepted': unasked,
      repeated: requests.filter((ids) => ids.length > 1).length,
      'wrong ids': renamed + shared,
    },
  };
}

async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  for (const start = performance.now(); !(await isDone()); await sleep(20))
    if (performance.now() - start > PATIENCE_MS) throw new Error('The deliveries have stalled.');
}

/** Kills the server while it stores a stream of documents and sends each accepted one to a webhook. */
export async function tryWebhooks(): Promise<boolean> {
  const rows: Row[] = [];
  let hasPassed = true;
  for (const kind of ['embedded', 'postgres'] as StoreKind[]) {
    await withStore(kind, async (store) => {
      const receiver = new Receiver();
      await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
      const result = await stream(store, receiver).finally(() => receiver.server.close().closeAllConnections());
      hasPassed &&= result.hasPassed;
      rows.push({ store: kind, ...result.row });
    });
  }
  printTable('Webhooks', rows);
  return hasPassed;
}
