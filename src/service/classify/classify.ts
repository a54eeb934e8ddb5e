import type { MethodName } from '../../engine/methods/names.ts';
import { doubtOf } from '../../engine/review/doubt.ts';
import { hasContent, refuse } from '../../ingest/document-rules.ts';
import type { Session } from '../../store/database.ts';
import type { FullDocument } from '../../store/document-rows.ts';
import type { VersionRef } from '../../store/documents.ts';
import { savePredictions } from '../../store/predictions.ts';
import { mapInSlices } from '../../time-slices.ts';
import { type ModelFreshness, notTrained, versionOf } from '../live/open-model.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { chooseVersion, PRESENT } from '../versions/choose.ts';
import { alertWatches } from '../watches/match.ts';
import { type DocumentInput, readTexts, type TextInput, toIncoming } from '../write/incoming.ts';
import { storeDocuments } from '../write/stage.ts';
import { Classification } from './classification.ts';
import { defaultMethod, type JudgeServices, judge } from './judge.ts';
import type { VectorOptions } from './read-vectors.ts';

export interface AnswerOptions extends VectorOptions {
  method?: MethodName | null;
  minConfidence?: number | null;
  minRelevance?: number | null;
}

export interface ClassifyOptions extends AnswerOptions {
  store?: boolean;
  version?: string | null;
  minRevision?: number | null;
}

export function requireTrained(classifier: Classifier): Classifier {
  if (classifier.categories.isTrained) return classifier;
  throw notTrained(classifier.name);
}

/** What answers those who name no version: the promoted one, or else the present. */
export function forCallers({ versions }: Classifier, present: ModelFreshness = 'loaded'): ModelFreshness {
  const version = versions.find(({ promoted }) => promoted);
  return version ? { version } : present;
}

export async function classifyTexts(
  services: JudgeServices,
  classifier: Classifier,
  contents: readonly TextInput[],
  { method, minConfidence, minRelevance, ...vectorOptions }: AnswerOptions = {},
  freshness: ModelFreshness = forCallers(classifier),
): Promise<Classification[]> {
  const judgement = await judge(
    services,
    classifier,
    method ?? defaultMethod(classifier, freshness),
    freshness,
    contents,
    vectorOptions,
  );
  const { settings } = judgement.classifier;
  const thresholds = {
    minConfidence: minConfidence ?? settings.minConfidence,
    minRelevance: minRelevance ?? settings.minRelevance,
  };
  return mapInSlices(contents, (content, index) => new Classification(judgement, index, content, thresholds));
}

export async function classify(
  services: Services,
  name: string,
  inputs: readonly DocumentInput[],
  options: ClassifyOptions,
): Promise<Classification[]> {
  const { minConfidence, minRelevance, store, minRevision } = options;
  for (const [argument, value] of Object.entries({ minConfidence, minRelevance }))
    if (typeof value === 'number' && (value < 0 || value > 1)) refuse(`${argument} must be from 0 to 1.`, [argument]);
  const present = typeof minRevision === 'number' ? { atLeast: minRevision } : 'loaded';
  const known = await services.registry.get(name, present);
  if (known.revision < (minRevision ?? 0))
    refuse(`The classifier is at revision ${known.revision}. Pass a revision that a write has returned.`, [
      'minRevision',
    ]);

  const wanted = options.version ?? (present === 'loaded' ? null : PRESENT);
  const { classifier, version } = await chooseVersion(services.registry, known, wanted, ['version']);
  const freshness = version ? { version } : present;
  const texts = await readTexts(services, inputs);
  const results = await classifyTexts(services, classifier, texts, options, freshness);
  const method = options.method ?? defaultMethod(classifier, freshness);
  services.telemetry.classified(classifier.name, results);
  if (!store) return results;

  const usual = forCallers(classifier, present);
  const isUsual = version === versionOf(usual) && method === defaultMethod(classifier, usual);
  const isPrediction = isUsual && typeof (minConfidence ?? minRelevance) !== 'number';
  const predictions = isPrediction ? results : await classifyTexts(services, classifier, texts, {}, usual);
  const { classifier: after, stored } = await storeClassified(services, classifier, predictions);
  const added = stored.flatMap((text) => text.added ?? []);
  let reprints: Promise<Set<FullDocument>> | undefined;
  const findReprints = async (): Promise<Set<FullDocument>> => {
    const areReprints = await services.texts.areReprints(after, added);
    return new Set(added.filter((_, at) => areReprints[at]));
  };
  for (const { at, key, beganStory, added: document } of stored) {
    results[at].stored = { key, beganStory };
    results[at].isAlreadyStored = async () => {
      if (!document) return true;
      reprints ??= findReprints();
      return (await reprints).has(document);
    };
  }
  return results;
}

/** A text that is in the store now. */
export interface StoredAnswer {
  /** The place of its answer. */
  at: number;
  key: string;
  beganStory: boolean;
  /** Undefined if its key was there already. */
  added?: FullDocument;
}

/** Stores the texts that are not empty, with their predictions. Also gives the classifier as the write left it. */
export async function storeClassified(
  services: Pick<Services, 'config' | 'registry' | 'segmenting' | 'writer'>,
  classifier: Classifier,
  results: readonly Classification[],
  change?: string,
): Promise<{ classifier: Classifier; stored: StoredAnswer[] }> {
  const places = [...results.keys()].filter((at) => hasContent(results[at].content));
  const documents = await mapInSlices(places, (at) => toIncoming(results[at].content, at));
  const { result, classifier: after } = await storeDocuments(services, classifier, documents, {
    change,
    keepLabelled: true,
    alsoWrite: ({ session, before }, { written }) =>
      saveAnswers(
        session,
        before,
        written.map(({ document, at }) => ({ document, answer: results[places[at]] })),
      ),
  });
  const written = new Map(result.written.map((own) => [own.document.key, own]));
  const stored = documents.map(({ key }, place): StoredAnswer => {
    const own = written.get(key);
    // Of texts with one key, only the first began the story.
    written.delete(key);
    const added = result.effects[place] === 'added' ? own?.document : undefined;
    return { at: places[place], key, beganStory: own?.beganStory ?? false, added };
  });
  return { classifier: after, stored };
}

/** Saves answers as predictions, and tells the watches. `locked` is the classifier under its lock, which knows of later merges. */
export async function saveAnswers(
  session: Session,
  locked: Classifier,
  answered: readonly { document: VersionRef; answer: Classification }[],
): Promise<void> {
  const predictions = answered.map(({ document, answer }) => ({
    documentId: document.id,
    documentRevision: document.revision,
    outcome: answer.decision.outcome,
    categoryId: locked.categories.get(answer.decision.accepted[0])?.id ?? null,
    confidence: answer.scores(1)[0]?.probability ?? 0,
    doubt: doubtOf(answer.verdict, answer.judgement.classifier.settings),
    revision: answer.judgement.revision,
    modelId: answer.judgement.modelId,
  }));
  await savePredictions(session, locked.id, predictions);
  await alertWatches(session, locked, answered);
}
