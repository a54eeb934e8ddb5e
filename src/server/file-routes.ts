import type { FastifyInstance } from 'fastify';
import type { Services } from '../service/services.ts';
import { addArchiveRoutes } from './archive-routes.ts';
import { addModelRoute } from './model-route.ts';
import { Spool } from './spool.ts';
import { addUploadRoute } from './upload-route.ts';

/** The routes that carry whole files, whose bodies are left unread whatever their type. */
export function addFileRoutes(app: FastifyInstance, services: Services): void {
  const spool = new Spool();
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  addUploadRoute(app, services, spool);
  addArchiveRoutes(app, services, spool);
  addModelRoute(app, services);
}
