import type { Outcome } from '../../engine/decision.ts';
import { type InputPath, UserError } from '../../engine/errors.ts';
import type { Category } from '../../engine/hierarchy.ts';
import { SearchQuery } from '../../engine/search/search-query.ts';
import { checkDetails, checkExact, checkName, refuse } from '../../ingest/document-rules.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { Role } from '../../store/document-rows.ts';
import type { Classifier } from '../registry.ts';
import { requireStoryId } from '../stories/story-id.ts';

export interface DocumentFilter {
  search?: string | null;
  category?: string | null;
  predicted?: string | null;
  outcome?: Outcome | null;
  rejected?: boolean | null;
  metadata?: unknown;
  role?: Role | null;
  source?: string | null;
  site?: string | null;
  publishedFrom?: Date | null;
  publishedBefore?: Date | null;
  storedFrom?: Date | null;
  datedFrom?: Date | null;
  datedBefore?: Date | null;
  story?: string | null;
}

const MAX_SEARCH_CHARACTERS = 1000;

/** As JSON. Undefined if it asks for nothing. */
function wantedMetadata(metadata: unknown, argument: string): string | undefined {
  const json = checkDetails({ metadata }, [argument]).metadata ?? '{}';
  if (!json.startsWith('{')) refuse('Give an object, such as { district: "岳麓区" }.', [argument, 'metadata']);
  return json === '{}' ? undefined : json;
}

export const isEmptyFilter = ({ search, metadata, ...others }: DocumentFilter): boolean =>
  !search?.trim() &&
  !wantedMetadata(metadata, 'filter') &&
  Object.values(others).every((value) => value === null || value === undefined);

export function requireCategory(classifier: Classifier, name: string, path: InputPath): Category {
  const category = classifier.categories.named(checkName(name, path));
  if (category) return category;
  throw new UserError(
    'NOT_FOUND',
    `"${classifier.name}" has no category named "${name}". See its categories field.`,
    path,
    { reason: 'NO_CATEGORY', name },
  );
}

/** Undefined if the filter has no search. */
export function searchOf({ search }: DocumentFilter, argument: string): SearchQuery | undefined {
  if (!search?.trim()) return undefined;
  if (search.length <= MAX_SEARCH_CHARACTERS) return new SearchQuery(search);
  const message = `A search can have at most ${MAX_SEARCH_CHARACTERS} characters.`;
  throw new UserError('LIMIT_EXCEEDED', message, [argument, 'search'], {
    reason: 'TOO_LONG',
    limit: MAX_SEARCH_CHARACTERS,
  });
}

function toHost(site: string, path: InputPath): string {
  const address = site.includes('://') ? site : `http://${site}`;
  if (!URL.canParse(checkExact('url', address, path)))
    refuse('Give a host name, such as news.example.com.', path, { reason: 'BAD_HOST' });
  return new URL(address).hostname;
}

/** All of a filter but its search, in the store's ids. `argument` is the filter's name in the request. */
export function conditionsOf(classifier: Classifier, filter: DocumentFilter, argument: string): Selection {
  const given = <T, R>(
    field: keyof DocumentFilter,
    value: T | null | undefined,
    read: (value: T, path: InputPath) => R,
  ): R | undefined => (value === null || value === undefined ? undefined : read(value, [argument, field]));
  const family = (name: string, path: InputPath): number[] =>
    classifier.categories.family(requireCategory(classifier, name, path).id);
  return {
    classifierId: classifier.id,
    labelledIn: given('category', filter.category, family),
    predictedIn: given('predicted', filter.predicted, family),
    outcome: filter.outcome ?? undefined,
    isRejected: filter.rejected ?? undefined,
    metadata: wantedMetadata(filter.metadata, argument),
    roles: given('role', filter.role, (role) => [role]),
    source: given('source', filter.source, (source, path) => checkExact('source', source, path)),
    site: given('site', filter.site, toHost),
    publishedFrom: filter.publishedFrom ?? undefined,
    publishedBefore: filter.publishedBefore ?? undefined,
    storedFrom: filter.storedFrom ?? undefined,
    datedFrom: filter.datedFrom ?? undefined,
    datedBefore: filter.datedBefore ?? undefined,
    storyId: given('story', filter.story, (id, path) => requireStoryId(classifier, id, path)),
  };
}
