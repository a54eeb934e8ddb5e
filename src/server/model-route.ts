import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import { z } from 'zod';
import { UserError } from '../engine/errors.ts';
import { METHOD_NAMES } from '../engine/methods/names.ts';
import type { Services } from '../service/services.ts';
import { exportModel } from '../service/versions/export-model.ts';
import { option, readQuery } from './query-string.ts';
import { whenClosed } from './when-closed.ts';

const QUERY = z.strictObject({ classifier: option.unwrap(), version: option, method: z.enum(METHOD_NAMES).optional() });

/** /model gives a model file. It may have to fit one, and so needs the scope that `train` does. */
export function addModelRoute(app: FastifyInstance, services: Services): void {
  const inTurn = pLimit(1);
  app.get('/model', { config: { scope: 'write' }, exposeHeadRoute: false }, async (request, reply) => {
    const wanted = readQuery(QUERY, request);
    const closed = whenClosed(reply);
    const { info, bytes } = await inTurn(() => exportModel(services, wanted, closed)).catch((error) => {
      throw closed.aborted ? new UserError('BAD_USER_INPUT', 'The export was interrupted.') : error;
    });
    return reply
      .type('application/octet-stream')
      .header('fenlei-model', encodeURIComponent(JSON.stringify(info)))
      .send(bytes);
  });
}
