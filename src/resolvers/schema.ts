import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeExecutableSchema } from '@graphql-tools/schema';
import type { GraphQLFieldResolver, GraphQLSchema } from 'graphql';
import { packagePath } from '../package-root.ts';
import { categoryResolvers } from './category.ts';
import { classificationResolvers } from './classification.ts';
import { classifierResolvers } from './classifier.ts';
import { type RequestContext, requireScope, type Scope } from './context.ts';
import { countResolvers } from './counts.ts';
import { documentResolvers } from './document.ts';
import { evaluationResolvers } from './evaluation.ts';
import type { MutationResolvers } from './generated/types.ts';
import { historyResolvers } from './history.ts';
import { jobResolvers } from './job.ts';
import { newWordResolvers } from './new-words.ts';
import { reviewResolvers } from './review.ts';
import { rootResolvers } from './root.ts';
import { scalarResolvers } from './scalars.ts';
import { scheduleResolvers } from './schedule.ts';
import { storyResolvers } from './story.ts';
import { termResolvers } from './term.ts';
import { treeResolvers } from './tree.ts';
import { usageResolvers } from './usage.ts';
import { versionResolvers } from './version.ts';
import { watchResolvers } from './watch.ts';

// Complete by its type, so that a new mutation cannot go without a scope.
const MUTATION_SCOPES: Record<keyof MutationResolvers, Scope> = {
  classify: 'read',
  learn: 'write',
  store: 'write',
  label: 'write',
  labelStory: 'write',
  confirmLabels: 'write',
  undo: 'write',
  forget: 'write',
  createCategory: 'write',
  defineCategories: 'write',
  deleteCategory: 'write',
  updateCategory: 'write',
  mergeCategories: 'write',
  updateDictionary: 'write',
  train: 'write',
  evaluate: 'write',
  tune: 'write',
  saveVersion: 'write',
  compareVersions: 'write',
  promoteVersion: 'admin',
  deleteVersion: 'admin',
  crawl: 'write',
  updateSchedule: 'write',
  deleteSchedule: 'write',
  cancelJob: 'write',
  createClassifier: 'admin',
  configureClassifier: 'admin',
  deleteClassifier: 'admin',
  createWatch: 'admin',
  updateWatch: 'admin',
  deleteWatch: 'admin',
  revert: 'admin',
};

export function createSchema(timeZone: string): GraphQLSchema {
  const folder = packagePath('src/schema');
  const schema = makeExecutableSchema({
    typeDefs: readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8')),
    resolvers: [
      scalarResolvers(timeZone),
      rootResolvers,
      classifierResolvers,
      documentResolvers,
      reviewResolvers,
      usageResolvers,
      historyResolvers,
      classificationResolvers,
      categoryResolvers,
      countResolvers,
      termResolvers,
      storyResolvers,
      newWordResolvers,
      treeResolvers,
      jobResolvers,
      scheduleResolvers,
      watchResolvers,
      evaluationResolvers,
      versionResolvers,
    ],
  });
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const resolve = field.resolve as GraphQLFieldResolver<unknown, RequestContext>;
    field.resolve = (parent, args, context: RequestContext, info) => {
      requireScope(context.scope, MUTATION_SCOPES[field.name as keyof MutationResolvers]);
      return resolve(parent, args, context, info);
    };
  }
  return schema;
}
