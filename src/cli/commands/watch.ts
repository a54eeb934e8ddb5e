import { UserError } from '../../engine/errors.ts';
import { newSecret } from '../../service/watches/signature.ts';
import type { Client } from '../client.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { percent, plain, printJson, printTable } from '../output.ts';
import { localTime } from '../times.ts';
import { mutate } from './mutate.ts';

interface Watch {
  id: string;
  name: string;
  categories: { name: string }[] | null;
  minConfidence: number | null;
  newStoriesOnly: boolean;
  webhookHost: string | null;
  paused: boolean;
  needsSecret: boolean;
  waiting: number;
}

interface Delivery {
  cursor: string;
  createdAt: string;
  document: { title: string | null; excerpt: string } | null;
  category: { name: string } | null;
  confidence: number | null;
  deliveredAt: string | null;
  error: string | null;
}

interface WebhookOptions extends StoreOptions {
  webhook?: string;
  secret?: string;
}

const FIELDS = 'id name categories { name } minConfidence newStoriesOnly webhookHost paused needsSecret waiting';
const UPDATE = `mutation ($id: ID!, $paused: Boolean, $webhookUrl: String, $secret: String) {
  result: updateWatch(id: $id, paused: $paused, webhookUrl: $webhookUrl, secret: $secret) { ${FIELDS} } }`;
const DELETE = 'mutation ($id: ID!) { result: deleteWatch(id: $id) }';
const DELIVERIES = `query ($id: ID!, $first: Int!, $after: String) { node(id: $id) { ... on Watch {
  deliveries(first: $first, after: $after) {
    id cursor createdAt document { key title url excerpt(length: 30) } category { name } confidence deliveredAt attempts error } } } }`;

const watchesOf = async (client: Client, classifier: string): Promise<Watch[]> =>
  (await client.classifier<{ watches: Watch[] }>(classifier, `watches { ${FIELDS} }`)).watches;

async function watchNamed(client: Client, classifier: string, name: string): Promise<Watch> {
  const watch = (await watchesOf(client, classifier)).find((own) => own.name === name.trim());
  if (watch) return watch;
  throw new UserError('NOT_FOUND', `"${classifier}" has no watch named "${name}". "fenlei watch list" shows them.`);
}

export async function create(
  classifier: string,
  name: string,
  options: WebhookOptions & { category?: string[]; minConfidence?: number; everyDocument?: boolean },
): Promise<void> {
  const { category: categories, minConfidence, everyDocument, webhook: webhookUrl } = options;
  const made = webhookUrl !== undefined && options.secret === undefined ? newSecret() : undefined;
  const secret = webhookUrl === undefined ? undefined : (options.secret ?? made);
  const { watch } = await withClient(
    options,
    (client) =>
      client.query<{ watch: Watch }>(
        `mutation ($classifier: String!, $input: WatchInput!) { watch: createWatch(classifier: $classifier, input: $input) { ${FIELDS} } }`,
        { classifier, input: { name, categories, minConfidence, newStoriesOnly: !everyDocument, webhookUrl, secret } },
      ),
    { writes: true },
  );
  if (options.json) return printJson({ ...watch, secret: made });
  console.log(plain(`"${watch.name}" is watching. Its id is ${watch.id}`));
  if (webhookUrl) console.log('Deliveries are sent while "fenlei serve" or a worker runs.');
  if (made) console.log(`Give the receiver this secret, which is not shown again: ${made}`);
}

export async function list(classifier: string, options: StoreOptions): Promise<void> {
  const watches = await withClient(options, (client) => watchesOf(client, classifier));
  if (options.json) return printJson(watches);
  if (watches.length === 0) return console.log('There is no watch. See "fenlei watch create".');
  printTable(
    ['watch', 'categories', 'confidence', 'delivers', 'webhook', 'waiting', ''],
    watches.map((watch) => [
      watch.name,
      watch.categories?.map(({ name }) => name).join(', ') ?? 'any',
      percent(watch.minConfidence),
      watch.newStoriesOnly ? 'new stories' : 'every document',
      watch.webhookHost,
      watch.waiting,
      [watch.paused && 'paused', watch.needsSecret && 'needs its secret'].filter(Boolean).join(', '),
    ]),
  );
}

export async function deliveries(
  classifier: string,
  name: string,
  options: StoreOptions & { first: number; after?: string },
): Promise<void> {
  const { first, after } = options;
  const [{ node }, { timeZone }] = await withClient(options, async (client) => {
    const { id } = await watchNamed(client, classifier, name);
    return Promise.all([
      client.query<{ node: { deliveries: Delivery[] } | null }>(DELIVERIES, { id, first, after }),
      client.limits(),
    ]);
  });
  const rows = node?.deliveries ?? [];
  if (options.json) return printJson(rows);
  printTable(
    ['cursor', 'time', 'category', 'confidence', 'document', 'webhook'],
    rows.map(({ cursor, createdAt, category, confidence, document, deliveredAt, error }) => [
      cursor,
      localTime(createdAt, timeZone),
      category?.name,
      percent(confidence),
      document ? (document.title ?? document.excerpt) : '(gone)',
      deliveredAt ? 'delivered' : error,
    ]),
  );
}

export const pause = (classifier: string, name: string, options: StoreOptions): Promise<void> =>
  mutate((client) => watchNamed(client, classifier, name), options, UPDATE, { paused: true }, 'Paused.');

export function resume(classifier: string, name: string, options: WebhookOptions): Promise<void> {
  const change = { paused: false, webhookUrl: options.webhook, secret: options.secret };
  return mutate((client) => watchNamed(client, classifier, name), options, UPDATE, change, 'Resumed.');
}

export const remove = (classifier: string, name: string, options: StoreOptions): Promise<void> =>
  mutate((client) => watchNamed(client, classifier, name), options, DELETE, {}, 'Deleted.');
