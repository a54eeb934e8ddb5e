import { limitsOf } from '../config.ts';
import { openTree, requireCurrent } from '../service/explore/tree.ts';
import { findSchedule } from '../service/jobs/crawl-schedules.ts';
import { unlessMissing } from '../service/registry.ts';
import { findWatch } from '../service/watches/watches.ts';
import { jobReaderOf, type RequestContext, readerOf } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { fromGlobalId, type GlobalId } from './global-id.ts';
import { type NodeParent, ownIfAny } from './parents.ts';
import { findStoryNode } from './story.ts';
import { versionsOf } from './version.ts';

async function findNode(context: RequestContext, { type, owner, local, treeHash }: GlobalId): Promise<object | null> {
  if (type === 'Job') return jobReaderOf(context).find(owner);
  const classifier = await unlessMissing(context.services.registry.get(owner, 'stored'));
  if (!classifier) return null;
  const reader = readerOf(context, classifier);
  if (type === 'Classifier') return reader;
  if (type === 'Category')
    return ownIfAny(
      reader,
      classifier.categories.all.find(({ id }) => id === local),
    );
  if (type === 'Version') return (await versionsOf(reader)).find(({ id }) => id === local) ?? null;
  if (type === 'Document') return ownIfAny(reader, await reader.documents.byId(local));
  if (type === 'Schedule') return findSchedule(context.services.database.session, local);
  if (type === 'Watch') {
    const watch = await findWatch(context.services.database.session, local);
    return watch?.classifierId === owner ? ownIfAny(reader, watch) : null;
  }
  if (type === 'Term') return ownIfAny(reader, await reader.terms.byId(local));
  if (type !== 'Tree' && type !== 'TreeNode') return null;
  const open = requireCurrent(await openTree(reader), treeHash, ['id']);
  return local < open.tree.shape.nodes.length ? { ...open, position: local } : null;
}

export const rootResolvers: Resolvers = {
  Query: {
    async node(_, { id }, context) {
      const parts = fromGlobalId(id);
      const node = parts && (await findNode(context, parts));
      return node ? (Object.assign(node, { typename: parts.type }) as NodeParent) : findStoryNode(context, id);
    },
    timeZone: (_, __, { services }) => services.config.timeZone,
    limits: (_, __, { services }) => limitsOf(services.config),
  },
  Node: { __resolveType: ({ typename }) => typename },
};
