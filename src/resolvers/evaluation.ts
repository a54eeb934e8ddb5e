import { cellsOf } from '../engine/evaluation/answers.ts';
import type { NamedAnswer } from '../engine/evaluation/confusion.ts';
import { startEvaluation, startTuning, tuningBasis } from '../service/jobs/analysis.ts';
import type { Job } from '../service/jobs/jobs.ts';
import { jobReaderOf, type RequestContext, requireScope } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { type DocumentParent, type MistakeParent, ownIfAny } from './parents.ts';

export async function documentOf(
  context: RequestContext,
  { job, documentId }: { job: Job; documentId: number },
): Promise<DocumentParent | null> {
  const reader = await jobReaderOf(context).classifier(job);
  return ownIfAny(reader, await reader.documents.byId(documentId));
}

/** The answers in a cell of a confusion matrix. Undefined stands for any row or column. */
function inCell(
  answers: readonly NamedAnswer[],
  [row, column]: [string | null | undefined, string | null | undefined],
  first: number,
  job: Job,
): MistakeParent[] {
  const isWanted = ([expected, given]: [string | null, string | null]): boolean =>
    (row === undefined || row === expected) && (column === undefined || column === given);
  return answers
    .filter(({ expected, predicted }) => cellsOf(expected, predicted).some(isWanted))
    .slice(0, first)
    .map((answer) => ({ ...answer, job }));
}

export const evaluationResolvers: Resolvers = {
  Mutation: {
    evaluate: (_, { classifier, ...request }, { services }) => startEvaluation(services, classifier, request),
    tune(_, { classifier, ...request }, { services, scope }) {
      if (request.apply) requireScope(scope, 'admin');
      return startTuning(services, classifier, request);
    },
  },
  Evaluation: { methods: ({ methods, job }) => methods.map((score) => ({ ...score, job })) },
  MethodScore: {
    served: ({ served, job }) => served && { ...served, job },
    mistakes: ({ mistakes, job }, { expected, predicted, first }) =>
      inCell(mistakes, [expected || undefined, predicted || undefined], first, job),
  },
  ServedScore: {
    cell: ({ answers, job }, { expected, predicted, first }) =>
      inCell(answers, [expected ?? null, predicted ?? null], first, job),
  },
  Mistake: { document: (mistake, _, context) => documentOf(context, mistake) },
  Tuning: {
    isCurrent: async ({ job, setting, basis }, _, context) =>
      basis === tuningBasis((await jobReaderOf(context).classifier(job)).classifier, setting),
  },
};
