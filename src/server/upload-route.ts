import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { checkLimit } from '../config.ts';
import { IMPORT_MODES } from '../ingest/importer.ts';
import { requireScope } from '../resolvers/context.ts';
import type { Services } from '../service/services.ts';
import { importFile } from '../service/write/import-files.ts';

import { option, readQuery } from './query-string.ts';
import { receive, type Spool } from './spool.ts';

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

export function addUploadRoute(app: FastifyInstance, services: Services, spool: Spool): void {
  app.post('/upload', { config: { scope: 'write', isStreamed: true } }, (request) => {
    const query = readQuery(uploadQuery, request);
    return spool.lend(async (path) => {
      await receive(request, path, (bytes) =>
        checkLimit(services.config, 'maxUploadBytes', bytes, 'Bytes in an upload'),
      );
      return importFile(services, { ...query, path, beforeAdministering: () => requireScope(request.scope, 'admin') });
    });
  });
}
