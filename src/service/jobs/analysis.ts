import { METHODS, type Method } from '../../engine/decision.ts';
import { TUNABLES, type Tunable } from '../../engine/evaluation/tune.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { requireTrained } from '../classify/classify.ts';
import type { Services } from '../services.ts';
import { configureClassifier, mergeSettings } from '../write/classifiers.ts';
import type { JobHandler } from './job-runner.ts';
import { enqueue, type Job } from './jobs.ts';

interface EvaluateInput {
  methods: Method[];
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
  methods?: readonly Method[] | null,
  folds?: number | null,
): Promise<Job> {
  if (methods?.length === 0) refuse('Name at least one method, or leave methods out for all.', ['methods']);
  if (typeof folds === 'number' && (folds < 2 || folds > MAX_FOLDS))
    refuse(`folds must be from 2 to ${MAX_FOLDS}.`, ['folds']);
  const input: EvaluateInput = { methods: [...new Set(methods ?? METHODS)], folds: folds ?? null };
  return enqueue(services, requireTrained(await services.registry.get(name, 'stored')), 'EVALUATE', input);
}

export const runEvaluation: JobHandler<EvaluateInput> = async ({ registry, fitting }, run) => {
  const start = requireTrained(await registry.get(run.job.classifierId, 'stored'));
  const { classifier, results } = await fitting.run(start, { evaluate: run.input }, run);
  return { revision: classifier.revision, ...results.evaluate };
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
  const { classifier, results } = await services.fitting.run(start, { tune: run.input }, run);
  if (run.input.apply) {
    await run.confirm(services.database.session);
    await configureClassifier(services, classifier, { [TUNABLES[run.input.setting].name]: results.tune.best });
  }
  return results.tune;
};
