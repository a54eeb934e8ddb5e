import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Config } from '../../config.ts';
import { UserError } from '../../engine/errors.ts';
import { packagePath } from '../../package-root.ts';
import type { ImportReport } from '../import-report.ts';
import type { ImportHost, PathImport } from './import-path.ts';
import { fromOutcome, type HostCall, type Outcome, toOutcome, type UploadTask } from './messages.ts';

const MAX_THREADS = 4;
const MAX_HEAP_MB = 1024;
// Long enough for an import to find the thread that made its preview.
const IDLE_MS = 60_000;

/** Reads and checks uploads in worker threads, which ask the main thread only to store their batches. */
export class UploadThreads {
  readonly #pool = new Piscina<UploadTask, Outcome<ImportReport>>({
    filename: packagePath('dist/ingest/upload/worker.js'),
    minThreads: 0,
    maxThreads: MAX_THREADS,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    execArgv: [],
  });

  async run(request: PathImport, config: Config, host: ImportHost): Promise<ImportReport> {
    const { port1, port2: calls } = new MessageChannel();
    let fault: unknown;
    port1.on('message', async ({ method, argument, reply }: HostCall) => {
      const outcome = await toOutcome<unknown>(() => host[method](argument as never));
      // The error is kept here and thrown later, since one that crosses threads loses its class and code.
      if ('fault' in outcome) fault ??= outcome.fault;
      reply.postMessage('fault' in outcome ? { fault: new Error(`The server failed to ${method}.`) } : outcome);
    });
    try {
      const outcome = await this.#pool.run({ request, config, calls }, { transferList: [calls] });
      return fromOutcome('fault' in outcome ? { fault: fault ?? outcome.fault } : outcome);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      throw new UserError(
        'LIMIT_EXCEEDED',
        'Reading the file takes too much memory. Split it, or save it as CSV.',
        undefined,
        { reason: 'FILE_TAKES_TOO_MUCH_MEMORY' },
      );
    } finally {
      port1.close();
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
