import { checkName, refuse } from '../../ingest/document-rules.ts';
import { findCrawledPages, findForgotten, markForgotten, saveCrawledPages } from '../../store/crawled-pages.ts';
import type { Session } from '../../store/database.ts';
import { type Delivery, deliveriesAfter, insertDeliveries } from '../../store/deliveries.ts';
import { insertPastPredictions, type PastPrediction, pastPredictionsAfter } from '../../store/past-predictions.ts';
import { insertSchedule, listSchedules } from '../../store/schedules.ts';
import { insertWatch, listWatches } from '../../store/watches.ts';
import { chunked } from '../../time-slices.ts';
import { nextTime, requestOf } from '../jobs/crawl-schedules.ts';
import type { DeskLine } from './desk-format.ts';

const ROWS_A_LINE = 1000;

async function* pages<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let page = await read(undefined); page.length > 0; page = await read(page.at(-1))) yield page;
}

export async function* deskLinesOf(
  session: Session,
  classifierId: number,
): AsyncGenerator<Pick<DeskLine, 'type'> & Record<string, unknown>> {
  for (const watch of await listWatches(session, classifierId)) {
    const { id, name, categoryIds, minConfidence, newStoriesOnly, firstDocumentId, webhookUrl } = watch;
    yield { type: 'watch', name, categoryIds, minConfidence, newStoriesOnly, firstDocumentId, webhookUrl };
    const deliveries = pages<Delivery>((last) => deliveriesAfter(session, id, last?.position ?? 0, ROWS_A_LINE));
    for await (const page of deliveries)
      yield { type: 'deliveries', watch: name, rows: page.map(({ position: _, watchId: __, ...row }) => row) };
  }
  for (const schedule of await listSchedules(session, classifierId)) {
    const read = (await findCrawledPages(session, schedule.id)).flatMap(({ digest, revisit }) =>
      revisit ? [] : digest,
    );
    yield { type: 'schedule', repeat: schedule.repeat, input: requestOf(schedule), read };
  }
  for (const digests of chunked(await findForgotten(session, classifierId), ROWS_A_LINE))
    yield { type: 'forgotten', digests };
  const past = pages<PastPrediction>((last) =>
    pastPredictionsAfter(session, classifierId, last?.documentId ?? -1, ROWS_A_LINE),
  );
  for await (const rows of past) yield { type: 'pastPredictions', rows };
}

/** Watches and schedules come back paused, so that a copy of a store neither alerts nor crawls beside the original. */
export async function restoreDeskLine(session: Session, classifierId: number, line: DeskLine): Promise<void> {
  switch (line.type) {
    case 'watch': {
      const { type: _, name, ...fields } = line;
      await insertWatch(session, { ...fields, classifierId, name: checkName(name, []), paused: true });
      return;
    }
    case 'deliveries': {
      const watch = (await listWatches(session, classifierId)).find(({ name }) => name === line.watch);
      if (!watch) refuse('The backup is damaged: deliveries belong to no watch. Nothing was restored.', []);
      return insertDeliveries(
        session,
        line.rows.map((row) => ({ ...row, watchId: watch.id })),
      );
    }
    case 'schedule': {
      const { repeat, input, read } = line;
      // Resuming sets the time anew.
      const dueAt = nextTime(repeat, 'UTC');
      const { id } = await insertSchedule(session, { classifierId, repeat, input, dueAt, paused: true });
      return saveCrawledPages(
        session,
        id,
        read.map((digest) => ({ digest, revisit: null })),
      );
    }
    case 'forgotten':
      return markForgotten(session, classifierId, line.digests);
    case 'pastPredictions':
      return insertPastPredictions(session, classifierId, line.rows);
  }
}
