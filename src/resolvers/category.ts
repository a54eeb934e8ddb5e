import { checkName } from '../ingest/document-rules.ts';
import { categoryDocumentCount, categoryStatistics, categoryTrend } from '../service/explore/categories.ts';
import { categoryFeatures, categoryKeywords } from '../service/explore/keywords.ts';
import { describingCategory } from '../service/new-words/phrases.ts';
import {
  declareCategory,
  defineCategories,
  deleteCategory,
  mergeCategories,
  updateCategory,
} from '../service/write/categories.ts';
import { connection } from './connection.ts';
import { charge, readerOf } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { toGlobalId } from './global-id.ts';
import { categoryOf, own, ownAll, ownIfAny, ownPage } from './parents.ts';

// The query's own cost cannot know how many categories there are.
const CATEGORY_COST = 50;

export const categoryResolvers: Resolvers = {
  Mutation: {
    async createCategory(_, { classifier: classifierName, ...input }, context) {
      const { result, classifier } = await declareCategory(context.services, classifierName, input);
      return own(readerOf(context, classifier), result);
    },
    defineCategories: (_, { classifier, categories, dryRun }, { services }) =>
      defineCategories(services, classifier, categories, dryRun),
    deleteCategory: (_, { classifier, name }, { services }) => deleteCategory(services, classifier, name),
    async updateCategory(_, { classifier: classifierName, name, ...change }, context) {
      const { result, classifier } = await updateCategory(context.services, classifierName, name, change);
      return own(readerOf(context, classifier), result);
    },
    mergeCategories: (_, { classifier, from, into }, { services }) => mergeCategories(services, classifier, from, into),
  },
  Classifier: {
    categories(reader, _, context) {
      charge(context, CATEGORY_COST * reader.classifier.categories.all.length);
      return ownAll(reader, reader.classifier.categories.all);
    },
    category: (reader, { name }) => ownIfAny(reader, reader.classifier.categories.named(checkName(name, ['name']))),
  },
  Category: {
    id: ({ reader, id }) => toGlobalId('Category', reader.classifier.id, id),
    parent: ({ reader, parentId }) => categoryOf(reader, parentId),
    children({ reader, id }, _, context) {
      const children = reader.classifier.categories.children(id);
      charge(context, CATEGORY_COST * children.length);
      return ownAll(reader, children);
    },
    documentCount: (category, { filter }) => categoryDocumentCount(category.reader, category, filter),
    statistics: (category) => categoryStatistics(category.reader, category),
    async keywords(category, request) {
      const keywords = await categoryKeywords(category.reader, category, request);
      return ownAll(category.reader, await describingCategory(category.reader, keywords, category, request.filter));
    },
    features: async (category, { method, ...page }) =>
      ownPage(category.reader, await categoryFeatures(category.reader, category, method, page)),
    trend: (category, { interval, filter }) => categoryTrend(category.reader, category, interval, filter),
  },
  CorpusStatistics: {
    meanRepetition: ({ tokens, distinctTerms }) => (distinctTerms > 0 ? tokens / distinctTerms : null),
  },
  Keyword: { term: ({ reader, term }) => own(reader, term) },
  KeywordConnection: connection,
};
