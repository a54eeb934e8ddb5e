import { checkLimit } from '../../config.ts';
import { type InputPath, UserError } from '../../engine/errors.ts';
import { contentHash } from '../../engine/text/content-hash.ts';
import { type Content, charactersOf } from '../../engine/text/normalise.ts';
import type { IngestedDocument } from '../../ingest/document.ts';
import { checkDetails, checkLabels, type Details, hasContent, refuse, storable } from '../../ingest/document-rules.ts';
import type { DocumentDraft } from '../../store/write/write.ts';
import type { Services } from '../services.ts';

/** A document as a caller sends it. */
export interface DocumentInput extends Details {
  title?: string | null;
  text?: string | null;
  html?: string | null;
  publishedAt?: Date | null;
  /** Absent: unlabelled. */
  labels?: readonly string[];
  heldOut?: boolean;
  storedAt?: Date;
}

export type TextInput = DocumentInput & Content;

/** A checked document, ready to store once its labels are categories and its text is terms. */
export interface Incoming extends Omit<DocumentDraft, 'categories' | 'terms' | 'relabelSource'> {
  labels: readonly string[];
  hasOwnKey: boolean;
  path: InputPath;
}

export const fromIngested = (document: IngestedDocument): TextInput => ({
  ...document,
  publishedAt: document.publishedAt ? new Date(document.publishedAt) : null,
});

/** Checks a request's documents, and replaces `html` with its article. */
export async function readTexts(
  services: Pick<Services, 'config' | 'extractor'>,
  inputs: readonly DocumentInput[],
): Promise<readonly TextInput[]> {
  const { config } = services;
  checkLimit(config, 'maxRequestDocuments', inputs.length, 'Documents in one request', ['documents']);
  const checkLength = (input: TextInput, at: number): TextInput => {
    checkLimit(config, 'maxDocumentCharacters', charactersOf(input), 'Characters in a document', [
      'documents',
      at,
      'text',
    ]);
    return input;
  };
  let hasHtml = false;
  inputs.forEach((input, at) => {
    const isText = typeof input.text === 'string';
    if (isText === (typeof input.html === 'string')) refuse('Give exactly one of text and html.', ['documents', at]);
    if (isText) checkLength(input as TextInput, at);
    else hasHtml = true;
  });
  if (!hasHtml) return inputs as readonly TextInput[];

  const texts: TextInput[] = [];
  for (const [at, input] of inputs.entries()) {
    texts.push(
      typeof input.html === 'string'
        ? checkLength(await extract(services, input, input.html, at), at)
        : (input as TextInput),
    );
  }
  return texts;
}

async function extract(
  { extractor }: Pick<Services, 'extractor'>,
  input: DocumentInput,
  html: string,
  at: number,
): Promise<TextInput> {
  const page = await extractor.extract(html).catch((error) => {
    throw error instanceof UserError ? new UserError(error.code, error.message, ['documents', at, 'html']) : error;
  });
  const publishedAt = input.publishedAt ?? (page.publishedAt ? new Date(page.publishedAt) : null);
  return { ...input, title: input.title ?? page.title, text: page.text, publishedAt };
}

export function toIncoming(input: TextInput, at: number): Incoming {
  const path = ['documents', at];
  if (!hasContent(input))
    refuse('The document is empty. Give it some text.', [...path, input.html ? 'html' : 'text'], {
      reason: 'EMPTY_DOCUMENT',
    });
  const content = { title: input.title ? storable(input.title) : null, text: storable(input.text) };
  const hash = contentHash(content);
  const { key, ...details } = checkDetails(input, path);
  const labelledRole = input.heldOut ? 'HELD_OUT' : 'TRAINING';
  return {
    ...content,
    ...details,
    hash,
    key: key ?? hash,
    hasOwnKey: key !== null,
    role: input.labels ? labelledRole : 'UNLABELLED',
    labels: checkLabels(input.labels ?? [], [...path, 'labels']),
    publishedAt: input.publishedAt ?? null,
    storedAt: input.storedAt,
    path,
  };
}
