import type { StoredDictionary } from '../../store/classifiers.ts';
import type { FullDocument } from '../../store/document-rows.ts';
import { findFullDocuments } from '../../store/documents.ts';
import type { DocumentDraft, Write } from '../../store/write/write.ts';
import { chunked, mapInSlices } from '../../time-slices.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import type { Segmented } from '../threads/segmenting.ts';
import type { Incoming } from './incoming.ts';
import { resolveLabels } from './labels.ts';
import type { Written } from './writer.ts';

export type Effect = 'added' | 'updated' | 'unchanged';

export interface Staged {
  /** One for each document, in order. */
  effects: Effect[];
  /** How many training documents lost their categories or were held out. */
  withdrawn: number;
  newCategories: string[];
  /** Each version written, and the place of the document that it came from. */
  written: { document: FullDocument; at: number }[];
}

export interface StageOptions {
  labelSeparator?: string | null;
  /** Leave every stored document that has labels as it is. */
  keepLabelled?: boolean;
}

type Draft = Omit<DocumentDraft, 'terms'>;

const KEYS_A_STATEMENT = 500;
const COMPARED = ['role', 'title', 'text', 'url', 'source', 'metadata'] as const;

const isSame = (left: Draft, right: Draft): boolean =>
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

/** Adds or replaces documents by key, as if one after another. */
export async function stage(
  { config }: Services,
  write: Write,
  documents: readonly Incoming[],
  { words, bags }: Segmented,
  { labelSeparator, keepLabelled }: StageOptions = {},
): Promise<Staged> {
  const stored = await findByKeys(
    write,
    documents.map(({ key }) => key),
  );
  const pending = new Map<string, { draft: Draft; at: number }>();
  const effects = await mapInSlices(documents, ({ labels, hasOwnKey, path, ...fields }, at): Effect => {
    const current = pending.get(fields.key)?.draft ?? stored.get(fields.key);
    if (keepLabelled && current && current.role !== 'UNLABELLED') return 'unchanged';
    const categories = resolveLabels(config, write, labels, [...path, 'labels'], labelSeparator);
    // A text that merely arrives again keeps its first source and date, so that forgetting the second source leaves it.
    const isRepeat = !hasOwnKey && current?.hash === fields.hash;
    const draft = isRepeat ? { ...current, role: fields.role, categories } : { ...fields, categories };
    if (current && isSame(current, draft)) return 'unchanged';
    pending.set(fields.key, { draft, at });
    return current ? 'updated' : 'added';
  });

  const changes = [...pending.values()].filter(
    ({ draft }) => !stored.has(draft.key) || !isSame(stored.get(draft.key) as Draft, draft),
  );
  const terms = await write.adoptTerms(
    words,
    changes.map(({ at }) => bags[at]),
  );
  const written = await write.apply(
    changes.map(({ draft }, place) => ({ before: stored.get(draft.key), after: { ...draft, terms: terms[place] } })),
  );
  const teaches = (draft?: Draft): boolean => draft?.role === 'TRAINING' && draft.categories.length > 0;
  return {
    effects,
    withdrawn: changes.filter(({ draft }) => teaches(stored.get(draft.key)) && !teaches(draft)).length,
    newCategories: write.categories.created,
    written: written.map((document, place) => ({ document, at: changes[place].at })),
  };
}

/** Segments outside the transaction, and again inside it if the dictionary has changed meanwhile. */
export function storeDocuments(
  services: Services,
  target: Classifier | string,
  documents: readonly Incoming[],
  options: StageOptions & { alsoWrite?: (write: Write, staged: Staged) => Promise<void> } = {},
): Promise<Written<Staged>> {
  const { registry, segmenting, writer } = services;
  const segment = async (dictionary: StoredDictionary): Promise<Segmented & { dictionaryRevision: number }> => ({
    ...(await segmenting.count(dictionary, documents)),
    dictionaryRevision: dictionary.dictionaryRevision,
  });
  return writer.run<Staged, Awaited<ReturnType<typeof segment>>>(
    target,
    async (write, early) => {
      const isCurrent = early.dictionaryRevision === write.before.dictionaryRevision;
      const segmented = isCurrent ? early : await segment(await registry.dictionary(write.before, write.session));
      const staged = await stage(services, write, documents, segmented, options);
      await options.alsoWrite?.(write, staged);
      return staged;
    },
    async (classifier) => segment(await registry.dictionary(classifier)),
  );
}
