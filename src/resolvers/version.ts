import type { Reader } from '../service/explore/reader.ts';
import { startComparison } from '../service/versions/compare.ts';
import { deleteVersion, promoteVersion, saveVersion } from '../service/versions/versions.ts';
import { describeVersions, type VersionDetails } from '../store/versions.ts';
import { readerOf } from './context.ts';
import { documentOf } from './evaluation.ts';
import type { Resolvers } from './generated/types.ts';
import { toGlobalId } from './global-id.ts';

export const versionsOf = (reader: Reader): Promise<VersionDetails[]> =>
  reader.memo(['versions'], () => describeVersions(reader.services.database.session, reader.classifier.id));

export const versionResolvers: Resolvers = {
  Mutation: {
    saveVersion: (_, { classifier, name, note }, { services }) => saveVersion(services, classifier, name, note),
    promoteVersion: async (_, { classifier, name }, context) =>
      readerOf(context, await promoteVersion(context.services, classifier, name)),
    deleteVersion: (_, { classifier, name }, { services }) => deleteVersion(services, classifier, name),
    compareVersions: (_, { classifier, from, to }, { services }) => startComparison(services, classifier, from, to),
  },
  Classifier: {
    versions: versionsOf,
    promotedVersion: async (reader) => (await versionsOf(reader)).find(({ promoted }) => promoted) ?? null,
  },
  Version: { id: ({ classifierId, id }) => toGlobalId('Version', classifierId, id) },
  Comparison: {
    from: ({ from, job }) => ({ ...from, score: { ...from.score, job } }),
    to: ({ to, job }) => ({ ...to, score: { ...to.score, job } }),
    differences: ({ differences, job }, { effect, first }) =>
      differences
        .filter((difference) => !effect || difference.effect === effect)
        .slice(0, first)
        .map((difference) => ({ ...difference, job })),
  },
  Difference: { document: (difference, _, context) => documentOf(context, difference) },
};
