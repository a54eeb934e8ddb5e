import type { StoredCrawlReport } from '../service/jobs/crawl-records.ts';
import { startCrawl } from '../service/jobs/crawl-schedules.ts';
import { cancelJob, isFinished, type Job, jobGone, watchJob } from '../service/jobs/jobs.ts';
import { train } from '../service/jobs/settle.ts';
import { jobReaderOf, type RequestContext, renew } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { fromGlobalId, toGlobalId } from './global-id.ts';
import type { EvaluationParent } from './parents.ts';
import { untilClosed } from './subscription.ts';

const RESULT_TYPES = {
  EVALUATE: 'Evaluation',
  TUNE: 'Tuning',
  COMPARE: 'Comparison',
  CRAWL: 'CrawlReport',
  SETTLE: null,
  DICTIONARY: null,
  DELIVER: null,
  ENCODE: null,
} as const;

/** 0, which no job has, for an id that is malformed or of another type. */
function jobIdOf(id: string): number {
  const parts = fromGlobalId(id);
  return parts?.type === 'Job' ? parts.owner : 0;
}

export const jobResolvers: Resolvers = {
  Query: { job: (_, { id }, context) => jobReaderOf(context).find(jobIdOf(id)) },
  Mutation: {
    train: (_, { classifier }, { services }) => train(services, classifier),
    crawl: (_, { classifier, input }, { services }) => startCrawl(services, classifier, input),
    cancelJob: (_, { id }, { services }) => cancelJob(services, jobIdOf(id)),
  },
  Subscription: {
    jobUpdated: {
      async subscribe(_, { id }, context) {
        if (!(await jobReaderOf(context).find(jobIdOf(id)))) throw jobGone();
        return untilClosed((signal) => watchJob(context.services, jobIdOf(id), signal));
      },
      resolve(job: Job, _: unknown, context: RequestContext) {
        renew(context);
        return job;
      },
    },
  },
  Classifier: {
    jobs: ({ classifier }, { kind, first }, context) =>
      jobReaderOf(context).list(classifier.id, kind ?? undefined, first),
  },
  Job: {
    id: ({ id }) => toGlobalId('Job', id),
    async crawl(job, _, context) {
      if (job.kind !== 'CRAWL') return null;
      return ((await jobReaderOf(context).result(job)) as StoredCrawlReport | null)?.order ?? null;
    },
    async result(job, _, context) {
      // A crawl that was cancelled or failed has still stored articles.
      const hasResult = job.kind === 'CRAWL' ? isFinished(job) : job.state === 'SUCCEEDED';
      const result = hasResult && RESULT_TYPES[job.kind] && (await jobReaderOf(context).result(job));
      return result ? ({ ...result, job } as EvaluationParent) : null;
    },
  },
  JobResult: { __resolveType: (result) => RESULT_TYPES[(result as EvaluationParent).job.kind] },
};
