import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { checkLimit } from '../config.ts';
import { IMPORT_MODES } from '../ingest/importer.ts';
import { UploadThreads } from '../ingest/upload/upload-threads.ts';
import { requireScope } from '../resolvers/context.ts';
import type { Services } from '../service/services.ts';
import { importHost } from '../service/write/import-files.ts';

import { option, readQuery } from './query-string.ts';
import { receive, type Spool } from './spool.ts';

const uploadQuery = z.strictObject({
  classifier: z.string(),
  name: z.string().min(1).max(255).default('upload'),
  mode: z.enum(IMPORT_MODES).default('labelled'),
  dryRun: z.stringbool().default(false),
  labelSeparator: option,
  listSeparator: option,
  manyCategories: z.stringbool().default(false),
  encoding: option,
  sheet: option,
  textColumn: option,
  titleColumn: option,
  labelColumn: z.string().min(1).optional(),
  keyColumn: option,
  dateColumn: option,
  urlColumn: option,
  metadataColumn: z.preprocess(
    (given) => (typeof given === 'string' ? [given] : given),
    z.array(z.string().min(1)).optional(),
  ),
});

export function addUploadRoute(app: FastifyInstance, services: Services, spool: Spool): void {
  const threads = new UploadThreads();
  app.addHook('onClose', () => threads.close());
  app.post('/upload', { config: { scope: 'write', isStreamed: true } }, (request) => {
    const { classifier, ...query } = readQuery(uploadQuery, request);
    return spool.lend(async (path) => {
      await receive(request, path, (bytes) =>
        checkLimit(services.config, 'maxUploadBytes', bytes, 'Bytes in an upload'),
      );
      const host = importHost(services, classifier, () => requireScope(request.scope, 'admin'));
      return threads.run({ ...query, path }, services.config, host);
    });
  });
}
