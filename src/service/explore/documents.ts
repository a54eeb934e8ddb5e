import { bm25 } from '../../engine/statistics/bm25.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { findConfirmed } from '../../store/confirmations.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { Role, StoredDocument } from '../../store/document-rows.ts';
import { readSuspects } from '../live/suspects.ts';
import { type DocumentFilter, isEmptyFilter } from './filter.ts';
import { decodeCursor, fillPage, isIndex, type Page, type PageRequest, pageOfRanking, toPage } from './pages.ts';
import type { Reader } from './reader.ts';
import { pageReviewQueue } from './review-queue.ts';

export type DocumentOrder = 'NEWEST' | 'OLDEST' | 'RELEVANCE' | 'LEAST_CONFIDENT' | 'SUSPECT_LABEL';

type Lister = (
  reader: Reader,
  selection: Selection,
  request: PageRequest,
  filter: DocumentFilter,
) => Promise<Page<number>>;

const inRole = (selection: Selection, role: Role): Selection => ({
  ...selection,
  roles: (selection.roles ?? [role]).filter((own) => own === role),
});

const pageOfIds = (list: string, best: number[], request: PageRequest): Page<number> =>
  pageOfRanking(list, () => ({ best, total: best.length }), request);

const byArrival =
  (isNewestFirst: boolean): Lister =>
  async (reader, selection, request) => {
    const after = decodeCursor<[number]>('arrival', request.after, ([id]) => isIndex(id))?.[0];
    const ids = await reader.filters.arrivals({ selection, isNewestFirst, after, limit: request.first + 1 });
    return toPage(
      'arrival',
      ids,
      request,
      (id) => [id],
      () => reader.filters.count(selection),
    );
  };

const byRelevance: Lister = async (reader, selection, request, filter) => {
  const search = await reader.filters.search(filter);
  if (!search) refuse("RELEVANCE needs words in the filter's search.", ['orderBy']);
  const selected = isEmptyFilter({ ...filter, search: null })
    ? undefined
    : new Set(await reader.filters.ids(selection));
  const matches = selected ? search.found.filter(({ id }) => selected.has(id)) : search.found;
  const scores = bm25(matches, await search.frequencies(), reader.classifier.storedCount);
  const order = [...matches.keys()].sort(
    (left, right) => scores[right] - scores[left] || matches[right].id - matches[left].id,
  );
  return pageOfIds(
    'relevance',
    order.map((at) => matches[at].id),
    request,
  );
};

const leastConfident: Lister = (reader, filter, request) =>
  pageReviewQueue(reader, inRole(filter, 'UNLABELLED'), request);

const bySuspicion: Lister = async (reader, filter, request) => {
  const { revision, suggestions } = await readSuspects(reader.services, reader.classifier);
  // A document that was relabelled after the cross-validation has been dealt with.
  const members = (await reader.filters.members(inRole(filter, 'TRAINING'))).filter(
    (member) => member.revision <= revision,
  );
  const confirmed = await findConfirmed(reader.services.database.session, reader.classifier.id);
  const eligible = new Set(members.map(({ id }) => id).filter((id) => !confirmed.has(id)));
  return pageOfIds(
    'suspects',
    [...suggestions.keys()].filter((id) => eligible.has(id)),
    request,
  );
};

const LISTERS: Record<DocumentOrder, Lister> = {
  NEWEST: byArrival(true),
  OLDEST: byArrival(false),
  RELEVANCE: byRelevance,
  LEAST_CONFIDENT: leastConfident,
  SUSPECT_LABEL: bySuspicion,
};

export async function listDocuments(
  reader: Reader,
  filter: DocumentFilter | null | undefined,
  order: DocumentOrder | null | undefined,
  request: PageRequest,
): Promise<Page<StoredDocument>> {
  const list = LISTERS[order ?? (filter?.search?.trim() ? 'RELEVANCE' : 'NEWEST')];
  const ids = await list(reader, await reader.filters.resolve(filter ?? {}), request, filter ?? {});
  return fillPage(ids, (id) => reader.documents.byId(id));
}

/** A slice that splits no surrogate pair. */
export function sliceWhole(text: string, start: number, end: number): string {
  const splitsPair = (at: number): boolean => at > 0 && (text.charCodeAt(at) & 0xfc00) === 0xdc00;
  return text.slice(Math.max(0, splitsPair(start) ? start + 1 : start), Math.max(0, splitsPair(end) ? end - 1 : end));
}
