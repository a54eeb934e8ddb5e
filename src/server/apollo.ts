import { ApolloServer, type ApolloServerOptions } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import {
  type DocumentNode,
  type ExecutionResult,
  execute,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  locatedError,
  type OperationDefinitionNode,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { RequestContext } from '../resolvers/context.ts';
import type { Services } from '../service/services.ts';
import { presentGraphqlError } from './errors.ts';
import { costCheck } from './query-cost.ts';

interface Operation {
  document: DocumentNode;
  /** Absent if the request does not pick one. */
  operation?: OperationDefinitionNode;
  queryHash: string;
  source: string;
  request: { operationName?: string | null; variables?: Record<string, unknown> };
  context: RequestContext;
}

interface Plan {
  checkCost: ReturnType<typeof costCheck>;
  isCompilable: boolean;
  compiled?: CompiledQuery;
}

const MAX_ERRORS = 20;
const MAX_CACHED_QUERY = 20_000;

/** The compiler drops a variable that stands inside a JSON literal, as in `metadata: {page: $page}`. */
function hasVariableInJson(document: DocumentNode): boolean {
  let isFound = false;
  visit(document, {
    ObjectField({ name, value }) {
      if (name.value !== 'metadata' || value.kind === Kind.VARIABLE) return;
      visit(value, {
        Variable() {
          isFound = true;
        },
      });
    },
  });
  return isFound;
}

/** The compiler's errors lack fields that Apollo reads. */
const completeError = ({ message, path, locations, originalError }: GraphQLError): GraphQLError =>
  Object.assign(new GraphQLError(message, { path, originalError }), { locations });

/** Interprets an operation the first time and compiles it the second, since many are never seen again. */
function createExecutor(
  { config }: Services,
  schema: GraphQLSchema,
): (operation: Operation) => Promise<ExecutionResult> {
  const plans = new LRUCache<string, Plan>({ max: 200 });
  return async ({ document, operation, queryHash, source, request, context }) => {
    if (!operation) {
      const fault = request.operationName
        ? `The query has no operation named "${request.operationName}".`
        : 'The query must hold one operation, or operationName must name the one to run.';
      return { errors: [new GraphQLError(fault)] };
    }
    if (operation.operation === 'subscription')
      return { errors: [new GraphQLError('Subscriptions need a WebSocket, with the graphql-ws protocol.')] };
    const operationName = operation.name?.value;
    const variables = request.variables ?? {};
    const key = `${queryHash} ${operationName}`;
    const known = plans.get(key);
    const plan = known ?? {
      checkCost: costCheck(config, schema, document, operation),
      isCompilable: !hasVariableInJson(document),
    };
    try {
      plan.checkCost(variables);
    } catch (error) {
      return { errors: [locatedError(error, operation)] };
    }

    if (known?.isCompilable && !known.compiled) {
      const compiled = compileQuery(schema, document, operationName);
      if (isCompiledQuery(compiled)) known.compiled = compiled;
    }
    if (!known && source.length <= MAX_CACHED_QUERY) plans.set(key, plan);
    const interpret = (): ReturnType<typeof execute> =>
      execute({ schema, document, operationName, variableValues: variables, contextValue: context });
    let result = await plan.compiled?.query(undefined, context, variables);
    // With no data, the variables were refused and nothing ran. The interpreter says why more clearly.
    if (result?.data === undefined) result = await interpret();
    return result.errors ? { ...result, errors: result.errors.slice(0, MAX_ERRORS).map(completeError) } : result;
  };
}

export async function startApollo(services: Services, schema: GraphQLSchema): Promise<ApolloServer<RequestContext>> {
  const executor = createExecutor(services, schema);
  const { telemetry } = services;
  // The gateway interface is Apollo's one way to replace its executor.
  const gateway = {
    load: async () => ({ executor }),
    onSchemaLoadOrUpdate(announce: (loaded: { apiSchema: GraphQLSchema; coreSupergraphSdl: string }) => void) {
      announce({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => {};
    },
    stop: async () => {},
  } as unknown as NonNullable<ApolloServerOptions<RequestContext>['gateway']>;
  const apollo = new ApolloServer<RequestContext>({
    gateway,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    logger: {
      debug: () => {},
      info: () => {},
      warn: () => {},
      error: (message) => telemetry.error(new Error(String(message))),
    },
    formatError: (formatted, error) => presentGraphqlError(telemetry, formatted, error),
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
