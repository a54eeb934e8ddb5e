import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { UserError } from '../../engine/errors.ts';
import type { ImportReport, Tally } from '../import-report.ts';
import type { ImportHost } from './import-path.ts';

const MOST_KEPT = 100;
const KEPT_MS = 10 * 60_000;

type Counts = Pick<ImportReport, 'change' | 'added' | 'updated' | 'unchanged'> &
  Partial<Pick<ImportReport, 'documents' | 'problemCount'>>;

/** How far an upload has come. It quotes nothing from the file, so `forget` has nothing to erase in it. */
class Upload {
  readonly id = randomUUID();
  readonly classifier: string;
  readonly name: string;
  readonly startedAt = new Date();
  readonly report: Counts = { change: null, added: 0, updated: 0, unchanged: 0 };
  state: 'RUNNING' | 'SUCCEEDED' | 'FAILED' = 'RUNNING';
  error: { message: string; extensions: { code: string; reason?: string } } | undefined;
  readonly #onEnd: () => void;

  constructor(classifier: string, name: string, onEnd: () => void) {
    this.classifier = classifier;
    this.name = name;
    this.#onEnd = onEnd;
  }

  /** Runs the import, counting its batches as they are stored, so that the counts outlast a failure. */
  async follow(host: ImportHost, run: (host: ImportHost) => Promise<ImportReport>): Promise<ImportReport> {
    try {
      const report = await run({
        ...host,
        learn: async (batch) => this.#count(await host.learn(batch)),
        store: async (batch) => this.#count(await host.store(batch)),
      });
      Object.assign(this.report, { documents: report.documents, problemCount: report.problemCount });
      this.state = 'SUCCEEDED';
      return report;
    } catch (error) {
      const known = error instanceof UserError ? error : undefined;
      const extensions = { code: known?.code ?? 'INTERNAL_SERVER_ERROR', reason: known?.why?.reason };
      this.error = { message: 'The import stopped before the end of the file.', extensions };
      this.state = 'FAILED';
      throw error;
    } finally {
      this.#onEnd();
    }
  }

  #count(tally: Tally): Tally {
    this.report.change = tally.id ?? this.report.change;
    for (const count of ['added', 'updated', 'unchanged'] as const) this.report[count] += tally[count];
    return tally;
  }
}

/** This process's uploads, while they run and for a short time after, for a page that was reloaded meanwhile. */
export class RecentUploads {
  readonly #uploads = new LRUCache<string, Upload>({ max: MOST_KEPT, ttlAutopurge: true, ttl: KEPT_MS });

  add(classifier: string, name: string): Upload {
    const upload: Upload = new Upload(classifier, name, () => this.#uploads.set(upload.id, upload));
    this.#uploads.set(upload.id, upload, { ttl: 0 });
    return upload;
  }

  /** Latest first. */
  of(classifier: string): Upload[] {
    const own = [...this.#uploads.values()].filter((upload) => upload.classifier === classifier);
    return own.sort((left, right) => right.startedAt.getTime() - left.startedAt.getTime());
  }
}
