import { messageOf } from '../../engine/errors.ts';
import { fileFault, finding } from '../findings.ts';
import type { Entry, FileOptions, ReadOptions, Row } from './events.ts';
import { fastTextParser } from './labels/fasttext.ts';
import { splitLeadingWord } from './labels/leading-words.ts';
import { LINE_BREAK, readLines, rowSizeLimit, tooLong } from './lines.ts';

export async function* readFastText(
  text: AsyncIterable<string>,
  head: string,
  options: ReadOptions,
): AsyncGenerator<Entry> {
  yield { kind: 'layout', columns: ['label', 'text'], roles: { label: 'label', text: 'text' } };
  yield* readLines(text, options, fastTextParser(head.split(LINE_BREAK)));
}

/** Lines such as `地震 山区今晨发生地震`. */
export async function* readLabelledLines(text: AsyncIterable<string>, options: ReadOptions): AsyncGenerator<Entry> {
  yield { kind: 'layout', columns: ['label', 'text'], roles: { label: 'label', text: 'text' } };
  yield { kind: 'notice', ...finding('FIRST_WORD_IS_LABEL') };
  yield* readLines(text, options, splitLeadingWord);
}

/** Plain text with a document on each line. */
export async function* readTextLines(text: AsyncIterable<string>, options: FileOptions): AsyncGenerator<Entry> {
  requireNoLabel(options);
  yield { kind: 'layout', columns: ['text'], roles: { text: 'text' } };
  yield* readLines(text, options, (content) => ({ text: content }));
}

/** Plain text that is one document. */
export async function* readWholeText(text: AsyncIterable<string>, options: FileOptions): AsyncGenerator<Entry> {
  requireNoLabel(options);
  yield { kind: 'layout', columns: ['text'], roles: { text: 'text' } };
  yield { kind: 'row', line: 1, row: { text: await joinChunks(text, options) } };
}

export async function* readPage(text: AsyncIterable<string>, options: FileOptions): AsyncGenerator<Entry> {
  requireNoLabel(options);
  const row: Row = await options.extractArticle(await joinChunks(text, options)).catch((error: unknown) => {
    throw fileFault('NO_ARTICLE', { cause: messageOf(error) });
  });
  const roles = { title: 'title', text: 'text', date: 'publishedAt' };
  yield { kind: 'layout', columns: Object.values(roles), roles };
  yield { kind: 'row', line: 1, row };
}

function requireNoLabel({ labels, folderLabel }: FileOptions): void {
  if (labels === 'ignored' || folderLabel !== undefined) return;
  throw fileFault('FILE_HAS_NO_LABELS');
}

async function joinChunks(text: AsyncIterable<string>, options: ReadOptions): Promise<string> {
  let whole = '';
  for await (const chunk of text) {
    whole += chunk;
    if (whole.length > rowSizeLimit(options)) throw tooLong(options).toError();
  }
  return whole;
}
