import DataLoader from 'dataloader';
import { TreeModel } from '../engine/methods/tree/tree-model.ts';
import type { Content } from '../engine/text/normalise.ts';
import type { Token } from '../engine/text/segmenter.ts';
import { classify } from '../service/classify/classify.ts';
import { examplesOf } from '../service/classify/examples.ts';
import { type RequestContext, readerOf, requireScope } from './context.ts';
import type { QueryClassifyArgs, Resolvers } from './generated/types.ts';
import { type CategoryParent, type ClassificationParent, categoryOf, own, ownAll } from './parents.ts';

async function resolveClassify(
  _: unknown,
  { classifier, documents, ...options }: QueryClassifyArgs & { store?: boolean },
  context: RequestContext,
): Promise<ClassificationParent[]> {
  if (options.store) requireScope(context.scope, 'write');
  const answers = await classify(context.services, classifier, documents, {
    ...options,
    callerGone: context.callerGone,
  });
  if (answers.length === 0) return [];
  const reader = readerOf(context, answers[0].judgement.classifier);
  return answers.map((answer) => ({ answer, reader }));
}

export const classificationResolvers: Resolvers = {
  Query: { classify: resolveClassify },
  Mutation: { classify: resolveClassify },
  Classification: {
    key: ({ answer }) => answer.key,
    outcome: ({ answer }) => answer.decision.outcome,
    category: ({ answer, reader }) => categoryOf(reader, answer.decision.accepted[0]),
    categories: ({ answer, reader }) => answer.decision.accepted.flatMap((id) => categoryOf(reader, id) ?? []),
    confidence: ({ answer }) => answer.decision.confidence,
    relevance: ({ answer }) => answer.verdict.relevance,
    scores: ({ answer, reader }, { first }) => ownAll(reader, answer.scores(first)),
    evidence({ answer, reader }, { first }, { services }) {
      const { judgement, content } = answer;
      const locate = async (contents: readonly Content[]): Promise<Iterable<Token>[]> =>
        services.segmenting.locate(await judgement.dictionary(), contents);
      const located = reader.memo(['located', judgement.version], () => new DataLoader(locate)).load(content);
      return reader.inTurn(located, async (tokens) => answer.evidence(tokens, first));
    },
    async examples({ answer, reader }, { first }, { callerGone }) {
      const neighbours = await examplesOf(reader, answer, first, callerGone);
      return neighbours.map((neighbour) => ({ ...neighbour, document: own(reader, neighbour.document) }));
    },
    path({ answer, reader }) {
      const { model: tree, revision } = answer.judgement;
      return tree instanceof TreeModel
        ? tree.path(answer.text).map((step) => ({ ...step, reader, tree, revision }))
        : null;
    },
    alreadyStored: ({ answer }) => answer.isAlreadyStored(),
    revision: ({ answer }) => answer.judgement.revision,
    version: ({ answer }) => answer.judgement.version,
  },
  Score: { category: ({ reader, category }) => categoryOf(reader, category) as CategoryParent },
};
