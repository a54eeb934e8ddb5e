import { z } from 'zod';

// The lines of a backup that hold a classifier's watches, schedules and past predictions. None holds a secret.

const date = z.iso.datetime().transform((text) => new Date(text));
const index = z.int32().min(0);
const share = z.number();
const texts = z.array(z.string());

export const deskLines = [
  z.object({
    type: z.literal('watch'),
    name: z.string(),
    categoryIds: z.array(index),
    minConfidence: share.nullable(),
    newStoriesOnly: z.boolean(),
    firstDocumentId: index,
    webhookUrl: z.url({ protocol: /^https?$/ }).nullable(),
  }),
  z.object({
    type: z.literal('deliveries'),
    watch: z.string(),
    rows: z.array(
      z.object({
        id: z.string().regex(/^\w+$/),
        documentId: index.nullable(),
        categoryId: index.nullable(),
        confidence: share.nullable(),
        storyId: z.int32().nullable(),
        createdAt: date,
        dueAt: date.nullable(),
        attempts: index,
        deliveredAt: date.nullable(),
        error: z.string().nullable(),
      }),
    ),
  }),
  z.object({
    type: z.literal('schedule'),
    repeat: z.string(),
    input: z.object({
      urls: texts.optional(),
      search: z.object({ urlTemplate: z.string(), queries: texts, expansionRounds: index }).optional(),
      sites: texts.optional(),
      maxDepth: index,
      maxPages: index,
      labels: texts.optional(),
    }),
    /** Digests of the addresses that it has read. */
    read: texts,
  }),
  z.object({ type: z.literal('forgotten'), digests: texts }),
  z.object({
    type: z.literal('pastPredictions'),
    rows: z.array(
      z.object({
        documentId: index,
        outcome: z.enum(['ACCEPTED', 'OFF_TOPIC', 'LOW_CONFIDENCE', 'NO_EVIDENCE', 'FAILED_LEAF']),
        categoryId: index.nullable(),
        confidence: share,
        revision: index,
      }),
    ),
  }),
] as const;

export type DeskLine = z.output<(typeof deskLines)[number]>;

export const isDeskLine = (line: { type: string }): line is DeskLine =>
  deskLines.some(({ shape }) => shape.type.value === line.type);
