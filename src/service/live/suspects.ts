import { METHODS } from '../../engine/methods/index.ts';
import type { Suspect } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import { usableModel } from '../../store/models.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import type { Fitting } from '../threads/fitting.ts';

export interface SuspectRanking {
  revision: number;
  /** The suggested category by document id, most suspect first. */
  suggestions: Map<number, number | null>;
  durationMs: number;
}

// A cross-validation quicker than this is waited for; a slower one is refreshed behind the answer.
const PATIENCE_MS = 1500;

const methodFor = ({ settings: { method } }: Classifier): MethodName =>
  METHODS[method].rankSuspects ? method : DEFAULT_SETTINGS.method;

const byId = (suspects: readonly Suspect[]): SuspectRanking['suggestions'] =>
  new Map(suspects.map(({ id, suggestion }) => [id, suggestion]));

const settledRankings = new WeakMap<readonly Suspect[], SuspectRanking>();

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
    const method = methodFor(start);
    const { classifier, result } = await fitting.analyse(
      { classifier: start },
      { name: 'suspects', input: method, parts: [method] },
    );
    this.#current = {
      revision: classifier.revision,
      suggestions: byId(result),
      durationMs: performance.now() - startedAt,
    };
    return this.#current;
  }
}

type SuspectServices = Pick<Services, 'live' | 'fitting' | 'telemetry'>;

/** Those that the last settle found, which it does in a large corpus. Otherwise a cross-validation's. */
export async function readSuspects(
  { live, fitting, telemetry }: SuspectServices,
  classifier: Classifier,
  atLeast = 0,
): Promise<SuspectRanking> {
  const method = methodFor(classifier);
  const revision = usableModel(classifier.models, method)?.revision;
  if (revision !== undefined && classifier.categories.isTrained) {
    const { suspects } = (await live.open(classifier, method, { atLeast: classifier.revision })).model;
    if (suspects) {
      const ranking = settledRankings.get(suspects) ?? { revision, suggestions: byId(suspects), durationMs: 0 };
      settledRankings.set(suspects, ranking);
      return ranking;
    }
  }
  return live.of(classifier).suspects.read(classifier, fitting, telemetry.error, atLeast);
}

/** The other category that a model which had not learned this document gives it. Only suspects have one. */
export async function suggestionFor(
  services: SuspectServices,
  classifier: Classifier,
  { id, role, revision }: { id: number; role: string; revision: number },
): Promise<number | undefined> {
  if (role !== 'TRAINING') return undefined;
  const ranking = await readSuspects(services, classifier, revision);
  return (revision <= ranking.revision ? ranking.suggestions.get(id) : undefined) ?? undefined;
}
