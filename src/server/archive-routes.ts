import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { writeBackup } from '../service/archive/backup.ts';
import { check } from '../service/archive/check.ts';
import { restoreBackup } from '../service/archive/restore.ts';
import type { Services } from '../service/services.ts';

import { option, readQuery } from './query-string.ts';
import { receive, type Spool } from './spool.ts';

/** The routes that read or fill a whole store: /backup, /restore and /check. */
export function addArchiveRoutes(app: FastifyInstance, services: Services, spool: Spool): void {
  app.get('/backup', { config: { scope: 'admin' }, exposeHeadRoute: false }, (_, reply) =>
    spool.lend(async (path) => {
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
    spool.lend(async (path) => {
      await receive(request, path);
      return restoreBackup(services, path);
    }),
  );

  app.get('/check', { config: { scope: 'admin' } }, (request) =>
    check(services, readQuery(z.strictObject({ classifier: option }), request).classifier),
  );
}
