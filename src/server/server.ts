import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import cors from '@fastify/cors';
import staticFiles from '@fastify/static';
import websocket from '@fastify/websocket';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from 'fastify';
import { type Config, overLimit } from '../config.ts';
import { UserError } from '../engine/errors.ts';
import { packagePath } from '../package-root.ts';
import { requireScope, type Scope } from '../resolvers/context.ts';
import { explain, readiness } from '../service/health.ts';
import type { Services } from '../service/services.ts';
import { findLibraryFault } from '../service/threads/segment-library.ts';
import { Access } from './access.ts';
import { HTTP_STATUS, present } from './errors.ts';
import { addFileRoutes } from './file-routes.ts';
import { addGraphql, wantsGraphiql } from './graphql-routes.ts';
import { IncomingRequest } from './incoming-request.ts';
import { Intake } from './intake.ts';

declare module 'fastify' {
  interface FastifyRequest {
    scope: Scope;
  }
  interface FastifyContextConfig {
    /** Absent: the route holds nothing of the user's. */
    scope?: Scope;
    /** Its body is not held in memory. */
    isStreamed?: boolean;
  }
}

export interface ServerOptions {
  /** Without it, only the probes and metrics are served. */
  hasApi: boolean;
  /** What the process has yet to do before it is ready, if anything. */
  findDelay?(): string | undefined;
}

export interface Server {
  url: string;
  localKey: string;
  /** Lets the requests under way finish. */
  stop(): Promise<void>;
}

const PAGE_HEADERS = {
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};
const PROBES = ['/healthz', '/readyz'];

function guard(app: FastifyInstance, { telemetry }: Pick<Services, 'telemetry'>, access: Access, intake: Intake): void {
  app.decorateRequest('scope', 'none');
  app.addHook('onRequest', (request, reply, done) => {
    const { headers, routeOptions } = request;
    if (PROBES.includes(request.url)) return done();
    const needed = wantsGraphiql(request) ? undefined : routeOptions.config.scope;
    access.checkSite(headers, needed === undefined);
    // A socket gives its key in its first message.
    if (!needed || (request.ws && routeOptions.url === '/graphql')) return done();
    request.scope = access.scopeOf(headers.authorization);
    requireScope(request.scope, needed);

    intake.admit(request, reply);
    done();
  });
  app.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    telemetry.request(method, routeOptions.url ?? 'other', reply.statusCode, reply.elapsedTime);
    done();
  });
}

/** Fastify's own refusals, in our words. */
function translate(config: Config, error: FastifyError, { headers }: FastifyRequest): unknown {
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    // A body sent in chunks declares no length, and is refused as it passes the limit.
    const bytes = Number(headers['content-length'] ?? config.maxRequestBytes + 1);
    return overLimit(config, 'maxRequestBytes', bytes, 'Bytes in a request');
  }
  if (error instanceof UserError) return error;
  if (error.statusCode === 415)
    return new UserError('BAD_USER_INPUT', 'Send the request with "Content-Type: application/json".');
  return error.statusCode && error.statusCode < 500 ? new UserError('BAD_USER_INPUT', error.message) : error;
}

function addOperatorRoutes(
  app: FastifyInstance,
  services: Pick<Services, 'database' | 'registry' | 'telemetry'>,
  { findDelay }: ServerOptions,
): void {
  const { metrics } = services.telemetry;
  app.get('/healthz', async () => ({ status: 'ok' }));
  app.get('/readyz', async (_, reply) => {
    // Anyone may ask, so the fault itself, which names paths, is left to the log.
    const cause = findLibraryFault() ? 'no nodejieba' : (findDelay?.() ?? (await readiness(services)));
    return reply.code(cause ? 503 : 200).send({ status: cause ?? 'ok' });
  });
  app.get('/metrics', { config: { scope: 'read' } }, async (_, reply) =>
    reply.type(metrics.contentType).send(await metrics.metrics()),
  );
}

async function addExplorer(app: FastifyInstance): Promise<void> {
  const root = packagePath('dist/web');
  if (!existsSync(root)) return;
  app.addHook('onRequest', async (_, reply) => void reply.headers(PAGE_HEADERS));
  await app.register(staticFiles, { root, preCompressed: true });
}

export async function startServer(services: Services, options: ServerOptions): Promise<Server> {
  const { config, telemetry } = services;
  const access = new Access(config);
  const app = Fastify({ http: { IncomingMessage: IncomingRequest } });
  app.setErrorHandler((raw: FastifyError, request, reply) => {
    const error = translate(config, raw, request);
    const code = explain(error)?.code;
    // Fastify would hang up, and a client that sends all before it reads would see only a broken pipe.
    if (code === 'LIMIT_EXCEEDED' || code === 'OVERLOADED') reply.removeHeader('connection');
    if (code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');
    if (code === 'OVERLOADED' || code === 'UNAVAILABLE') reply.header('retry-after', '1');
    return reply
      .code(code ? HTTP_STATUS[code] : 500)
      .type('application/json')
      .send({ errors: [present(telemetry, error)] });
  });
  app.setNotFoundHandler(() => {
    throw new UserError('NOT_FOUND', 'There is nothing at this address. The API is at /graphql.');
  });
  await app.register(websocket, { options: { maxPayload: Math.min(config.maxRequestBytes, 1 << 20) } });
  if (config.allowedOrigins.length > 0) await app.register(cors, { origin: config.allowedOrigins });
  const intake = new Intake(services);
  app.addHook('onClose', async () => intake.close());
  guard(app, services, access, intake);
  addOperatorRoutes(app, services, options);
  if (options.hasApi) {
    await app.register((scoped) => addGraphql(scoped, services, access, intake));
    await app.register(async (scoped) => addFileRoutes(scoped, services));
    await app.register(addExplorer);
  }

  await app.listen({ host: config.host, port: config.port }).catch(async (error: NodeJS.ErrnoException) => {
    await app.close();
    throw new UserError(
      'UNAVAILABLE',
      `Cannot listen on ${config.host}:${config.port} (${error.code}). Choose another with --port or --host.`,
    );
  });
  const { address, family, port } = app.server.address() as AddressInfo;
  const host = { '0.0.0.0': '127.0.0.1', '::': '[::1]' }[address] ?? (family === 'IPv6' ? `[${address}]` : address);
  return {
    url: `http://${host}:${port}`,
    localKey: access.localKey,
    async stop(): Promise<void> {
      // A connection that is kept alive after its last answer would otherwise hold the server open.
      const sweeper = setInterval(() => app.server.closeIdleConnections(), 50);
      await app.close().finally(() => clearInterval(sweeper));
    },
  };
}
