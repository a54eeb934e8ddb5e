import { z } from 'zod';
import { DICTIONARY_LISTS } from '../../engine/text/dictionary-change.ts';
import { ChangeKind } from '../../store/history/changes.ts';
import { deskLines } from './desk-format.ts';

// A backup is gzipped JSON Lines: a header; each classifier, followed by its documents, history and versions; an end.
// Format 1 had no history, and so none of the ids and revisions by which the history refers to things.

export const FORMAT = 'fenlei-backup';
export const VERSION = 2;

const date = z.iso.datetime().transform((text) => new Date(text));
const index = z.int32().min(0);
const words = z.array(z.string());
const settings = z.record(z.string(), z.union([z.number(), z.boolean(), z.string(), z.null()]));
const category = z.object({
  id: index,
  name: z.string().nullable(),
  parentId: index.nullable(),
  mergedInto: index.nullable(),
  formerNames: words,
  description: z.string().nullable().default(null),
  seedWords: words.default([]),
  isDeclared: z.boolean().default(false),
});

const state = {
  key: z.string(),
  title: z.string().nullable(),
  text: z.string(),
  role: z.enum(['TRAINING', 'HELD_OUT', 'UNLABELLED']),
  url: z.string().nullable(),
  source: z.string().nullable(),
  metadata: z.unknown(),
  publishedAt: date.nullable(),
  storedAt: date,
  writtenRevision: index.default(0),
  lineage: z.enum(['FIRST', 'SAME_SOURCE', 'OTHER_SOURCE']).default('FIRST'),
  storyId: index.max(2 ** 30).default(0),
  relabelSource: z.string().nullable().default(null),
};

export const headerLine = z.object({ format: z.literal(FORMAT), version: z.int() });

export const bodyLine = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('classifier'),
    name: z.string(),
    revision: index.default(0),
    nextDocumentId: index.default(1),
    nextStoryId: index.min(1).default(1),
    settings,
    words,
    stopWords: words,
    categories: z.array(category.partial().extend({ name: z.string().nullable(), parent: z.string().nullable() })),
  }),
  z.object({
    type: z.literal('document'),
    ...state,
    id: index.optional(),
    labels: words,
    confirmed: z.boolean().optional(),
  }),
  z.object({
    type: z.literal('past'),
    ...state,
    id: index,
    categories: z.array(index),
    untilRevision: index,
    replacedAt: date,
  }),
  z.object({
    type: z.literal('change'),
    id: z.string(),
    kind: z.enum(ChangeKind),
    firstRevision: index,
    revisions: z.array(index),
    at: date,
    sources: words,
    added: index,
    updated: index,
    removed: index,
    relabelled: index,
    undoneBy: z.string().nullable(),
    setupEdits: z
      .array(
        z.object({
          categories: z.array(z.object({ before: category.nullable(), after: category })),
          settings: z.object({ before: settings, after: settings }).optional(),
          dictionaryReversal: z.record(z.enum(DICTIONARY_LISTS), words).optional(),
        }),
      )
      .nullable(),
  }),
  z.object({
    type: z.literal('version'),
    name: z.string(),
    note: z.string().nullable(),
    revision: index,
    savedAt: date,
    promoted: z.boolean(),
    settings,
    dictionary: z.object({ words, stopWords: words }),
    documentCount: index,
    categories: z.array(category.extend({ documentCount: index, characters: z.int(), tokens: z.int() })),
  }),
  ...deskLines,
  z.object({ type: z.literal('end'), classifiers: z.int(), documents: z.int() }),
]);

export type BodyLine = z.output<typeof bodyLine>;

export type LineOf<Type extends BodyLine['type']> = Extract<BodyLine, { type: Type }>;

export interface ArchiveCounts {
  classifiers: number;
  documents: number;
}
