import { checkKeys } from '../service/write/learning.ts';
import { confirmLabels } from '../service/write/review.ts';
import type { Resolvers } from './generated/types.ts';
import { ownIfAny } from './parents.ts';

export const reviewResolvers: Resolvers = {
  Mutation: {
    confirmLabels(_, { classifier, ...request }, { services }) {
      checkKeys(services.config, request.keys);
      return confirmLabels(services.writer, classifier, request);
    },
  },
  Classifier: {
    documentsByKey(reader, { keys }, context) {
      checkKeys(context.services.config, keys);
      return Promise.all(keys.map(async (key) => ownIfAny(reader, await reader.documents.byKey(key))));
    },
  },
};
