import { type Config, checkLimit } from '../../config.ts';
import { checkExact, checkLabels, checkName, refuse } from '../../ingest/document-rules.ts';
import type { FullDocument } from '../../store/document-rows.ts';
import type { Write } from '../../store/write/write.ts';
import { mapInSlices } from '../../time-slices.ts';
import { classifyTexts, saveAnswers } from '../classify/classify.ts';
import type { Services } from '../services.ts';
import { type Change, toChange } from './change.ts';
import { type DocumentInput, type Incoming, readTexts, toIncoming } from './incoming.ts';
import { resolveLabels } from './labels.ts';
import { checkAsSeen, requireDocuments, type SeenLabels } from './review.ts';
import { isSame, type Planned, plan, type StageOptions, storeDocuments } from './stage.ts';
import type { Written } from './writer.ts';

export interface LearnOptions extends Pick<StageOptions, 'labelSeparator' | 'change'> {
  dryRun?: boolean;
}

export function checkKeys(config: Config, keys: readonly string[]): void {
  checkLimit(config, 'maxRequestDocuments', keys.length, 'Keys in one request', ['keys']);
  for (const [at, key] of keys.entries()) checkExact('key', key, ['keys', at]);
}

function checkChangeId(change: string | null | undefined): void {
  if (typeof change === 'string' && checkName(change, ['change']) !== change)
    refuse('The id of a change cannot begin or end with a space.', ['change']);
}

function reportOn(documents: readonly Incoming[], written: Written<Planned>): Change {
  const { effects, relabelled, withdrawn, newCategories } = written.result;
  const counts = { added: 0, updated: 0, unchanged: 0 };
  for (const effect of effects) counts[effect]++;
  const keys = documents.map(({ key }) => key);
  return toChange({ ...written, result: { ...counts, keys, relabelled, withdrawn, newCategories } });
}

export async function learn(
  services: Pick<Services, 'config' | 'extractor' | 'registry' | 'segmenting' | 'writer'>,
  name: string,
  inputs: readonly DocumentInput[],
  { dryRun, ...options }: LearnOptions = {},
): Promise<Change> {
  if (options.labelSeparator === '') refuse('The separator cannot be empty.', ['labelSeparator']);
  checkChangeId(options.change);
  const documents = await mapInSlices(await readTexts(services, inputs), toIncoming);
  const written = dryRun
    ? services.writer.rehearse(name, (write) => plan(services.config, write, documents, options))
    : storeDocuments(services, name, documents, options);
  return reportOn(documents, await written);
}

/** Stores documents unlabelled, with their predictions if the classifier can make any yet. */
export async function store(
  services: Services,
  name: string,
  inputs: readonly DocumentInput[],
  { dryRun, change }: Omit<LearnOptions, 'labelSeparator'> = {},
): Promise<Change> {
  checkChangeId(change);
  const texts = await readTexts(services, inputs);
  const documents = await mapInSlices(texts, toIncoming);
  const options = { change, keepLabelled: true };
  if (dryRun)
    return reportOn(
      documents,
      await services.writer.rehearse(name, (write) => plan(services.config, write, documents, options)),
    );

  const classifier = await services.registry.get(name, 'stored');
  const answers =
    classifier.categories.isTrained && (await classifyTexts(services, classifier, texts, { documents: [] }));
  const written = await storeDocuments(services, classifier, documents, {
    ...options,
    async alsoWrite({ session, before }, staged) {
      if (answers)
        await saveAnswers(
          session,
          before,
          staged.written.map(({ document, at }) => ({ document, answer: answers[at] })),
        );
    },
  });
  return reportOn(documents, written);
}

/** Returns how many of them that changes. */
export async function labelDocuments(
  config: Config,
  write: Write,
  documents: readonly FullDocument[],
  labels: readonly string[],
  expected?: SeenLabels | null,
): Promise<number> {
  const categories = resolveLabels(config, write, labels, ['labels']);
  const edits = documents
    .map((before) => {
      const role = before.role === 'UNLABELLED' ? 'TRAINING' : before.role;
      return { before, after: { ...before, role, categories, relabelSource: null } };
    })
    .filter(({ before, after }) => !isSame(before, after));
  for (const { before } of edits) checkAsSeen(write, before, expected);
  await write.apply(edits);
  return edits.length;
}

export async function label(
  services: Pick<Services, 'config' | 'writer'>,
  name: string,
  keys: readonly string[],
  labels: readonly string[],
  expected?: SeenLabels | null,
): Promise<Change> {
  checkKeys(services.config, keys);
  const names = checkLabels(labels, ['labels']);
  const written = await services.writer.run(name, async (write) => {
    write.change.kind = 'LABEL';
    const stored = await requireDocuments(write, keys);
    if (keys.length === 0) return {};

    const changed = await labelDocuments(services.config, write, stored, names, expected);
    return { keys, unchanged: keys.length - changed, newCategories: write.categories.created };
  });
  return toChange(written);
}
