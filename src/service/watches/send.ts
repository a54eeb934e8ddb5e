import { setTimeout as sleep } from 'node:timers/promises';
import { type Delivery, dueDeliveries, markDelivered, markFailed } from '../../store/deliveries.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import { findDocuments } from '../../store/documents.ts';
import {
  changeWatch,
  type DueWatch,
  findDueWatches,
  findUnattended,
  restWatch,
  type Watch,
} from '../../store/watches.ts';
import { sliceWhole } from '../explore/documents.ts';
import type { JobHandler } from '../jobs/job-runner.ts';
import { enqueue } from '../jobs/jobs.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { toStoryId } from '../stories/story-id.ts';
import { signedHeaders } from './signature.ts';
import type { Refusal, WebhookClient } from './webhook-client.ts';

const DELIVERIES_A_ROUND = 8;
const MAX_TEXT_CHARACTERS = 10_000;
const MAX_RETRY_MS = 3_600_000;
const MAX_REST_MS = 30_000;
/** A job ends after this long, so that one busy classifier does not keep a worker from the others. */
const TURN_MS = 60_000;
const LOOK_MS = 250;
const GONE = 410;

/** One second, and twice as long after each failure. */
const backOff = (failures: number, mostMs: number): number => Math.min(1000 * 2 ** failures, mostMs);

function messageFor(classifier: Classifier, watch: Watch, delivery: Delivery, document: StoredDocument): string {
  const { key, title, text, url, source, publishedAt, metadata } = document;
  return JSON.stringify({
    type: 'watch.matched',
    timestamp: delivery.createdAt,
    data: {
      classifier: classifier.name,
      watch: watch.name,
      category: classifier.categories.get(delivery.categoryId ?? -1)?.name ?? null,
      confidence: delivery.confidence,
      story: toStoryId(classifier, document.storyId),
      document: {
        ...{ key, title, url, source, publishedAt },
        metadata: metadata && JSON.parse(metadata),
        text: sliceWhole(text, 0, MAX_TEXT_CHARACTERS),
        truncated: text.length > MAX_TEXT_CHARACTERS,
      },
    },
  });
}

/** Sends a few of a watch's deliveries at once. Each is marked only after its answer, so a kill repeats it. */
async function sendRound(
  services: Services,
  client: WebhookClient,
  watch: DueWatch,
  signal: AbortSignal,
): Promise<void> {
  const { session } = services.database;
  const deliveries = await dueDeliveries(session, watch.id, DELIVERIES_A_ROUND);
  const classifier = await services.registry.get(watch.classifierId, 'stored');
  const documents = await findDocuments(session, classifier.id, {
    ids: deliveries.flatMap(({ documentId }) => documentId ?? []),
  });

  async function send(delivery: Delivery): Promise<Refusal | undefined> {
    const document = documents.find(({ id }) => id === delivery.documentId);
    if (!document) {
      await markFailed(session, delivery.position, 'The document is gone.', MAX_RETRY_MS);
      return undefined;
    }
    const body = messageFor(classifier, watch, delivery, document);
    signal.throwIfAborted();
    const refusal = await client.post(watch.webhookUrl, signedHeaders(watch.secret, delivery.id, body), body);
    if (refusal) {
      signal.throwIfAborted();
      const retryMs = Math.max(refusal.retryAfterMs ?? 0, backOff(delivery.attempts, MAX_RETRY_MS));
      await markFailed(session, delivery.position, refusal.reason, Math.min(retryMs, MAX_RETRY_MS));
    } else await markDelivered(session, delivery.position);
    services.telemetry.delivered(classifier.name, !refusal);
    return refusal;
  }

  const refusals = (await Promise.all(deliveries.map(send))).flatMap((refusal) => refusal ?? []);
  if (refusals.some(({ status }) => status === GONE)) await changeWatch(session, watch.id, { paused: true });
  // A receiver that is down is then asked a few times a minute, however much waits for it.
  else if (refusals.length > 0 && refusals.length === deliveries.length)
    await restWatch(session, watch.id, backOff(watch.failedRounds, MAX_REST_MS));
  else if (watch.failedRounds > 0) await changeWatch(session, watch.id, { failedRounds: 0 });
}

/** Sends a classifier's deliveries until none is due. Each watch goes at its own receiver's pace. */
export const sendDeliveries: JobHandler<object> = async (services, { job, signal }): Promise<void> => {
  const client = new (await import('./webhook-client.ts')).WebhookClient(services.config);
  const rounds = new Map<number, Promise<unknown>>();
  const failure = new AbortController();
  const stop = AbortSignal.any([signal, failure.signal]);
  const endsAt = performance.now() + TURN_MS;
  try {
    for (;;) {
      const busy = new Set(rounds.keys());
      const due = performance.now() < endsAt ? await findDueWatches(services.database.session, job.classifierId) : [];
      for (const watch of due.filter(({ id }) => !busy.has(id))) {
        const round = sendRound(services, client, watch, stop).catch((error) => failure.abort(error));
        rounds.set(
          watch.id,
          round.finally(() => rounds.delete(watch.id)),
        );
      }
      stop.throwIfAborted();
      if (rounds.size + due.length === 0) return;
      if (rounds.size > 0) await Promise.race([...rounds.values(), sleep(LOOK_MS)]);
    }
  } finally {
    failure.abort();
    await client.close();
    await Promise.all(rounds.values());
  }
};

/** Queues a job for each classifier that has deliveries due, first ones or retries. */
export async function deliverDue(services: Services): Promise<void> {
  for (const classifier of await findUnattended(services.database.session))
    await enqueue(services, classifier, 'DELIVER', {}, () => true);
}
