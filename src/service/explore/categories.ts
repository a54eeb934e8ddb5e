import type { Category } from '../../engine/hierarchy.ts';
import { Profile } from '../../engine/statistics/profile.ts';
import type { TrendPoint, TrendQuery } from '../../store/documents.ts';
import type { DocumentFilter } from './filter.ts';
import { membersOf, profileOf, readCounts } from './profiles.ts';
import type { Reader } from './reader.ts';

export interface CorpusStatistics {
  characters: number;
  tokens: number;
  distinctTerms: number;
}

export function categoryDocumentCount(
  reader: Reader,
  { id }: Category,
  filter?: DocumentFilter | null,
): number | Promise<number> {
  const { categories, settings } = reader.classifier;
  const family = categories.family(id);
  if (!filter && (family.length === 1 || !settings.multiLabel)) {
    return family.reduce((sum, member) => sum + (categories.get(member)?.documentCount ?? 0), 0);
  }
  return reader.counted(filter).then(async (selection) => (await membersOf(reader, selection, family)).length);
}

export function categoryStatistics(reader: Reader, category: Category): Promise<CorpusStatistics> {
  const family = reader.classifier.categories.family(category.id);
  return reader.inTurn(reader.counted(null), async (selection) => {
    if (family.length > 1) {
      const { profile, characters } = await profileOf(reader, selection, family);
      return { ...profile.sizes(), characters };
    }
    const live = await readCounts(reader);
    const { distinctTerms } = live.derive(['sizes', category.id], () =>
      Profile.ofCategory(live.counts, category.id).sizes(),
    );
    return { characters: category.characters, tokens: category.tokens, distinctTerms };
  });
}

export async function categoryTrend(
  reader: Reader,
  { id }: Category,
  interval: TrendQuery['interval'],
  filter?: DocumentFilter | null,
): Promise<TrendPoint[]> {
  return reader.trend({
    interval,
    selection: { ...(await reader.counted(filter)), countedIn: reader.classifier.categories.family(id) },
  });
}
