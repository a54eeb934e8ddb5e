import { countWaiting, type Delivery, followWatch, listDeliveries, positionOf } from '../service/watches/deliveries.ts';
import {
  createWatch,
  deleteWatch,
  findWatch,
  listWatches,
  updateWatch,
  type Watch,
  watchGone,
} from '../service/watches/watches.ts';
import { type RequestContext, readerOf, renew } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { localIdOf, toGlobalId } from './global-id.ts';
import { categoryOf, type Owned, own, ownAll, ownIfAny } from './parents.ts';
import { untilClosed } from './subscription.ts';

const ownIn = async <T extends object>(context: RequestContext, classifierId: number, item: T): Promise<Owned<T>> =>
  own(readerOf(context, await context.services.registry.get(classifierId, 'stored')), item);

const ownWatch = (context: RequestContext, watch: Watch): Promise<Owned<Watch>> =>
  ownIn(context, watch.classifierId, watch);

async function* withOwner(
  deliveries: AsyncGenerator<Delivery>,
  classifierId: number,
): AsyncGenerator<[Delivery, number]> {
  for await (const delivery of deliveries) yield [delivery, classifierId];
}

export const watchResolvers: Resolvers = {
  Mutation: {
    createWatch: async (_, { classifier, input }, context) =>
      ownWatch(context, await createWatch(context.services, classifier, input)),
    updateWatch: async (_, { id, ...change }, context) =>
      ownWatch(context, await updateWatch(context.services, localIdOf('Watch', id), change)),
    deleteWatch: (_, { id }, { services }) => deleteWatch(services, localIdOf('Watch', id)),
  },
  Subscription: {
    watched: {
      async subscribe(_, { id, after }, { services }) {
        const { session } = services.database;
        const watch = (await findWatch(session, localIdOf('Watch', id))) ?? watchGone();
        const position = await positionOf(session, watch.id, after);
        return untilClosed((signal) => withOwner(followWatch(session, watch.id, position, signal), watch.classifierId));
      },
      resolve: ([delivery, classifierId]: [Delivery, number], _: unknown, context: RequestContext) =>
        ownIn(renew(context), classifierId, delivery),
    },
  },
  Classifier: {
    watches: async (reader, _, { services }) =>
      ownAll(reader, await listWatches(services.database.session, reader.classifier.id)),
  },
  Watch: {
    id: ({ classifierId, id }) => toGlobalId('Watch', classifierId, id),
    categories: ({ reader, categoryIds }) =>
      categoryIds.length === 0
        ? null
        : [...new Set(categoryIds.map((id) => categoryOf(reader, id)?.id))].flatMap(
            (id) => categoryOf(reader, id) ?? [],
          ),
    webhookUrl: ({ webhookUrl }, _, { scope }) => (scope === 'admin' ? webhookUrl : null),
    webhookHost: ({ webhookUrl }) => webhookUrl && new URL(webhookUrl).host,
    needsSecret: ({ webhookUrl, secret }) => webhookUrl !== null && secret === null,
    waiting: ({ id }, _, { services }) => countWaiting(services.database.session, id),
    deliveries: async ({ reader, id }, { first, after }, { services }) =>
      ownAll(reader, await listDeliveries(services.database.session, id, first, after)),
  },
  Delivery: {
    cursor: ({ id }) => id,
    document: async ({ reader, documentId }) =>
      documentId === null ? null : ownIfAny(reader, await reader.documents.byId(documentId)),
    category: ({ reader, categoryId }) => categoryOf(reader, categoryId),
  },
};
