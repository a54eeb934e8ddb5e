import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { UserError } from '../engine/errors.ts';
import { writeBackup } from '../service/archive/backup.ts';
import { check } from '../service/archive/check.ts';
import { restoreBackup } from '../service/archive/restore.ts';
import type { Services } from '../service/services.ts';
import { option, readQuery } from './query-string.ts';
import { receive, type Spool } from './spool.ts';
import { whenClosed } from './when-closed.ts';

// A client that stops reading would otherwise keep its copy of the store, and its turn, for good.
const STALLED_MS = 60_000;

/** The routes that read or fill a whole store: /backup, /restore and /check. */
export function addArchiveRoutes(app: FastifyInstance, services: Services, spool: Spool): void {
  app.get('/backup', { config: { scope: 'admin' }, exposeHeadRoute: false }, async (_, reply) => {
    const closed = whenClosed(reply);
    await spool.lend(async (path) => {
      const counts = await writeBackup(services.database, path, closed).catch((error) => {
        throw closed.aborted ? new UserError('BAD_USER_INPUT', 'The backup was interrupted.') : error;
      });
      const headers = {
        'content-length': (await stat(path)).size,
        'fenlei-classifiers': counts.classifiers,
        'fenlei-documents': counts.documents,
      };
      const file = createReadStream(path);
      reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
      reply.type('application/gzip').headers(headers).send(file);
      if (!closed.aborted) await once(closed, 'abort');
      file.destroy();
    });
    // Not returned from the callback above: awaiting a reply never ends once its connection has broken, and the file would stay.
    return reply;
  });

  // Whatever could be backed up must be restorable, so no size limit applies.
  app.post('/restore', { config: { scope: 'admin', isStreamed: true } }, (request) => {
    const options = readQuery(z.strictObject({ only: option, as: option }), request);
    return spool.lend(async (path) => {
      await receive(request, path);
      return restoreBackup(services, path, options);
    });
  });

  app.get('/check', { config: { scope: 'admin' } }, (request) =>
    check(services, readQuery(z.strictObject({ classifier: option }), request).classifier),
  );
}
