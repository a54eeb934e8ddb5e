import { createHash } from 'node:crypto';
import type { Evaluation, MethodScore } from '../../engine/evaluation/evaluate.ts';
import { TUNABLES, type Tunable, type TuneTask, type Tuning, tunedMethod } from '../../engine/evaluation/tune.ts';
import { methodsOf } from '../../engine/methods/index.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { refuse } from '../../ingest/document-rules.ts';
import type { Version } from '../../store/versions.ts';
import { requireTrained } from '../classify/classify.ts';
import { requireMethod } from '../live/open-model.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { chooseVersion } from '../versions/choose.ts';
import { readFairTest, readVersion, takeTest } from '../versions/held-out.ts';
import { configureClassifier, mergeSettings } from '../write/classifiers.ts';
import type { JobHandler, JobRun } from './job-runner.ts';
import { enqueue, type Job } from './jobs.ts';

export interface EvaluateRequest {
  methods?: readonly MethodName[] | null;
  folds?: number | null;
  version?: string | null;
}

interface EvaluateInput {
  methods: MethodName[];
  folds: number | null;
  versionId?: number;
}

export interface StoredEvaluation extends Evaluation {
  revision: number;
  version: string | null;
}

export interface TuneRequest {
  setting: Tunable;
  values?: readonly number[] | null;
  recall?: number | null;
  apply: boolean;
}

type TuneInput = Omit<TuneTask, 'categories'> & { apply: boolean };

export interface StoredTuning extends Tuning {
  revision: number;
  /** `tuningBasis` at that revision. */
  basis: string;
}

const MAX_FOLDS = 20;
const MAX_VALUES = 50;

export async function startEvaluation(services: Services, name: string, request: EvaluateRequest): Promise<Job> {
  const { registry, database } = services;
  const { methods, folds } = request;
  if (methods?.length === 0) refuse('Name at least one method, or leave methods out for all.', ['methods']);
  if (typeof folds === 'number' && (folds < 2 || folds > MAX_FOLDS))
    refuse(`folds must be from 2 to ${MAX_FOLDS}.`, ['folds'], { reason: 'FOLDS_RANGE', min: 2, max: MAX_FOLDS });
  const chosen = await chooseVersion(registry, await registry.get(name, 'stored'), request.version, ['version']);
  const { classifier } = chosen;
  const version = await readVersion(database.session, classifier, chosen.version?.id);
  const evaluated = version ?? requireTrained(classifier);
  for (const method of methods ?? []) requireMethod(evaluated, method);
  const input: EvaluateInput = {
    methods: [...new Set(methods ?? [evaluated.settings.method, ...methodsOf(evaluated.settings)])],
    folds: folds ?? null,
    versionId: version?.id,
  };
  return enqueue(services, classifier, 'EVALUATE', input);
}

/** Undefined if there is no held-out document that the version has not learned. */
async function evaluateVersion(
  services: Services,
  classifier: Classifier,
  version: Version,
  { input: { methods }, signal, report }: JobRun<EvaluateInput>,
): Promise<Evaluation | undefined> {
  const test = await readFairTest(services.database.session, classifier, [version.revision], signal);
  if (test.documents.length === 0) return undefined;
  const scores: MethodScore[] = [];
  for (const [at, method] of methods.entries()) {
    const options = { signal, report: (share: number) => report((at + share) / methods.length) };
    scores.push({ method, ...(await takeTest(services, test, version, method, options)).scores() });
  }
  return { folds: null, documentCount: test.documents.length, reprintCount: test.reprintCount, methods: scores };
}

export const runEvaluation: JobHandler<EvaluateInput> = async (services, run): Promise<StoredEvaluation> => {
  const { registry, database, fitting } = services;
  const { methods, folds, versionId } = run.input;
  const start = await registry.get(run.job.classifierId, 'stored');
  const version = await readVersion(database.session, start, versionId);
  const input = { methods, folds, categories: (version ?? requireTrained(start)).categories.all };
  const task = { name: 'evaluate', input, parts: methods } as const;
  if (!version) {
    const { classifier, result } = await fitting.analyse({ classifier: start, withHeldOut: true }, task, run);
    return { revision: classifier.revision, version: null, ...result };
  }
  const onHeldOut = folds === null ? await evaluateVersion(services, start, version, run) : undefined;
  const evaluation = onHeldOut ?? (await fitting.analyse({ classifier: start, version }, task, run)).result;
  return { revision: version.revision, version: version.name, ...evaluation };
};

export async function startTuning(services: Services, name: string, request: TuneRequest): Promise<Job> {
  const { setting, values, recall, apply } = request;
  const classifier = requireTrained(await services.registry.get(name, 'stored'));
  const tried = values ?? TUNABLES[setting].values;
  if (tried.length === 0 || tried.length > MAX_VALUES)
    refuse(`Give from 1 to ${MAX_VALUES} values, or leave them out.`, ['values']);
  for (const [at, value] of tried.entries())
    mergeSettings(classifier.settings, { [TUNABLES[setting].name]: value }, ['values', at]);
  if (typeof recall === 'number' && setting !== 'MIN_RELEVANCE')
    refuse('Only MIN_RELEVANCE is tuned for a recall.', ['recall']);
  if (typeof recall === 'number' && (recall < 0 || recall > 1))
    refuse('recall must be from 0 to 1.', ['recall'], { reason: 'RECALL_RANGE' });
  const input: TuneInput = { setting, values: [...new Set(tried)].sort((left, right) => left - right), recall, apply };
  return enqueue(services, classifier, 'TUNE', input);
}

/** A digest of what a setting's curve depends on: the other settings, and the number and size of each category's documents. */
export function tuningBasis({ settings, categories, documentCount, termCount }: Classifier, setting: Tunable): string {
  const sizes = categories.all.map((own) => [own.id, own.parentId, own.documentCount, own.characters, own.tokens]);
  const others = Object.entries({ ...settings, [TUNABLES[setting].name]: null, historyDays: null }).sort();
  return createHash('sha256')
    .update(JSON.stringify([others, sizes, documentCount, termCount]))
    .digest('base64');
}

export const runTuning: JobHandler<TuneInput> = async (services, run): Promise<StoredTuning> => {
  const start = requireTrained(await services.registry.get(run.job.classifierId, 'stored'));
  const { setting, apply } = run.input;
  const input = { ...run.input, categories: start.categories.all };
  const task = { name: 'tune', input, parts: [tunedMethod(setting, start.settings)] } as const;
  const { classifier, result } = await services.fitting.analyse({ classifier: start }, task, run);
  if (apply) await configureClassifier(services, classifier, { [TUNABLES[setting].name]: result.best }, run.confirm);
  return { ...result, revision: classifier.revision, basis: tuningBasis(classifier, setting) };
};
