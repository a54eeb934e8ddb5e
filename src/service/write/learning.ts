import { checkLimit } from '../../config.ts';
import { UserError } from '../../engine/errors.ts';
import { checkExact, checkLabels, refuse } from '../../ingest/document-rules.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { FullDocument } from '../../store/document-rows.ts';
import { findFullDocuments, selectMembers } from '../../store/documents.ts';
import type { Edit, Write } from '../../store/write/write.ts';
import { chunked, mapInSlices } from '../../time-slices.ts';
import { type DocumentFilter, isEmptyFilter, resolveFilter } from '../explore/filter.ts';
import type { Services } from '../services.ts';
import { type DocumentInput, readTexts, toIncoming } from './incoming.ts';
import { resolveLabels } from './labels.ts';
import { type Effect, findByKeys, storeDocuments } from './stage.ts';

export interface Change {
  revision: number;
  keys: readonly string[];
  added: number;
  updated: number;
  unchanged: number;
  removed: number;
  withdrawn: number;
  newCategories: readonly string[];
}

const DOCUMENTS_A_STEP = 1000;

export function toChange(revision: number, keys: readonly string[], effects: readonly Effect[]): Change {
  const change = { revision, keys, added: 0, updated: 0, unchanged: 0, removed: 0, withdrawn: 0, newCategories: [] };
  for (const effect of effects) change[effect]++;
  return change;
}

function checkKeys({ config }: Services, keys: readonly string[]): void {
  checkLimit(config, 'maxRequestDocuments', keys.length, 'Keys in one request', ['keys']);
  for (const [at, key] of keys.entries()) checkExact('key', key, ['keys', at]);
}

export async function learn(
  services: Services,
  name: string,
  inputs: readonly DocumentInput[],
  labelSeparator?: string | null,
): Promise<Change> {
  if (labelSeparator === '') refuse('The separator cannot be empty.', ['labelSeparator']);
  const documents = await mapInSlices(await readTexts(services, inputs), toIncoming);
  const { result, classifier } = await storeDocuments(services, name, documents, { labelSeparator });
  const { effects, withdrawn, newCategories } = result;
  return {
    ...toChange(
      classifier.revision,
      documents.map(({ key }) => key),
      effects,
    ),
    withdrawn,
    newCategories,
  };
}

export async function label(
  services: Services,
  name: string,
  keys: readonly string[],
  labels: readonly string[],
): Promise<Change> {
  checkKeys(services, keys);
  const names = checkLabels(labels, ['labels']);
  const { result, classifier } = await services.writer.run(name, async (write) => {
    const stored = await findByKeys(write, keys);
    const missing = keys.findIndex((key) => !stored.has(key));
    if (missing >= 0)
      throw new UserError('NOT_FOUND', `No document has the key "${keys[missing]}". Store it with learn first.`, [
        'keys',
        missing,
      ]);
    if (keys.length === 0) return [];

    const categories = resolveLabels(services.config, write, names, ['labels']);
    const edits = new Map<string, Edit>();
    const effects = keys.map((key): Effect => {
      const before = stored.get(key) as FullDocument;
      const role = before.role === 'UNLABELLED' ? 'TRAINING' : before.role;
      if (edits.has(key) || (role === before.role && categories.join() === before.categories.join()))
        return 'unchanged';
      edits.set(key, { before, after: { ...before, role, categories } });
      return 'updated';
    });
    await write.apply([...edits.values()]);
    return effects;
  });
  return toChange(classifier.revision, keys, result);
}

/** Replaces or removes every selected document, a step at a time, and returns their keys. */
export async function editSelected(
  write: Write,
  selection: Selection,
  edit: (before: FullDocument) => Edit,
): Promise<string[]> {
  const [members] = await selectMembers(write.session, [selection]);
  const keys: string[] = [];
  for (const ids of chunked(
    members.map(({ id }) => id).sort((left, right) => left - right),
    DOCUMENTS_A_STEP,
  )) {
    const documents = await findFullDocuments(write.session, write.before.id, { ids });
    await write.apply(documents.map(edit));
    keys.push(...documents.map(({ key }) => key));
  }
  return keys;
}

export async function forget(
  services: Services,
  name: string,
  keys?: readonly string[] | null,
  filter?: DocumentFilter | null,
): Promise<Change> {
  if (Boolean(keys) === Boolean(filter)) refuse('Give either keys or a filter.', [keys ? 'filter' : 'keys']);
  if (filter && isEmptyFilter(filter))
    refuse('An empty filter would forget everything. To do that, use deleteClassifier.', ['filter']);
  checkKeys(services, keys ?? []);
  const { result, classifier } = await services.writer.run(name, async (write) => {
    if (filter)
      return editSelected(
        write,
        await resolveFilter(services, write.before, filter, 'filter', write.session),
        (before) => ({ before }),
      );
    const stored = await findByKeys(write, keys ?? []);
    await write.apply([...stored.values()].map((before) => ({ before })));
    return [...stored.keys()];
  });
  return { ...toChange(classifier.revision, keys ?? result, []), removed: result.length };
}
