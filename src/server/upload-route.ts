import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { checkLimit } from '../config.ts';
import type { ErrorCode } from '../engine/errors.ts';
import type { ImportReport } from '../ingest/import-report.ts';
import { IMPORT_MODES } from '../ingest/importer.ts';
import type { ImportHost } from '../ingest/upload/import-path.ts';
import { RecentUploads } from '../ingest/upload/recent-uploads.ts';
import { UploadThreads } from '../ingest/upload/upload-threads.ts';
import { requireScope } from '../resolvers/context.ts';
import type { Services } from '../service/services.ts';
import { importHost } from '../service/write/import-files.ts';
import { HTTP_STATUS, present } from './errors.ts';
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
  const recent = new RecentUploads();
  app.addHook('onClose', () => threads.close());
  app.get('/upload', { config: { scope: 'read' } }, (request) => ({
    imports: recent.of(readQuery(uploadQuery.pick({ classifier: true }), request).classifier),
  }));
  app.post('/upload', { config: { scope: 'write', isStreamed: true } }, (request, reply) => {
    const { classifier, ...query } = readQuery(uploadQuery, request);
    return spool.lend(async (path) => {
      await receive(request, path, (bytes) =>
        checkLimit(services.config, 'maxUploadBytes', bytes, 'Bytes in an upload'),
      );
      const host = importHost(services, classifier, () => requireScope(request.scope, 'admin'));
      const run = (target: ImportHost): Promise<ImportReport> =>
        threads.run({ ...query, path }, services.config, target);
      if (query.dryRun) return run(host);

      const upload = recent.add(classifier, query.name);
      return upload.follow(host, run).catch((error) => {
        if (upload.report.change === null) throw error;
        const { message, extensions } = present(services.telemetry, error);
        reply.code(HTTP_STATUS[extensions?.code as ErrorCode] ?? 500);
        return { errors: [{ message, extensions: { ...extensions, report: upload.report } }] };
      });
    });
  });
}
