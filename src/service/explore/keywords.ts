import type { Category } from '../../engine/hierarchy.ts';
import { selectBayesFeatures } from '../../engine/methods/bayes/features.ts';
import { METHODS } from '../../engine/methods/index.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { selectFeatureWords } from '../../engine/methods/tree/feature-words.ts';
import type { ScoredTerm } from '../../engine/statistics/best-terms.ts';
import { asBackground, type Background, Profile, without } from '../../engine/statistics/profile.ts';
import { type KeywordQuery, type Ranking, rankKeywords, significanceTest } from '../../engine/statistics/rankings.ts';
import { refuse } from '../../ingest/document-rules.ts';
import type { Term } from '../../store/terms.ts';
import type { LiveCounts } from '../live/counts.ts';
import type { DocumentFilter } from './filter.ts';
import { fillPage, type Page, type PageRequest, pageOfRanking } from './pages.ts';
import { areDisjoint, readCounts, reportsOf, storedReportsOf, wholeOf } from './profiles.ts';
import type { Reader } from './reader.ts';
import { holding } from './terms.ts';

export interface Keyword {
  term: Term;
  score: number;
  documentFrequency: number;
  termFrequency: number;
  otherDocumentFrequency: number;
  significant: boolean;
}

export interface KeywordRequest {
  by: Ranking;
  first: number;
  filter?: DocumentFilter | null;
  against?: DocumentFilter | null;
}

function keywordMaker(
  { counts, termText }: LiveCounts,
  described: Profile,
  others: Background,
): (scored: ScoredTerm) => Keyword {
  const isSignificant = significanceTest(described, others);
  return ({ term, score }) => ({
    term: { id: term, text: termText[term], documentFrequency: counts.documentFrequency(term) },
    score,
    documentFrequency: described.documents[term],
    termFrequency: described.occurrences[term],
    otherDocumentFrequency: others.documentFrequency(term),
    significant: isSignificant(term),
  });
}

export const rank = (live: LiveCounts, described: Profile, others: Background, query: KeywordQuery): Keyword[] =>
  rankKeywords(described, others, live.termText, { ...query, corpusSize: live.counts.documentCount }).map(
    keywordMaker(live, described, others),
  );

export function categoryKeywords(reader: Reader, category: Category, request: KeywordRequest): Promise<Keyword[]> {
  const { by, first, filter, against } = request;
  const { categories, settings } = reader.classifier;
  const family = categories.family(category.id);
  const query = { by, first, alpha: settings.alpha };
  const selecting = Promise.all([
    reader.filters.counted(filter),
    against && reader.filters.counted(against, 'against'),
  ]);

  return reader.inTurn(selecting, async ([selection, rivals]) => {
    const live = await readCounts(reader);
    const isStored = !filter && areDisjoint(reader, family);
    const compare = async (): Promise<Keyword[]> => {
      const described = await (isStored ? storedReportsOf(reader, family) : reportsOf(reader, selection, family));
      const others = rivals
        ? asBackground(await reportsOf(reader, rivals, rivals.labelledIn || rivals.predictedIn ? undefined : family))
        : without(await wholeOf(reader, selection, Boolean(filter)), described);
      return rank(live, described, others, query);
    };
    if (!isStored || rivals) return compare();
    const cached = live.derive(['keywords', family, query], (): { keywords?: Keyword[] } => ({}));
    cached.keywords ??= await compare();
    return cached.keywords;
  });
}

export function relatedTerms(
  reader: Reader,
  term: Term,
  filter: DocumentFilter | null | undefined,
  first: number,
): Promise<Keyword[]> {
  const selecting = reader.filters.counted(filter).then(async (selection) => {
    // Fetched before `inTurn`, so that all the terms of a request share one statement.
    await reader.filters.members(holding(selection, term));
    return selection;
  });
  return reader.inTurn(selecting, async (selection) => {
    const profile = await reportsOf(reader, holding(selection, term));
    const others = without(await wholeOf(reader, selection, Boolean(filter)), profile);
    return rank(await readCounts(reader), profile, others, { by: 'LOG_ODDS', first, alpha: 0, except: term.id });
  });
}

export function categoryFeatures(
  reader: Reader,
  { id }: Category,
  method: MethodName,
  request: PageRequest,
): Promise<Page<Keyword>> {
  if (!METHODS[method].reads.includes('terms'))
    refuse(`${method} selects no words. Ask for keywords, or for TREE or a Bayes method.`, ['method']);
  const select = method === 'TREE' ? selectFeatureWords : selectBayesFeatures;
  return reader.inTurn(readCounts(reader), (live) => {
    const page = pageOfRanking(
      'features',
      (first) => select(live.counts, live.termText, reader.classifier.settings, id, first),
      request,
    );
    const described = Profile.ofCategories(live.counts, [id]);
    return fillPage(page, keywordMaker(live, described, without(live.counts, described)));
  });
}
