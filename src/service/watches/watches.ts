import type { Config } from '../../config.ts';
import { type InputPath, UserError } from '../../engine/errors.ts';
import { literalRefusal } from '../../ingest/crawl/address-guard.ts';
import { checkExact, checkName, refuse } from '../../ingest/document-rules.ts';
import { webAddress } from '../../ingest/html/links.ts';
import { hastenDeliveries } from '../../store/deliveries.ts';
import { changeWatch, findWatch, insertWatch, listWatches, removeWatch, type Watch } from '../../store/watches.ts';
import { requireCategory } from '../explore/filter.ts';
import { underLock } from '../live/fit-missing.ts';
import type { Services } from '../services.ts';
import { distinctIds } from '../write/labels.ts';
import { checkSecret } from './signature.ts';

export { findWatch, listWatches, type Watch };

interface Webhook {
  webhookUrl?: string | null;
  secret?: string | null;
}

export interface WatchInput extends Webhook {
  name: string;
  categories?: readonly string[] | null;
  minConfidence?: number | null;
  newStoriesOnly: boolean;
}

const MAX_WATCHES = 200;

export function watchGone(): never {
  throw new UserError('NOT_FOUND', 'There is no watch with that id.', ['id'], { reason: 'NO_WATCH' });
}

/** The address is never quoted, since it may hold a token. A name is judged each time that it is resolved. */
function checkAddress({ crawlAllow }: Config, address: string, path: InputPath): string {
  const href = webAddress(checkExact('url', address, path));
  if (!href) refuse('Give an http:// or https:// address.', path, { reason: 'BAD_WEBHOOK' });
  const { username, password } = new URL(address);
  if (username || password)
    refuse('The address cannot hold a user name or a password. Have the receiver check the signature.', path);
  const refusal = literalRefusal(new URL(href), crawlAllow);
  if (refusal) refuse(refusal, path, { reason: 'PRIVATE_ADDRESS' });
  return href;
}

const checkWebhook = (config: Config, { webhookUrl, secret }: Webhook, path: InputPath): Webhook => ({
  webhookUrl: typeof webhookUrl === 'string' ? checkAddress(config, webhookUrl, [...path, 'webhookUrl']) : undefined,
  secret: typeof secret === 'string' ? checkSecret(secret, [...path, 'secret']) : undefined,
});

export async function createWatch(services: Services, classifier: string, input: WatchInput): Promise<Watch> {
  const { categories, minConfidence, newStoriesOnly } = input;
  const name = checkName(input.name, ['input', 'name']);
  const webhook = checkWebhook(services.config, input, ['input']);
  if (Boolean(webhook.webhookUrl) !== Boolean(webhook.secret))
    refuse('A webhook needs both webhookUrl and secret.', ['input', webhook.secret ? 'webhookUrl' : 'secret']);
  if (categories?.length === 0) refuse('Name a category, or leave the list out to watch all.', ['input', 'categories']);
  if (typeof minConfidence === 'number' && (minConfidence < 0 || minConfidence > 1))
    refuse('minConfidence must be from 0 to 1.', ['input', 'minConfidence']);

  return underLock(services.database, await services.registry.get(classifier, 'stored'), async (session, locked) => {
    const ids = (categories ?? []).map((own, at) => requireCategory(locked, own, ['input', 'categories', at]).id);
    const others = await listWatches(session, locked.id);
    if (others.some((other) => other.name === name))
      refuse(`There is a watch named "${name}" already.`, ['input', 'name'], { reason: 'WATCH_TAKEN', name });
    if (others.length >= MAX_WATCHES)
      throw new UserError('LIMIT_EXCEEDED', `A classifier can have ${MAX_WATCHES} watches. Delete one first.`);
    const rule = { categoryIds: distinctIds(ids), minConfidence, newStoriesOnly };
    return insertWatch(session, {
      classifierId: locked.id,
      name,
      firstDocumentId: locked.nextDocumentId,
      ...rule,
      ...webhook,
    });
  });
}

/** Whatever waits is tried again at once, since the change may be what it needed. */
export async function updateWatch(
  { config, database }: Pick<Services, 'config' | 'database'>,
  id: number,
  { paused, ...given }: Webhook & { paused?: boolean | null },
): Promise<Watch> {
  const webhook = checkWebhook(config, given, []);
  const watch = (await findWatch(database.session, id)) ?? watchGone();
  if (!watch.webhookUrl && (webhook.webhookUrl || webhook.secret))
    refuse('This watch has no webhook. Create one that has.', [webhook.webhookUrl ? 'webhookUrl' : 'secret']);
  if (paused === false && watch.webhookUrl && !(webhook.secret ?? watch.secret))
    refuse("A backup holds no secrets. Give the webhook's secret to resume it.", ['secret'], {
      reason: 'NEEDS_SECRET',
    });
  return underLock(database, { id: watch.classifierId }, async (session) => {
    await hastenDeliveries(session, id);
    const change = { ...webhook, paused: paused ?? undefined, failedRounds: 0, restUntil: null };
    return (await changeWatch(session, id, change)) ?? watchGone();
  });
}

export async function deleteWatch({ database }: Pick<Services, 'database'>, id: number): Promise<boolean> {
  const watch = await findWatch(database.session, id);
  return watch !== null && underLock(database, { id: watch.classifierId }, (session) => removeWatch(session, id));
}
