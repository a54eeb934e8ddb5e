import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { checkLimit } from '../config.ts';
import { UserError } from '../engine/errors.ts';
import { IMPORT_MODES } from '../ingest/importer.ts';
import { requireScope } from '../resolvers/context.ts';
import { writeBackup } from '../service/archive/backup.ts';
import { check } from '../service/archive/check.ts';
import { restoreBackup } from '../service/archive/restore.ts';
import type { Services } from '../service/services.ts';
import { importFile } from '../service/write/import-files.ts';

const MAX_TRANSFERS = 4;

const option = z.string().min(1).max(200).optional();
const uploadQuery = z.strictObject({
  classifier: z.string(),
  name: z.string().min(1).max(255).default('upload'),
  mode: z.enum(IMPORT_MODES).default('labelled'),
  dryRun: z.stringbool().default(false),
  labelSeparator: option,
  encoding: option,
  sheet: option,
  textColumn: option,
  titleColumn: option,
  labelColumn: option,
  keyColumn: option,
  dateColumn: option,
  urlColumn: option,
});

function readQuery<T>(schema: z.ZodType<T>, { query }: FastifyRequest): T {
  const { data, error } = schema.safeParse(query);
  if (data) return data;
  const [{ path, message }] = (error as z.ZodError).issues;
  throw new UserError('BAD_USER_INPUT', `${path.join('.') || 'The address'}: ${message}.`, path.map(String));
}

/** The routes that carry whole files, or read the whole store: /upload, /backup, /restore and /check. */
export function addFileRoutes(app: FastifyInstance, services: Services): void {
  const { config } = services;
  let transfers = 0;

  // Through a file, so that a slow client never keeps a transaction open.
  async function withSpool<T>(use: (path: string) => Promise<T>): Promise<T> {
    if (transfers >= MAX_TRANSFERS)
      throw new UserError('OVERLOADED', `${MAX_TRANSFERS} files are being handled already. Try again shortly.`);
    transfers++;
    let folder: string | undefined;
    try {
      folder = await mkdtemp(join(tmpdir(), 'fenlei-'));
      return await use(join(folder, 'spool'));
    } finally {
      transfers--;
      if (folder) await rm(folder, { recursive: true, force: true });
    }
  }

  async function receive({ raw, headers }: FastifyRequest, path: string, isLimited: boolean): Promise<void> {
    const checkSize = (bytes: number): void =>
      checkLimit(config, 'maxUploadBytes', isLimited ? bytes : 0, 'Bytes in an upload');
    checkSize(Number(headers['content-length'] ?? 0));
    async function* body(): AsyncGenerator<Buffer> {
      let bytes = 0;
      for await (const chunk of raw.iterator({ destroyOnReturn: false })) {
        bytes += chunk.length;
        checkSize(bytes);
        yield chunk;
      }
    }
    await pipeline(body, createWriteStream(path)).catch((error) => {
      throw raw.errored ? new UserError('BAD_USER_INPUT', 'The upload was cut off. Send it again.') : error;
    });
  }

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  app.post('/upload', { config: { scope: 'write', isStreamed: true } }, (request) => {
    const query = readQuery(uploadQuery, request);
    return withSpool(async (path) => {
      await receive(request, path, true);
      return importFile(services, { ...query, path, beforeAdministering: () => requireScope(request.scope, 'admin') });
    });
  });

  app.get('/backup', { config: { scope: 'admin' }, exposeHeadRoute: false }, (_, reply) =>
    withSpool(async (path) => {
      const { classifiers, documents } = await writeBackup(services, path);
      const file = createReadStream(path);
      const headers = {
        'content-length': (await stat(path)).size,
        'fenlei-classifiers': classifiers,
        'fenlei-documents': documents,
      };
      reply.type('application/gzip').headers(headers).send(file);
      await once(file, 'close');
      return reply;
    }),
  );

  // Whatever could be backed up must be restorable, so no size limit applies.
  app.post('/restore', { config: { scope: 'admin', isStreamed: true } }, (request) =>
    withSpool(async (path) => {
      await receive(request, path, false);
      return restoreBackup(services, path);
    }),
  );

  app.get('/check', { config: { scope: 'admin' } }, (request) =>
    check(services, readQuery(z.strictObject({ classifier: option }), request).classifier),
  );
}
