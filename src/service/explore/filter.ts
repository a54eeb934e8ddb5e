import { type InputPath, UserError } from '../../engine/errors.ts';
import type { Category } from '../../engine/hierarchy.ts';
import { searchWords } from '../../engine/text/normalise.ts';
import { checkExact, checkName, refuse } from '../../ingest/document-rules.ts';
import type { Session } from '../../store/database.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { Role } from '../../store/document-rows.ts';
import { findTerms, type StoredTerm } from '../../store/terms.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';

export interface DocumentFilter {
  search?: string | null;
  category?: string | null;
  predicted?: string | null;
  role?: Role | null;
  source?: string | null;
  site?: string | null;
  publishedFrom?: Date | null;
  publishedBefore?: Date | null;
  storedFrom?: Date | null;
}

export interface ResolvedFilter extends Selection {
  searchTerms?: readonly StoredTerm[];
}

const MAX_SEARCH_CHARACTERS = 1000;

export const isEmptyFilter = ({ search, ...others }: DocumentFilter): boolean =>
  !search?.trim() && Object.values(others).every((value) => value === null || value === undefined);

export function requireCategory(classifier: Classifier, name: string, path: InputPath): Category {
  const category = classifier.categories.named(checkName(name, path));
  if (category) return category;
  throw new UserError(
    'NOT_FOUND',
    `"${classifier.name}" has no category named "${name}". See its categories field.`,
    path,
  );
}

const NUMBER = /(?<![a-z\d.])\d+(?:\.\d+)?(?![a-z\d])/g;

/** Every word of a search must occur: as terms where it has any, and letter for letter where it is a number or a stop word. */
async function resolveSearch(
  services: Services,
  classifier: Classifier,
  search: string,
  path: InputPath,
  session: Session,
): Promise<Pick<ResolvedFilter, 'searchTerms' | 'termIds' | 'literals'>> {
  if (search.length > MAX_SEARCH_CHARACTERS) {
    throw new UserError('LIMIT_EXCEEDED', `A search can have at most ${MAX_SEARCH_CHARACTERS} characters.`, path);
  }
  // A word that was a term in its sentence may segment differently alone, so each is first tried whole.
  const typed = searchWords(search);
  const whole = await findTerms(session, classifier.id, { texts: typed });
  const rest = typed.filter((word) => !whole.some(({ text }) => text === word));
  const dictionary = await services.registry.dictionary(classifier, session);
  const { words, bags } = await services.segmenting.count(
    dictionary,
    rest.map((text) => ({ text })),
  );
  const parts = words.length > 0 ? await findTerms(session, classifier.id, { texts: words }) : [];
  if (parts.length < words.length || typed[0] === '') return { searchTerms: [], termIds: [] };

  const searchTerms = [...whole, ...parts];
  return {
    searchTerms,
    termIds: searchTerms.length > 0 ? searchTerms.map(({ id }) => id) : undefined,
    literals: rest.flatMap((word, at) => (bags[at].ids.length === 0 ? word : (word.match(NUMBER) ?? []))),
  };
}

function toHost(site: string, path: InputPath): string {
  const address = site.includes('://') ? site : `http://${site}`;
  if (!URL.canParse(checkExact('url', address, path))) refuse('Give a host name, such as news.example.com.', path);
  return new URL(address).hostname;
}

/** Turns the names and words of the argument `argument` into the store's ids. */
export async function resolveFilter(
  services: Services,
  classifier: Classifier,
  filter: DocumentFilter,
  argument: string,
  session: Session = services.database.session,
): Promise<ResolvedFilter> {
  const given = <T, R>(
    field: keyof DocumentFilter,
    value: T | null | undefined,
    read: (value: T, path: InputPath) => R,
  ): R | undefined => (value === null || value === undefined ? undefined : read(value, [argument, field]));
  const family = (name: string, path: InputPath): number[] =>
    classifier.categories.family(requireCategory(classifier, name, path).id);
  const selection: Selection = {
    classifierId: classifier.id,
    labelledIn: given('category', filter.category, family),
    predictedIn: given('predicted', filter.predicted, family),
    roles: given('role', filter.role, (role) => [role]),
    source: given('source', filter.source, (source, path) => checkExact('source', source, path)),
    site: given('site', filter.site, toHost),
    publishedFrom: filter.publishedFrom ?? undefined,
    publishedBefore: filter.publishedBefore ?? undefined,
    storedFrom: filter.storedFrom ?? undefined,
  };
  if (!filter.search?.trim()) return selection;
  return { ...selection, ...(await resolveSearch(services, classifier, filter.search, [argument, 'search'], session)) };
}
