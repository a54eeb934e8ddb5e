import type { WebsocketHandler } from '@fastify/websocket';
import {
  type ExecutionArgs,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  getOperationAST,
  locatedError,
  parse,
  validate,
} from 'graphql';
import type { SubscribePayload } from 'graphql-ws';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import { UserError } from '../engine/errors.ts';
import { createContext, type Scope } from '../resolvers/context.ts';
import type { Services } from '../service/services.ts';
import type { Access } from './access.ts';
import { presentGraphqlError } from './errors.ts';
import { costCheck } from './query-cost.ts';
import { checkShape } from './query-shape.ts';

const OPERATIONS_A_SOCKET = 100;

/** Serves graphql-ws under the same keys, limits and errors as HTTP. */
export function socketHandler(services: Services, schema: GraphQLSchema, access: Access): WebsocketHandler {
  const { config, telemetry } = services;
  const format = (errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => presentGraphqlError(telemetry, error.toJSON(), error));

  function prepare(
    { query, operationName, variables }: SubscribePayload,
    scope: Scope,
  ): ExecutionArgs | readonly GraphQLError[] {
    checkShape(config, query);
    const document = parse(query);
    const errors = validate(schema, document);
    if (errors.length > 0) return errors;
    const operation = getOperationAST(document, operationName);
    if (!operation) return [new GraphQLError('Name the operation to run.')];
    costCheck(config, schema, document, operation)(variables ?? {});
    return { schema, document, operationName, variableValues: variables, contextValue: createContext(services, scope) };
  }

  return makeHandler<Record<string, unknown>, { scope: Scope }>({
    // A browser cannot set a socket's headers, so the key may also come with the first message.
    onConnect({ connectionParams, extra }) {
      try {
        extra.scope = access.scopeOf(
          connectionParams?.authorization ?? connectionParams?.Authorization ?? extra.request.headers.authorization,
        );
        return true;
      } catch {
        return false;
      }
    },
    onSubscribe({ extra, subscriptions }, _id, payload) {
      try {
        if (Object.keys(subscriptions).length > OPERATIONS_A_SOCKET) {
          throw new UserError(
            'OVERLOADED',
            `A socket can run ${OPERATIONS_A_SOCKET} operations at once. End some first.`,
          );
        }
        return prepare(payload, extra.scope as Scope);
      } catch (error) {
        return [error instanceof GraphQLError ? error : locatedError(error, undefined)];
      }
    },
    onNext: (_context, _id, _payload, _args, { data, errors }) => ({ data, errors: errors && format(errors) }),
    onError: (_context, _id, _payload, errors) => format(errors),
  });
}
