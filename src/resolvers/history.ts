import { listHistory } from '../service/history/history.ts';
import { revert } from '../service/history/revert.ts';
import { undo } from '../service/history/undo.ts';
import { requireScope } from './context.ts';
import type { Resolvers } from './generated/types.ts';

export const historyResolvers: Resolvers = {
  Mutation: {
    undo: (_, { classifier, change }, { services, scope }) =>
      undo(services, classifier, change, () => requireScope(scope, 'admin')),
    revert: (_, { classifier, version }, { services }) => revert(services, classifier, version),
  },
  Classifier: {
    history: ({ classifier }, { first, before }, { services }) =>
      listHistory(services.database.session, classifier, first, before),
  },
  HistoryEntry: { source: ({ sources }) => sources[0] },
};
