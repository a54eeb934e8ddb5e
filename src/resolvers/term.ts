import { normalise } from '../engine/text/normalise.ts';
import { termContexts } from '../service/explore/contexts.ts';
import { relatedTerms } from '../service/explore/keywords.ts';
import { listTerms, termTrend } from '../service/explore/terms.ts';
import { connection } from './connection.ts';
import { charge } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { toGlobalId } from './global-id.ts';
import { type CategoryParent, categoryOf, own, ownAll, ownIfAny, ownPage } from './parents.ts';

export const termResolvers: Resolvers = {
  Classifier: {
    term: async (reader, { text }) => ownIfAny(reader, await reader.terms.byText(normalise(text))),
    terms: async (reader, { prefix, ...page }) => ownPage(reader, await listTerms(reader, prefix ?? '', page)),
  },
  Term: {
    id: ({ reader, id }) => toGlobalId('Term', reader.classifier.id, id),
    async statistics({ reader, id }, _, context) {
      const statistics = await reader.terms.statistics(id);
      charge(context, statistics.length);
      const knowing = await reader.knowing(statistics.map(({ categoryId }) => categoryId));
      return ownAll(
        knowing,
        statistics.filter(({ categoryId }) => knowing.classifier.categories.get(categoryId)),
      );
    },
    related: async (term, { filter, first }) =>
      ownAll(term.reader, await relatedTerms(term.reader, term, filter, first)),
    contexts: async (term, { filter, first }) =>
      ownAll(term.reader, await termContexts(term.reader, term, filter, first)),
    trend: (term, { interval, filter }) => termTrend(term.reader, term, interval, filter),
  },
  TermStatistic: { category: ({ reader, categoryId }) => categoryOf(reader, categoryId) as CategoryParent },
  Context: { document: ({ reader, document }) => own(reader, document) },
  TermConnection: connection,
};
