import type { SearchQuery } from '../../engine/search/search-query.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { deleteOrphanedConfirmations } from '../../store/confirmations.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { DocumentState } from '../../store/document-rows.ts';
import { selectKeys } from '../../store/documents.ts';
import { findReversals, scrubSources } from '../../store/history/changes.ts';
import { deletePast, relinkStates, type StateRef, scanPast } from '../../store/history/past-documents.ts';
import { markVersionsErased } from '../../store/history/pins.ts';
import { textsWrittenAfter } from '../../store/revision-log.ts';
import { isRelabelled } from '../../store/write/change-draft.ts';
import type { Edit, Write } from '../../store/write/write.ts';
import { inSlices } from '../../time-slices.ts';
import { conditionsOf, type DocumentFilter, isEmptyFilter, searchOf } from '../explore/filter.ts';
import { forgetAddresses } from '../jobs/crawl-memory.ts';
import type { Services } from '../services.ts';
import { type Change, toChange } from '../write/change.ts';
import { checkKeys } from '../write/learning.ts';
import { withCountedTerms } from '../write/recount.ts';
import { type Erasure, eraseMatching, eraseSource } from './erasure.ts';
import { presentLabels } from './return-categories.ts';
import { readTimelines } from './timelines.ts';

type Needs = Pick<Services, 'config' | 'registry' | 'segmenting' | 'texts' | 'writer'>;

export interface ForgetRequest {
  keys?: readonly string[] | null;
  filter?: DocumentFilter | null;
  dryRun?: boolean;
  expectedCount?: number | null;
}

/** A search that was made before the lock was taken. */
interface EarlySearch {
  query: SearchQuery;
  revision: number;
  ids: number[];
}

/** The keys to look at, and which of their states are meant. */
interface Target {
  keys: readonly string[];
  matches(state: DocumentState): boolean;
}

async function searchEarly(
  { registry, texts }: Needs,
  name: string,
  filter: DocumentFilter,
): Promise<EarlySearch | undefined> {
  const query = searchOf(filter, 'filter');
  if (!query) return undefined;
  const classifier = await registry.get(name, 'stored');
  const { found } = await texts.search(classifier, query);
  return { query, revision: classifier.revision, ids: found.map(({ id }) => id) };
}

async function findTarget({ session, before }: Write, filter: DocumentFilter, search?: EarlySearch): Promise<Target> {
  const { source, labelledIn, ...others } = conditionsOf(before, filter, 'filter');
  // A past state may be labelled with a category that has been merged since.
  const merged = [...before.categories.merged].flatMap(([id, into]) => (labelledIn?.includes(into) ? id : []));
  const selection: Selection = { ...others, writtenBy: source, labelledIn: labelledIn && [...labelledIn, ...merged] };

  const ids = search && [...search.ids];
  if (search) {
    for await (const page of textsWrittenAfter(session, before.id, search.revision))
      await inSlices(page, (document) => search.query.matches(document) && ids?.push(document.id));
  }
  const revisionsByKey = new Map<string, number[]>();
  const note = ({ key, writtenRevision }: StateRef): unknown =>
    revisionsByKey.get(key)?.push(writtenRevision) ?? revisionsByKey.set(key, [writtenRevision]);
  const holdsWords = (state: DocumentState): boolean => search?.query.matches(state) ?? true;
  for (const state of await selectKeys(session, { ...selection, ids })) note(state);
  for await (const page of scanPast(session, selection))
    await inSlices(page, (state) => holdsWords(state) && note(state));
  return {
    keys: [...revisionsByKey.keys()],
    matches: (state) => Boolean(revisionsByKey.get(state.key)?.includes(state.writtenRevision)) && holdsWords(state),
  };
}

const reachesPresent = ({ timeline, erased }: Erasure): boolean => erased.some((state) => state === timeline.present);

async function erase({ registry, segmenting }: Needs, write: Write, erasures: readonly Erasure[]): Promise<void> {
  const { session, before: classifier } = write;
  const erased = erasures.flatMap((erasure) => erasure.erased);
  if (erased.length === 0) return;
  const edits: Edit<DocumentState>[] = [];
  const leaving: StateRef[] = erased.filter((state) => 'untilRevision' in state);
  const relinked = erasures.flatMap((erasure) => erasure.relinked);
  for (const { timeline, reinstated, isCopied } of erasures.filter(reachesPresent)) {
    const after = reinstated && { ...reinstated, categories: presentLabels(write.categories, reinstated.categories) };
    if (after && isCopied) after.writtenRevision = write.revision;
    else if (after && isRelabelled(reinstated, after)) {
      // Its category has been merged since, and versions from before that still need the state as it was.
      relinked.push({ ...reinstated, untilRevision: write.revision });
      after.writtenRevision = write.revision;
    } else if (after) leaving.push(after);
    edits.push({ before: timeline.present, after });
    write.change.count(timeline.present, after);
  }
  await deletePast(session, classifier.id, leaving);
  await relinkStates(session, classifier.id, relinked);
  if (classifier.versions.length > 0) await markVersionsErased(session, classifier.id, erased, write.revision);
  await write.overwrite(
    await withCountedTerms(segmenting, write, await registry.dictionary(classifier, session), edits),
  );
  const sources = new Set(erased.flatMap(({ source, relabelSource }) => [source ?? [], relabelSource ?? []].flat()));
  await deleteOrphanedConfirmations(session, classifier.id);
  await scrubSources(session, classifier.id, [...sources]);
  await forgetAddresses(session, classifier.id, erased);
  write.touch();
}

/** Erases documents from the present, the history and every version. */
export async function forget(needs: Needs, name: string, request: ForgetRequest): Promise<Change> {
  const { keys, filter, dryRun, expectedCount } = request;
  if (Boolean(keys) === Boolean(filter)) refuse('Give either keys or a filter.', [keys ? 'filter' : 'keys']);
  if (filter && isEmptyFilter(filter))
    refuse('An empty filter would forget everything. To do that, use deleteClassifier.', ['filter']);
  checkKeys(needs.config, keys ?? []);
  const search = filter ? await searchEarly(needs, name, filter) : undefined;
  const source = filter?.source;

  async function work(write: Write): Promise<Partial<Change>> {
    write.change.kind = 'FORGET';
    const target = filter ? await findTarget(write, filter, search) : { keys: keys ?? [], matches: () => true };
    const reversals = new Set(typeof source === 'string' ? await findReversals(write.session, write.before.id) : []);
    const found = { keys: [] as string[], removed: 0, updated: 0, erased: 0, unrestorable: 0 };
    for await (const timelines of readTimelines(write, target.keys)) {
      const erasures = timelines.map((timeline) =>
        typeof source === 'string'
          ? eraseSource(timeline, target.matches, source, reversals)
          : eraseMatching(timeline, target.matches),
      );
      for (const erasure of erasures) {
        found.erased += erasure.erased.length - Number(reachesPresent(erasure));
        if (!reachesPresent(erasure)) continue;
        found.keys.push(erasure.timeline.key);
        found[erasure.reinstated ? 'updated' : 'removed']++;
        found.unrestorable += Number(erasure.isUnrestorable);
      }
      if (!dryRun) await erase(needs, write, erasures);
    }

    if (typeof expectedCount === 'number' && expectedCount !== found.keys.length)
      refuse(`${found.keys.length} documents match, not ${expectedCount}. Nothing was forgotten.`, ['expectedCount'], {
        reason: 'COUNT_CHANGED',
        count: found.keys.length,
      });
    if (found.unrestorable > 0 && !dryRun && typeof expectedCount !== 'number') {
      const loss = `${found.unrestorable} of these documents were there before this source, and what they were has expired from the history, so they would be deleted.`;
      refuse(`${loss} Nothing was forgotten. To go on, pass expectedCount: ${found.keys.length}.`, ['expectedCount']);
    }
    return { ...found, keys: keys ?? found.keys };
  }
  return toChange(await (dryRun ? needs.writer.rehearse(name, work) : needs.writer.run(name, work)));
}
