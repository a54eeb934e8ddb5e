import { orderOf } from '../service/jobs/crawl-records.ts';
import { listSchedules, removeSchedule, requestOf, updateSchedule } from '../service/jobs/crawl-schedules.ts';
import { jobReaderOf } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { localIdOf, toGlobalId } from './global-id.ts';

export const scheduleResolvers: Resolvers = {
  Mutation: {
    updateSchedule: (_, { id, ...change }, { services }) => updateSchedule(services, localIdOf('Schedule', id), change),
    deleteSchedule: (_, { id }, { services }) => removeSchedule(services.database.session, localIdOf('Schedule', id)),
  },
  Classifier: {
    schedules: ({ classifier }, _, { services }) => listSchedules(services.database.session, classifier.id),
  },
  Schedule: {
    id: ({ classifierId, id }) => toGlobalId('Schedule', classifierId, id),
    crawl: (schedule) => orderOf(requestOf(schedule)),
    nextAt: ({ paused, dueAt }) => (paused ? null : dueAt),
    lastJob: ({ jobId }, _, context) => (jobId === null ? null : jobReaderOf(context).find(jobId)),
  },
  CrawlReport: {
    unchanged: ({ unchanged }) => unchanged ?? 0,
    forgotten: ({ forgotten }) => forgotten ?? 0,
  },
};
