import { z } from 'zod';

// A backup is gzipped JSON Lines: a header, then each classifier followed by its documents, then an end.

export const FORMAT = 'fenlei-backup';
export const VERSION = 1;

const date = z.iso.datetime().transform((text) => new Date(text));

export const headerLine = z.object({ format: z.literal(FORMAT), version: z.int() });

export const bodyLine = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('classifier'),
    name: z.string(),
    settings: z.record(z.string(), z.union([z.number(), z.boolean(), z.null()])),
    words: z.array(z.string()),
    stopWords: z.array(z.string()),
    categories: z.array(z.object({ name: z.string(), parent: z.string().nullable() })),
  }),
  z.object({
    type: z.literal('document'),
    key: z.string(),
    title: z.string().nullable(),
    text: z.string(),
    role: z.enum(['TRAINING', 'HELD_OUT', 'UNLABELLED']),
    labels: z.array(z.string()),
    url: z.string().nullable(),
    source: z.string().nullable(),
    metadata: z.unknown(),
    fingerprint: z.string().nullable(),
    publishedAt: date.nullable(),
    storedAt: date,
  }),
  z.object({ type: z.literal('end'), classifiers: z.int(), documents: z.int() }),
]);

export type BodyLine = z.output<typeof bodyLine>;

export interface ArchiveCounts {
  classifiers: number;
  documents: number;
}
