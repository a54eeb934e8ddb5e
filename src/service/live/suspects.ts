import { METHODS } from '../../engine/methods/index.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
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
  #current: SuspectRanking | undefined;
  #pending: Promise<SuspectRanking> | undefined;

  /** A ranking that covers the documents up to revision `atLeast`, and all of them unless that would be slow. */
  async read(
    classifier: Classifier,
    fitting: Fitting,
    onError: (error: unknown) => void,
    atLeast = 0,
  ): Promise<SuspectRanking> {
    const current = this.#current;
    if (current && current.revision >= classifier.trainingRevision) return current;
    const willDo = current !== undefined && current.durationMs > PATIENCE_MS && current.revision >= atLeast;
    if (willDo && current.revision >= classifier.fittedRevision) return current;
    this.#pending ??= this.#rank(classifier, fitting).finally(() => {
      this.#pending = undefined;
    });
    if (willDo) {
      this.#pending.catch(onError);
      return current;
    }
    // It may have been started for an earlier revision.
    const ranking = await this.#pending;
    const isEnough = ranking.revision >= classifier.trainingRevision;
    return isEnough ? ranking : this.read(classifier, fitting, onError, atLeast);
  }

  async #rank(start: Classifier, fitting: Fitting): Promise<SuspectRanking> {
    const startedAt = performance.now();
    const { method: own } = start.settings;
    const method = METHODS[own].rankSuspects ? own : DEFAULT_SETTINGS.method;
    const { classifier, result } = await fitting.analyse(
      { classifier: start },
      { name: 'suspects', input: method, parts: [method] },
    );
    this.#current = {
      revision: classifier.revision,
      suggestions: new Map(result.map(({ id, suggestion }) => [id, suggestion])),
      durationMs: performance.now() - startedAt,
    };
    return this.#current;
  }
}

/** The category that a model fitted without this document gives it. Only training documents have one. */
export async function suggestionFor(
  { live, fitting, telemetry }: Pick<Services, 'live' | 'fitting' | 'telemetry'>,
  classifier: Classifier,
  { id, role, revision }: { id: number; role: string; revision: number },
): Promise<number | undefined> {
  if (role !== 'TRAINING') return undefined;
  return (await live.of(classifier).suspects.read(classifier, fitting, telemetry.error, revision)).suggestions.get(id);
}
