import { compareText } from '../engine/text/normalise.ts';
import { checkExact } from '../ingest/document-rules.ts';
import { listDocuments, sliceWhole } from '../service/explore/documents.ts';
import { forget } from '../service/history/forget.ts';
import { suggestionFor } from '../service/live/suspects.ts';
import { label, learn, store } from '../service/write/learning.ts';
import { connection } from './connection.ts';
import { charge, readerOf } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { toGlobalId } from './global-id.ts';
import { categoryOf, ownIfAny, ownPage } from './parents.ts';

const CHARACTERS_A_COST = 50;
const MAX_EXCERPT = 1000;

export const documentResolvers: Resolvers = {
  Mutation: {
    learn: (_, { classifier, documents, ...options }, { services }) => learn(services, classifier, documents, options),
    store: (_, { classifier, documents, ...options }, { services }) => store(services, classifier, documents, options),
    label: (_, { classifier, keys, labels, expected }, { services }) =>
      label(services, classifier, keys, labels, expected),
    forget: (_, { classifier, ...request }, { services }) => forget(services, classifier, request),
  },
  Classifier: {
    document: async (reader, { key }) =>
      ownIfAny(reader, await reader.documents.byKey(checkExact('key', key, ['key']))),
    documents: async (reader, { filter, orderBy, ...page }) =>
      ownPage(reader, await listDocuments(reader, filter, orderBy, page)),
  },
  Document: {
    id: ({ reader, id }) => toGlobalId('Document', reader.classifier.id, id),
    text({ text }, _, context) {
      charge(context, Math.floor(text.length / CHARACTERS_A_COST));
      return text;
    },
    excerpt: ({ text }, { length }) => sliceWhole(text.trimStart(), 0, Math.min(length, MAX_EXCERPT)),
    metadata: ({ metadata }) => metadata && JSON.parse(metadata),
    async labels({ reader, categories }) {
      const knowing = await reader.knowing(categories);
      return categories
        .flatMap((id) => categoryOf(knowing, id) ?? [])
        .sort((left, right) => compareText(left.name, right.name));
    },
    async classification(document, { method }, context) {
      const answer = await document.reader.documents.classification(document, method);
      return {
        answer,
        reader: document.reader.memo(['judged', method], () => readerOf(context, answer.judgement.classifier)),
      };
    },
    prediction: async ({ reader, id, role }) =>
      role === 'UNLABELLED' ? ownIfAny(reader, await reader.documents.prediction(id)) : null,
    suggestion: async ({ reader, ...document }, _, { services }) =>
      categoryOf(reader, await suggestionFor(services, reader.classifier, document)),
  },
  Prediction: {
    category: async ({ reader, categoryId }) =>
      categoryId === null ? null : categoryOf(await reader.knowing([categoryId]), categoryId),
  },
  DocumentConnection: connection,
};
