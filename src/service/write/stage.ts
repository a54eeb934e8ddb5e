import type { Config } from '../../config.ts';
import type { StoredDictionary } from '../../store/classifiers.ts';
import type { FullDocument } from '../../store/document-rows.ts';
import { findFullDocuments } from '../../store/documents.ts';
import { isRelabelled } from '../../store/write/change-draft.ts';
import type { DocumentDraft, Write } from '../../store/write/write.ts';
import { chunked, mapInSlices } from '../../time-slices.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import type { Segmented } from '../threads/segmenting.ts';
import type { Incoming } from './incoming.ts';
import { resolveLabels } from './labels.ts';
import type { Written } from './writer.ts';

export type Effect = 'added' | 'updated' | 'unchanged';

/** What storing documents does. */
export interface Planned {
  /** One for each document, in order. */
  effects: Effect[];
  relabelled: number;
  /** How many training documents lost their categories or were held out. */
  withdrawn: number;
  newCategories: string[];
}

export interface Staged extends Planned {
  /** Each row that was written, and the place of the document that it came from. */
  written: { document: FullDocument; at: number; beganStory: boolean }[];
}

export interface StageOptions {
  labelSeparator?: string | null;
  /** Leave every stored document that has labels as it is. */
  keepLabelled?: boolean;
  /** Writes that give the same id are one entry in the history. */
  change?: string | null;
}

export type Draft = Omit<DocumentDraft, 'terms'>;

const KEYS_A_STATEMENT = 500;
const COMPARED = ['role', 'title', 'text', 'url', 'source', 'metadata'] as const;

export const isSame = (left: Draft, right: Draft): boolean =>
  COMPARED.every((field) => left[field] === right[field]) &&
  left.publishedAt?.getTime() === right.publishedAt?.getTime() &&
  left.categories.join() === right.categories.join();

export async function findByKeys(
  { session, before }: Write,
  keys: readonly string[],
): Promise<Map<string, FullDocument>> {
  const found = new Map<string, FullDocument>();
  for (const chunk of chunked(before.storedCount > 0 ? [...new Set(keys)] : [], KEYS_A_STATEMENT)) {
    for (const document of await findFullDocuments(session, before.id, { keys: chunk }))
      found.set(document.key, document);
  }
  return found;
}

/** Works out the edits that add or replace documents by key, as if one after another. Makes their categories. */
export async function plan(
  config: Config,
  write: Write,
  documents: readonly Incoming[],
  { labelSeparator, keepLabelled }: StageOptions,
): Promise<Planned & { edits: { before?: FullDocument; after: Draft; at: number }[] }> {
  const stored = await findByKeys(
    write,
    documents.map(({ key }) => key),
  );
  const pending = new Map<string, { after: Draft; at: number }>();
  const effects = await mapInSlices(documents, ({ labels, hasOwnKey, path, ...fields }, at): Effect => {
    const current = pending.get(fields.key)?.after ?? stored.get(fields.key);
    if (keepLabelled && current && current.role !== 'UNLABELLED') return 'unchanged';
    const categories = resolveLabels(config, write, labels, [...path, 'labels'], labelSeparator);
    // A text that merely arrives again keeps its first source and date, so that forgetting the second source leaves it.
    const isRepeat = !hasOwnKey && current?.hash === fields.hash;
    const after = isRepeat
      ? {
          ...current,
          role: fields.role,
          categories,
          relabelSource: fields.source === current.source ? null : fields.source,
        }
      : { ...fields, categories, relabelSource: null };
    if (current && isSame(current, after)) return 'unchanged';
    pending.set(fields.key, { after, at });
    return current ? 'updated' : 'added';
  });

  const edits = [...pending.values()]
    .map((edit) => ({ ...edit, before: stored.get(edit.after.key) }))
    .filter(({ before, after }) => !before || !isSame(before, after));
  const teaches = (draft?: Draft): boolean => draft?.role === 'TRAINING' && draft.categories.length > 0;
  return {
    edits,
    effects,
    relabelled: edits.filter(({ before, after }) => isRelabelled(before, after)).length,
    withdrawn: edits.filter(({ before, after }) => teaches(before) && !teaches(after)).length,
    newCategories: write.categories.created,
  };
}

async function stage(
  config: Config,
  write: Write,
  documents: readonly Incoming[],
  { words, bags }: Segmented,
  options: StageOptions,
): Promise<Staged> {
  const { edits, ...planned } = await plan(config, write, documents, options);
  write.change.kind = documents.some(({ role }) => role !== 'UNLABELLED') ? 'LEARN' : 'STORE';
  write.change.id = options.change ?? write.change.id;
  const terms = await write.adoptTerms(
    words,
    edits.map(({ at }) => bags[at]),
  );
  const written = await write.apply(
    edits.map(({ before, after }, place) => ({ before, after: { ...after, terms: terms[place] } })),
  );
  return {
    ...planned,
    written: written.map((document, place) => ({
      document,
      at: edits[place].at,
      beganStory: write.stories.began(document.id),
    })),
  };
}

/** Segments outside the transaction, and again inside it if the dictionary has changed meanwhile. */
export function storeDocuments(
  { config, registry, segmenting, writer }: Pick<Services, 'config' | 'registry' | 'segmenting' | 'writer'>,
  target: Classifier | string,
  documents: readonly Incoming[],
  options: StageOptions & { alsoWrite?: (write: Write, staged: Staged) => Promise<void> } = {},
): Promise<Written<Staged>> {
  const segment = async (dictionary: StoredDictionary): Promise<Segmented & { dictionaryRevision: number }> => ({
    ...(await segmenting.count(dictionary, documents)),
    dictionaryRevision: dictionary.dictionaryRevision,
  });
  return writer.run<Staged, Awaited<ReturnType<typeof segment>>>(
    target,
    async (write, early) => {
      const isCurrent = early.dictionaryRevision === write.before.dictionaryRevision;
      const segmented = isCurrent ? early : await segment(await registry.dictionary(write.before, write.session));
      const staged = await stage(config, write, documents, segmented, options);
      await options.alsoWrite?.(write, staged);
      return staged;
    },
    async (classifier) => segment(await registry.dictionary(classifier)),
  );
}
