import { watchClassifier } from '../service/changes.ts';
import { segment } from '../service/explore/terms.ts';
import { updateDictionary } from '../service/jobs/dictionary.ts';
import { type Classifier, unlessMissing } from '../service/registry.ts';
import { configureClassifier, createClassifier, deleteClassifier } from '../service/write/classifiers.ts';
import { type RequestContext, readerOf, renew } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { toGlobalId } from './global-id.ts';
import { untilClosed } from './subscription.ts';

export const classifierResolvers: Resolvers = {
  Query: {
    classifiers: async (_, __, context) =>
      (await context.services.registry.list()).map((one) => readerOf(context, one)),
    async classifier(_, { name }, context) {
      const classifier = await unlessMissing(context.services.registry.get(name, 'stored', ['name']));
      return classifier ? readerOf(context, classifier) : null;
    },
  },
  Mutation: {
    async createClassifier(_, { name, settings }, context) {
      context.services.vectors.encoders.checkSetting(settings?.encoder);
      return readerOf(context, await createClassifier(context.services, name, settings ?? {}));
    },
    async configureClassifier(_, { name, settings }, context) {
      context.services.vectors.encoders.checkSetting(settings.encoder);
      const target = await context.services.registry.get(name, 'stored', ['name']);
      return readerOf(context, await configureClassifier(context.services, target, settings));
    },
    deleteClassifier: (_, { name }, { services }) => deleteClassifier(services, name),
    updateDictionary: (_, { classifier, change }, { services }) => updateDictionary(services, classifier, change),
  },
  Subscription: {
    classifierChanged: {
      async subscribe(_, { name }, { services: { registry } }) {
        const { id } = await registry.get(name, 'stored', ['name']);
        return untilClosed((signal) => watchClassifier(registry, id, signal));
      },
      resolve: (classifier: Classifier, _: unknown, context: RequestContext) => readerOf(renew(context), classifier),
    },
  },
  Classifier: {
    id: ({ classifier }) => toGlobalId('Classifier', classifier.id),
    name: ({ classifier }) => classifier.name,
    revision: ({ classifier }) => classifier.revision,
    settledRevision: ({ classifier }) => classifier.settledRevision,
    settings: ({ classifier }) => classifier.settings,
    documentCount: ({ classifier }) => classifier.documentCount,
    termCount: ({ classifier }) => classifier.termCount,
    segment: (reader, { text }) => segment(reader, text),
    dictionary: ({ services, classifier }) => services.registry.dictionary(classifier),
  },
};
