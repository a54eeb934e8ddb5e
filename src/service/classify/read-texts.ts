import type { Reading, ReadText } from '../../engine/methods/method.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import type { Services } from '../services.ts';

/** Prepares the readings that a method declares. Characters need no preparing. */
export async function readFor(
  { segmenting }: Pick<Services, 'segmenting'>,
  reads: readonly Reading[],
  contents: readonly Content[],
  dictionary: () => Promise<Dictionary>,
): Promise<readonly ReadText[]> {
  if (!reads.includes('terms')) return contents;
  const { words, bags } = await segmenting.count(await dictionary(), contents);
  return contents.map(({ title, text }, at) => ({ title, text, terms: bags[at], words }));
}
