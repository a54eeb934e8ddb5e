import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { UserError } from '../engine/errors.ts';
import { createContext, requireScope } from '../resolvers/context.ts';
import { createSchema } from '../resolvers/schema.ts';
import type { Services } from '../service/services.ts';
import type { Access } from './access.ts';
import { startApollo } from './apollo.ts';
import type { Intake } from './intake.ts';
import { parseJsonBody } from './json-body.ts';
import { checkShape } from './query-shape.ts';
import { socketHandler } from './subscriptions.ts';
import { whenClosed } from './when-closed.ts';

export const wantsGraphiql = ({ method, url, headers }: FastifyRequest): boolean =>
  method === 'GET' && url === '/graphql' && Boolean(headers.accept?.includes('text/html'));

async function sendGraphiql(reply: FastifyReply): Promise<FastifyReply> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const defaultQuery =
    '{\n  classifiers {\n    name\n    categories {\n      name\n      documentCount\n    }\n  }\n}\n';
  // It is one page with its scripts inline, and may load nothing from other hosts.
  return reply
    .header(
      'content-security-policy',
      "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'",
    )
    .type('text/html; charset=utf-8')
    .send(renderGraphiQL({ title: 'Fenlei', endpoint: '/graphql', subscriptionsProtocol: 'WS', defaultQuery }));
}

/** GraphQL over HTTP and WebSocket, and GraphiQL for a browser, all at /graphql. */
export async function addGraphql(
  app: FastifyInstance,
  services: Services,
  access: Access,
  intake: Intake,
): Promise<void> {
  const { config } = services;
  const schema = createSchema(config.timeZone);
  const apollo = await startApollo(services, schema);
  app.addHook('onClose', () => apollo.stop());
  const answer = fastifyApolloHandler(apollo, {
    context: async (request, reply) => createContext(services, request.scope, () => whenClosed(reply)),
  });
  const wellShaped = new LRUCache<string, true>({
    maxSize: 2_000_000,
    sizeCalculation: (_, query) => query.length + 100,
  });

  function handler(this: FastifyInstance, request: FastifyRequest, reply: FastifyReply): unknown {
    if (wantsGraphiql(request)) return sendGraphiql(reply);
    requireScope(request.scope, 'read');
    const { query } = ((request.method === 'GET' ? request.query : request.body) ?? {}) as { query?: unknown };
    if (Array.isArray(query)) throw new UserError('BAD_USER_INPUT', 'Send one query.');
    if (typeof query === 'string' && !wellShaped.get(query)) {
      checkShape(config, query);
      wellShaped.set(query, true);
    }
    return answer.call(this, request, reply);
  }

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_: FastifyRequest, body: Buffer) =>
    parseJsonBody(body),
  );
  app.route({
    method: 'POST',
    url: '/graphql',
    config: { scope: 'read' },
    bodyLimit: config.maxRequestBytes,
    preParsing: (request, _, body, done) => done(null, intake.counted(request, body)),
    handler,
  });
  app.route({
    method: 'GET',
    url: '/graphql',
    config: { scope: 'read' },
    handler,
    wsHandler: socketHandler(services, schema, access),
  });
}
