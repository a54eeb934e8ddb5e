import { TUNABLES, type Tunable } from '../../engine/evaluation/tune.ts';
import { methodsOf } from '../../engine/methods/index.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { requireTrained } from '../classify/classify.ts';
import { requireMethod } from '../live/open-model.ts';
import type { Services } from '../services.ts';
import { configureClassifier, mergeSettings } from '../write/classifiers.ts';
import type { JobHandler } from './job-runner.ts';
import { enqueue, type Job } from './jobs.ts';

interface EvaluateInput {
  methods: MethodName[];
  folds: number | null;
}

interface TuneInput {
  setting: Tunable;
  values: number[];
  apply: boolean;
}

const MAX_FOLDS = 20;
const MAX_VALUES = 50;

export async function startEvaluation(
  services: Services,
  name: string,
  methods?: readonly MethodName[] | null,
  folds?: number | null,
): Promise<Job> {
  if (methods?.length === 0) refuse('Name at least one method, or leave methods out for all.', ['methods']);
  if (typeof folds === 'number' && (folds < 2 || folds > MAX_FOLDS))
    refuse(`folds must be from 2 to ${MAX_FOLDS}.`, ['folds']);
  const classifier = requireTrained(await services.registry.get(name, 'stored'));
  const { settings } = classifier;
  for (const method of methods ?? []) requireMethod(classifier, method);
  const input: EvaluateInput = {
    methods: [...new Set(methods ?? [settings.method, ...methodsOf(settings)])],
    folds: folds ?? null,
  };
  return enqueue(services, classifier, 'EVALUATE', input);
}

export const runEvaluation: JobHandler<EvaluateInput> = async ({ registry, fitting }, run) => {
  const start = requireTrained(await registry.get(run.job.classifierId, 'stored'));
  const { input } = run;
  const source = { classifier: start, withHeldOut: true };
  const { classifier, result } = await fitting.analyse(source, { name: 'evaluate', input, parts: input.methods }, run);
  return { revision: classifier.revision, ...result };
};

export async function startTuning(
  services: Services,
  name: string,
  setting: Tunable,
  values: readonly number[] | null | undefined,
  apply: boolean,
): Promise<Job> {
  const classifier = requireTrained(await services.registry.get(name, 'stored'));
  const tried = values ?? TUNABLES[setting].values;
  if (tried.length === 0 || tried.length > MAX_VALUES)
    refuse(`Give from 1 to ${MAX_VALUES} values, or leave them out.`, ['values']);
  for (const [at, value] of tried.entries())
    mergeSettings(classifier.settings, { [TUNABLES[setting].name]: value }, ['values', at]);
  const input: TuneInput = { setting, values: [...new Set(tried)].sort((left, right) => left - right), apply };
  return enqueue(services, classifier, 'TUNE', input);
}

export const runTuning: JobHandler<TuneInput> = async (services, run) => {
  const start = requireTrained(await services.registry.get(run.job.classifierId, 'stored'));
  const parts = [TUNABLES[run.input.setting].method];
  const { classifier, result } = await services.fitting.analyse(
    { classifier: start },
    { name: 'tune', input: run.input, parts },
    run,
  );
  const best = { [TUNABLES[run.input.setting].name]: result.best };
  if (run.input.apply) await configureClassifier(services, classifier, best, run.confirm);
  return result;
};
