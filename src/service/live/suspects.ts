import type { Classifier } from '../registry.ts';
import type { Fitting } from '../threads/fitting.ts';

export interface SuspectRanking {
  revision: number;
  /** The suggested category by document id, most suspect first. */
  suggestions: Map<number, number>;
  durationMs: number;
}

// A cross-validation quicker than this is waited for; a slower one is refreshed behind the answer.
const PATIENCE_MS = 1500;

/** The cross-validation behind SUSPECT_LABEL. */
export class SuspectCache {
  current: SuspectRanking | undefined;
  #pending: Promise<SuspectRanking> | undefined;

  async read(classifier: Classifier, fitting: Fitting, onError: (error: unknown) => void): Promise<SuspectRanking> {
    const { current } = this;
    if (current && current.revision >= classifier.trainingRevision) return current;
    const isSlow = current !== undefined && current.durationMs > PATIENCE_MS;
    if (isSlow && current.revision >= classifier.fittedRevision) return current;
    this.#pending ??= this.#rank(classifier, fitting).finally(() => {
      this.#pending = undefined;
    });
    if (!isSlow) return this.#pending;
    this.#pending.catch(onError);
    return current;
  }

  async #rank(start: Classifier, fitting: Fitting): Promise<SuspectRanking> {
    const startedAt = performance.now();
    const { classifier, results } = await fitting.run(start, { suspects: null });
    this.current = {
      revision: classifier.revision,
      suggestions: new Map(results.suspects.map(({ id, suggestion }) => [id, suggestion])),
      durationMs: performance.now() - startedAt,
    };
    return this.current;
  }
}
