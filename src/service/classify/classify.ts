import type { Method } from '../../engine/decision.ts';
import { UserError } from '../../engine/errors.ts';
import { hasContent, refuse } from '../../ingest/document-rules.ts';
import type { Session } from '../../store/database.ts';
import type { VersionRef } from '../../store/documents.ts';
import { savePredictions } from '../../store/predictions.ts';
import { mapInSlices } from '../../time-slices.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { type DocumentInput, readTexts, type TextInput, toIncoming } from '../write/incoming.ts';
import { storeDocuments } from '../write/stage.ts';
import { Classification } from './classification.ts';
import { judge } from './judges.ts';

export interface ClassifyOptions {
  method: Method;
  minConfidence?: number | null;
  minRelevance?: number | null;
  store?: boolean;
  minRevision?: number | null;
}

export function requireTrained(classifier: Classifier): Classifier {
  if (classifier.categories.isTrained) return classifier;
  const message = `"${classifier.name}" needs training documents in at least two categories. Add some with learn or "fenlei import".`;
  throw new UserError('NOT_TRAINED', message, ['classifier']);
}

export async function classifyTexts(
  services: Services,
  classifier: Classifier,
  contents: readonly TextInput[],
  { method, minConfidence, minRelevance }: ClassifyOptions,
  mustBeCurrent: boolean,
): Promise<Classification[]> {
  const judgement = await judge(method, { services, classifier: requireTrained(classifier), contents, mustBeCurrent });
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
  const { method, minConfidence, minRelevance, store, minRevision } = options;
  for (const [argument, value] of Object.entries({ minConfidence, minRelevance }))
    if (typeof value === 'number' && (value < 0 || value > 1)) refuse(`${argument} must be from 0 to 1.`, [argument]);
  const hasMinRevision = typeof minRevision === 'number';

  let classifier = await services.registry.get(name, 'loaded');
  const mayBeBehind = !classifier.categories.isTrained || (method === 'TREE' && classifier.treeHash === null);
  if (mayBeBehind || classifier.revision < (minRevision ?? 0)) classifier = await services.registry.get(name, 'stored');
  if (classifier.revision < (minRevision ?? 0)) {
    refuse(`The classifier is at revision ${classifier.revision}. Pass a revision that a write has returned.`, [
      'minRevision',
    ]);
  }

  const texts = await readTexts(services, inputs);
  const results = await classifyTexts(services, classifier, texts, options, hasMinRevision);
  services.telemetry.classified(method, results.length);
  if (!store) return results;

  const isPrediction = method === 'LINEAR' && typeof (minConfidence ?? minRelevance) !== 'number';
  const predictions = isPrediction
    ? results
    : await classifyTexts(services, classifier, texts, { method: 'LINEAR' }, hasMinRevision);
  for (const at of await storeClassified(services, classifier, predictions)) results[at].alreadyStored = true;
  return results;
}

/** Stores the texts that are not empty, with their predictions. Returns the places of those that were there already. */
export async function storeClassified(
  services: Services,
  classifier: Classifier,
  results: readonly Classification[],
): Promise<number[]> {
  const places = [...results.keys()].filter((at) => hasContent(results[at].content));
  const documents = await mapInSlices(places, (at) => toIncoming(results[at].content, at));
  const { result } = await storeDocuments(services, classifier, documents, {
    keepLabelled: true,
    alsoWrite: ({ session, before }, { written }) =>
      saveAnswers(
        session,
        before,
        written.map(({ document, at }) => ({ document, answer: results[places[at]] })),
      ),
  });
  return places.filter((_, place) => result.effects[place] !== 'added');
}

/** Saves LINEAR's answers as predictions. `locked` is the classifier under its lock, which knows of later merges. */
export function saveAnswers(
  session: Session,
  locked: Classifier,
  answered: readonly { document: VersionRef; answer: Classification }[],
): Promise<void> {
  const predictions = answered.map(({ document, answer }) => ({
    documentId: document.id,
    documentRevision: document.revision,
    categoryId: locked.categories.get(answer.decision.accepted[0])?.id ?? null,
    confidence: answer.scores(1)[0]?.probability ?? 0,
    revision: answer.judgement.revision,
    fittedRevision: answer.judgement.classifier.fittedRevision,
  }));
  return savePredictions(session, locked.id, predictions);
}
