import { listDocuments } from '../service/explore/documents.ts';
import { unlessMissing } from '../service/registry.ts';
import { emergingStories, emergingTerms, openEmerging } from '../service/stories/emerging.ts';
import { representativeOf, storyKeywords } from '../service/stories/gist.ts';
import { labelStory } from '../service/stories/label-story.ts';
import { similarDocuments } from '../service/stories/similar.ts';
import { findStory, listStories, storyCategory, storyOf } from '../service/stories/stories.ts';
import { fromStoryId, toStoryId } from '../service/stories/story-id.ts';
import { connection } from './connection.ts';
import { type RequestContext, readerOf } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { categoryOf, type NodeParent, own, ownAll, ownIfAny, ownPage } from './parents.ts';

export async function findStoryNode(context: RequestContext, id: string): Promise<NodeParent | null> {
  const wanted = fromStoryId(id);
  const classifier =
    wanted && (await unlessMissing(context.services.registry.get(wanted.classifier, 'stored', ['id'])));
  if (!wanted || !classifier) return null;
  const reader = readerOf(context, classifier);
  const story = await findStory(reader, wanted.id);
  return story ? own(reader, { ...story, typename: 'Story' as const }) : null;
}

export const storyResolvers: Resolvers = {
  Mutation: {
    labelStory: (_, { classifier, ...request }, { services }) => labelStory(services, classifier, request),
  },
  Classifier: {
    emerging: async (reader, { filter, first }) => own(reader, await openEmerging(reader, filter, first)),
    stories: async (reader, request) => ownPage(reader, await listStories(reader, request)),
  },
  Document: {
    story: async (document) => own(document.reader, await storyOf(document.reader, document)),
    async similar(document, { first }) {
      const neighbours = await similarDocuments(document.reader, document, first);
      return neighbours.map((neighbour) => ({ ...neighbour, document: own(document.reader, neighbour.document) }));
    },
  },
  Classification: {
    async story({ answer, reader }) {
      const document = answer.stored && (await reader.documents.byKey(answer.stored.key));
      return ownIfAny(reader, document && (await storyOf(reader, document)));
    },
    beganStory: ({ answer }) => answer.stored?.beganStory ?? false,
  },
  Story: {
    id: ({ reader, id }) => toStoryId(reader.classifier, id),
    representative: async (story) => own(story.reader, await representativeOf(story.reader, story)),
    async category(story) {
      const id = await storyCategory(story.reader, story);
      return id === undefined ? null : categoryOf(await story.reader.knowing([id]), id);
    },
    keywords: async (story, { first }) => ownAll(story.reader, await storyKeywords(story.reader, story, first)),
    documents: async ({ reader, id }, page) =>
      ownPage(reader, await listDocuments(reader, { story: toStoryId(reader.classifier, id) }, 'OLDEST', page)),
  },
  Emerging: {
    stories: async (emerging) => ownAll(emerging.reader, await emergingStories(emerging.reader, emerging)),
    terms: async (emerging) => ownAll(emerging.reader, await emergingTerms(emerging.reader, emerging)),
  },
  StoryConnection: connection,
};
