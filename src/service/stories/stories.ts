import DataLoader from 'dataloader';
import { refuse } from '../../ingest/document-rules.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import { findDocuments } from '../../store/documents.ts';
import {
  countStories,
  findStories,
  pageStories,
  type Story,
  type StoryOrder,
  type StoryPlace,
} from '../../store/stories/stories.ts';
import { type DocumentFilter, isEmptyFilter } from '../explore/filter.ts';
import { decodeCursor, isIndex, type Page, type PageRequest, toPage } from '../explore/pages.ts';
import type { Reader } from '../explore/reader.ts';
import { groupEarlier } from './group-earlier.ts';

export type { Story };

export interface StoriesRequest extends PageRequest {
  filter?: DocumentFilter | null;
  minSize: number;
  orderBy: StoryOrder;
}

/** Waits until every document has its story, which is at once except just after an upgrade. */
export const whenGrouped = (reader: Reader): Promise<void> =>
  reader.memo(['whenGrouped'], () => groupEarlier(reader.services, reader.classifier));

export const inStory = ({ classifier }: Reader, storyId: number): Selection => ({
  classifierId: classifier.id,
  storyId,
});

export function findStory(reader: Reader, id: number): Promise<Story | undefined> {
  const load = async (ids: readonly number[]): Promise<(Story | undefined)[]> => {
    const found = await findStories(reader.services.database.session, reader.classifier.id, ids);
    const byId = new Map(found.map((story) => [story.id, story]));
    return ids.map((own) => byId.get(own));
  };
  return reader.memo(['story'], () => new DataLoader(load)).load(id);
}

export async function storyOf(reader: Reader, document: StoredDocument): Promise<Story> {
  const readAgain = async (ids: readonly number[]): Promise<number[]> => {
    await whenGrouped(reader);
    const found = await findDocuments(reader.services.database.session, reader.classifier.id, { ids });
    const storyIds = new Map(found.map(({ id, storyId }) => [id, storyId]));
    return ids.map((id) => storyIds.get(id) ?? 0);
  };
  const id = document.storyId || (await reader.memo(['storyId'], () => new DataLoader(readAgain)).load(document.id));
  const at = document.publishedAt ?? document.storedAt;
  // The story may have been forgotten during the request. It is then described from this document alone.
  return (await findStory(reader, id)) ?? { id, size: 1, firstAt: at, lastAt: at };
}

export async function listStories(reader: Reader, request: StoriesRequest): Promise<Page<Story>> {
  const { filter, minSize, orderBy, first } = request;
  if (minSize < 0) refuse('minSize cannot be negative.', ['minSize']);
  const list = `stories ${orderBy}`;
  const after = decodeCursor<StoryPlace>(list, request.after, ([rank, id]) => Number.isFinite(rank) && isIndex(id));
  const having = filter && !isEmptyFilter(filter) ? await reader.filters.resolve(filter) : undefined;
  await whenGrouped(reader);
  const { session } = reader.services.database;
  const query = { classifierId: reader.classifier.id, having, minSize };
  const rows = await pageStories(session, query, orderBy, after, first + 1);
  return toPage(
    list,
    rows,
    request,
    ({ rank, id }) => [rank, id],
    () => countStories(session, query),
  );
}

/** The category that most of its documents are labelled with or predicted to be in, unless more have none. */
export async function storyCategory(reader: Reader, { id }: Story): Promise<number | undefined> {
  const votes = new Map<number, number>();
  let none = 0;
  for (const { categories } of await reader.filters.members(inStory(reader, id))) {
    if (categories.length === 0) none++;
    for (const category of categories) votes.set(category, (votes.get(category) ?? 0) + 1);
  }
  const [best] = [...votes].sort((left, right) => right[1] - left[1] || left[0] - right[0]);
  return best && best[1] >= none ? best[0] : undefined;
}
