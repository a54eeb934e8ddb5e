import type { Category } from '../../engine/hierarchy.ts';
import { Profile } from '../../engine/statistics/profile.ts';
import type { TrendPoint, TrendQuery } from '../../store/documents.ts';
import type { DocumentFilter } from './filter.ts';
import { areDisjoint, membersOf, profileOf, readCounts } from './profiles.ts';
import type { Reader } from './reader.ts';

export interface CorpusStatistics {
  characters: number;
  tokens: number;
  distinctTerms: number;
}

const sumOf = (
  { classifier }: Reader,
  family: readonly number[],
  size: 'documentCount' | 'characters' | 'tokens',
): number => family.reduce((sum, id) => sum + (classifier.categories.get(id)?.[size] ?? 0), 0);

export function categoryDocumentCount(
  reader: Reader,
  { id }: Category,
  filter?: DocumentFilter | null,
): number | Promise<number> {
  const family = reader.classifier.categories.family(id);
  if (!filter && areDisjoint(reader, family)) return sumOf(reader, family, 'documentCount');
  return reader.filters.counted(filter).then(async (selection) => (await membersOf(reader, selection, family)).length);
}

export function categoryStatistics(reader: Reader, category: Category): Promise<CorpusStatistics> {
  const family = reader.classifier.categories.family(category.id);
  return reader.inTurn(reader.filters.counted(null), async (selection) => {
    if (!areDisjoint(reader, family)) {
      const { profile, characters } = await profileOf(reader, selection, family);
      return { ...profile.sizes(), characters };
    }
    const live = await readCounts(reader);
    const { distinctTerms } = live.derive(['sizes', family], () => Profile.ofCategories(live.counts, family).sizes());
    return { characters: sumOf(reader, family, 'characters'), tokens: sumOf(reader, family, 'tokens'), distinctTerms };
  });
}

export async function categoryTrend(
  reader: Reader,
  { id }: Category,
  interval: TrendQuery['interval'],
  filter?: DocumentFilter | null,
): Promise<TrendPoint[]> {
  return reader.filters.trend({
    interval,
    selection: { ...(await reader.filters.counted(filter)), countedIn: reader.classifier.categories.family(id) },
  });
}
