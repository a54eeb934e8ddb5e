import type { Hierarchy } from '../../engine/hierarchy.ts';
import { METHODS, PARTS, type Part, readsUnlabelled } from '../../engine/methods/index.ts';
import { forExport } from '../../engine/methods/linear/for-export.ts';
import { encodeSnapshot, SNAPSHOT_FORMAT } from '../../engine/methods/linear/snapshot.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { TEXT_ANALYSIS } from '../../engine/text/analysis.ts';
import type { ModelInfo } from '../../model/api.d.ts';
import { encodeModelFile, type ModelFile } from '../../model/file.ts';
import { findModels, readFitted, usableModel } from '../../store/models.ts';
import { hasLostUnlabelled } from '../../store/vectors.ts';
import { requireTrained } from '../classify/classify.ts';
import { type FitServices, ownerOf } from '../live/fit-missing.ts';
import { notTrained, requireMethod } from '../live/open-model.ts';
import type { CorpusSource } from '../threads/fitting.ts';
import { chooseVersion } from './choose.ts';
import { readVersion } from './held-out.ts';

export interface ExportRequest {
  classifier: string;
  version?: string;
  method?: MethodName;
}

/** Settled parts, and the state that they were fitted to. */
interface Settled extends CorpusSource {
  categories: Hierarchy;
  fitted: unknown[];
}

/** The stored parts, or undefined if one is missing or out of date. */
async function readStored(
  { database }: FitServices,
  source: CorpusSource,
  parts: Part[],
): Promise<Settled | undefined> {
  const { classifier, version } = source;
  const isBehind = version ? version.erasedRevision !== null : classifier.trainingRevision > classifier.settledRevision;
  if (isBehind) return undefined;
  if (!version && parts.some(readsUnlabelled) && (await hasLostUnlabelled(database.session, classifier.id)))
    return undefined;
  const models = version ? await findModels(database.session, ownerOf(source)) : classifier.models;
  const fitted: unknown[] = [];
  for (const part of parts) {
    const stored = usableModel(models, part);
    fitted.push(stored && (await readFitted(database.session, stored)));
  }
  return fitted.includes(undefined) ? undefined : { ...source, categories: (version ?? classifier).categories, fitted };
}

/** Gives what a settle would store. */
async function fitAnew(
  { fitting }: FitServices,
  source: CorpusSource,
  parts: Part[],
  signal: AbortSignal,
): Promise<Settled> {
  const { classifier, sizes, result } = await fitting.fit(source, parts, { signal });
  const fitted = parts.map((part) => {
    const bytes = result.find((encoded) => encoded.part === part)?.bytes;
    return bytes ? PARTS[part].decode(bytes.buffer) : null;
  });
  return { ...source, classifier, categories: sizes.categories, fitted };
}

async function encodeParts(
  { registry }: FitServices,
  name: MethodName,
  { classifier, version, fitted: [fitted, statistics] }: Settled,
): Promise<Pick<ModelFile, 'agreement' | 'dictionary' | 'model' | 'modelFormat' | 'statistics' | 'statisticsFormat'>> {
  const method = METHODS[name];
  if (method.portable) {
    const { snapshot, agreement = null } = method.portable(fitted);
    return { agreement, dictionary: null, modelFormat: SNAPSHOT_FORMAT, model: encodeSnapshot(forExport(snapshot)) };
  }
  const { words, stopWords } = version?.dictionary ?? (await registry.dictionary(classifier));
  return {
    ...{ agreement: null, dictionary: { words, stopWords }, modelFormat: method.format, model: method.encode(fitted) },
    ...(statistics
      ? { statisticsFormat: PARTS.STATISTICS.format, statistics: PARTS.STATISTICS.encode(statistics) }
      : {}),
  };
}

/** The model file of a version or of the present, as it answers once settled. No name means the promoted version. */
export async function exportModel(
  services: FitServices,
  request: ExportRequest,
  signal: AbortSignal,
): Promise<{ info: ModelInfo; bytes: Uint8Array }> {
  const { registry, database } = services;
  const stored = await registry.get(request.classifier, 'stored');
  const { classifier, version: summary } = await chooseVersion(registry, stored, request.version, ['version']);
  const version = await readVersion(database.session, classifier, summary?.id);
  const method = request.method ?? (version ?? classifier).settings.method;
  requireMethod(version ?? requireTrained(classifier), method);

  const source = { classifier, version };
  const parts: Part[] = METHODS[method].readsStatistics ? [method, 'STATISTICS'] : [method];
  const settled = (await readStored(services, source, parts)) ?? (await fitAnew(services, source, parts, signal));
  const { categories, fitted } = settled;
  if (!categories.isTrained || fitted.includes(null)) throw notTrained(version?.name ?? classifier.name);

  const { settings, revision } = version ?? settled.classifier;
  const { agreement, ...encoded } = await encodeParts(services, method, settled);
  const info = { classifier: classifier.name, version: version?.name ?? null, revision, method, agreement };
  const bytes = encodeModelFile({
    ...{ ...info, ...encoded, settings, analysis: TEXT_ANALYSIS },
    names: categories.all.map(({ id, name }) => [id, name]),
    answerIds: categories.answerIds,
    links: categories.links,
  });
  return { info, bytes };
}
