import { asBackground } from '../../engine/statistics/profile.ts';
import type { Selection } from '../../store/document-filter.ts';
import { countByStory, findLatestTime, type Story } from '../../store/stories/stories.ts';
import type { DocumentFilter } from '../explore/filter.ts';
import { rank } from '../explore/keywords.ts';
import { profileOf, readCounts } from '../explore/profiles.ts';
import type { Reader } from '../explore/reader.ts';
import { type DescribingKeyword, describing } from '../new-words/phrases.ts';
import { findStory, whenGrouped } from './stories.ts';

/** The documents that are asked about, and what they are set against. */
export interface Emerging {
  recent: Selection;
  /** As long a time again, just before them. */
  previous: Selection;
  /** All that came before them. */
  past: Selection;
  first: number;
}

const DAY_MS = 86_400_000;
const EARLIEST = Date.parse('0001-01-01T00:00:00Z');
const MIN_GROWTH = 2;
const PAST_DOCUMENTS = 10_000;
const LEAST_PAST = 20;
// The z-score that chance passes once in twenty times.
const MIN_TERM_SCORE = 1.64;

/** The start of the period that ends at `start` and is as long as the one from there to `end`. */
const asLongBefore = (start: Date, end: Date): Date =>
  new Date(Math.max(EARLIEST, +start - Math.max(DAY_MS / 24, +end - +start)));

/** The filter's own period or, if it names no start, the last day of its documents. */
export async function openEmerging(reader: Reader, filter: DocumentFilter, first: number): Promise<Emerging> {
  const chosen = await reader.filters.resolve(filter);
  const { publishedFrom, publishedBefore, datedFrom, datedBefore, storedFrom, storedBefore, ...conditions } = chosen;
  const from = publishedFrom ?? datedFrom;
  if (storedFrom && !from) {
    const past = { ...conditions, storedBefore: storedFrom };
    const previous = { ...past, storedFrom: asLongBefore(storedFrom, storedBefore ?? new Date()) };
    return { recent: chosen, previous, past, first };
  }
  const latest = await findLatestTime(reader.services.database.session, chosen);
  const start = from ?? new Date(+latest - DAY_MS + 1);
  const past = { ...conditions, datedBefore: start };
  const previous = { ...past, datedFrom: asLongBefore(start, (from && (publishedBefore ?? datedBefore)) ?? latest) };
  return { recent: { ...chosen, datedFrom: datedFrom ?? start }, previous, past, first };
}

/**
 * Fastest first: by each story's gain in documents over the period before, in standard deviations of its earlier count.
 */
export async function emergingStories(reader: Reader, { recent, previous, first }: Emerging): Promise<Story[]> {
  const { session } = reader.services.database;
  await whenGrouped(reader);
  const [now, before] = [await countByStory(session, recent, MIN_GROWTH), await countByStory(session, previous, 1)];
  const growing = [...now]
    .map(([id, count]) => ({ id, growth: count - (before.get(id) ?? 0), spread: Math.sqrt((before.get(id) ?? 0) + 1) }))
    .filter(({ growth, spread }) => growth >= Math.max(MIN_GROWTH, spread))
    .sort((left, right) => right.growth / right.spread - left.growth / left.spread || right.id - left.id);
  const stories = await Promise.all(growing.slice(0, first).map(({ id }) => findStory(reader, id)));
  return stories.flatMap((story) => story ?? []);
}

/** Earlier documents that meet the filter or, if they are too few, any earlier ones, or else any others. */
async function backgroundOf(reader: Reader, { recent, past }: Emerging): Promise<number[]> {
  const { classifierId, storedBefore, datedBefore } = past;
  for (const selection of [past, { classifierId, storedBefore, datedBefore }]) {
    const ids = await reader.filters.arrivals({ selection, isNewestFirst: true, limit: PAST_DOCUMENTS });
    if (ids.length >= LEAST_PAST) return ids;
  }
  const chosen = new Set(await reader.filters.ids(recent));
  const limit = chosen.size + PAST_DOCUMENTS;
  const latest = await reader.filters.arrivals({ selection: { classifierId }, isNewestFirst: true, limit });
  return latest.filter((id) => !chosen.has(id));
}

export function emergingTerms(reader: Reader, emerging: Emerging): Promise<DescribingKeyword[]> {
  const { recent, first } = emerging;
  const { classifierId } = recent;
  return reader.inTurn(backgroundOf(reader, emerging), async (ids) => {
    // Against nothing, the commonest words would seem to grow.
    if (ids.length === 0) return [];
    const { profile } = await profileOf(reader, recent);
    const others = asBackground((await profileOf(reader, { classifierId, ids })).profile);
    const keywords = rank(await readCounts(reader), profile, others, { by: 'LOG_ODDS', first, alpha: 0 });
    return describing(
      keywords.filter(({ score }) => score >= MIN_TERM_SCORE),
      recent,
    );
  });
}
