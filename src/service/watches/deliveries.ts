import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '../../ingest/document-rules.ts';
import type { Session } from '../../store/database.ts';
import { type Delivery, deliveriesAfter, findDelivery, latestDeliveries } from '../../store/deliveries.ts';
import { findWatch } from '../../store/watches.ts';

export { countWaiting, type Delivery } from '../../store/deliveries.ts';

const POLL_MS = 250;
const PAGE = 100;

/** A cursor is a delivery's id, so it cannot be taken for a place in another watch, or in a store restored from before it. */
export async function positionOf(
  session: Session,
  watchId: number,
  cursor: string | null | undefined,
): Promise<number> {
  if (typeof cursor !== 'string') return 0;
  const delivery = /^\w+$/.test(cursor) && (await findDelivery(session, watchId, cursor));
  return delivery ? delivery.position : refuse('That is not a cursor of this watch.', ['after']);
}

export async function listDeliveries(
  session: Session,
  watchId: number,
  first: number,
  after: string | null | undefined,
): Promise<Delivery[]> {
  if (typeof after !== 'string') return latestDeliveries(session, watchId, first);
  return deliveriesAfter(session, watchId, await positionOf(session, watchId, after), first);
}

/** The deliveries after `position` and as they come, until the watch is deleted or `signal` aborts. */
export async function* followWatch(
  session: Session,
  watchId: number,
  position: number,
  signal: AbortSignal,
): AsyncGenerator<Delivery> {
  for (let last = position; !signal.aborted; ) {
    const watch = await findWatch(session, watchId);
    if (!watch) return;
    const page = watch.paused ? [] : await deliveriesAfter(session, watchId, last, PAGE);
    yield* page;
    last = page.at(-1)?.position ?? last;
    if (page.length < PAGE) await sleep(POLL_MS);
  }
}
