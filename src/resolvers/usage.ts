import { findUsage, usageContexts } from '../service/explore/usage.ts';
import type { Resolvers } from './generated/types.ts';
import { ownAll, ownIfAny } from './parents.ts';

export const usageResolvers: Resolvers = {
  Classifier: {
    usage: async (reader, { text }) => ownIfAny(reader, await findUsage(reader, text)),
  },
  Usage: {
    term: ({ reader, term }) => ownIfAny(reader, term),
    categories: ({ reader, categories }) => ownAll(reader, categories),
    contexts: async (usage, { category, first }) =>
      ownAll(usage.reader, await usageContexts(usage.reader, usage, category, first)),
    trend: ({ reader, selection }, { interval }) => reader.filters.trend({ interval, selection }),
  },
};
