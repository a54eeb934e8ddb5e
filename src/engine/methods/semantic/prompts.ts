import type { CategoryText } from '../../category-text.ts';
import { ORDINARY_TEXTS } from './ordinary-texts.ts';

// An encoder reads sentences better than lone words. Averaging several frames cancels the bias of each one's wording.
const FRAMES = [
  ['', ''],
  ['', '新闻'],
  ['这是一篇关于', '的文章'],
  ['', '方面的问题'],
  ['', '领域的最新消息'],
];

/** The texts that stand for a category, in groups that count equally. */
export const promptsOf = ({ name, description, seedWords }: CategoryText): string[][] =>
  [FRAMES.map(([before, after]) => before + name + after), description ? [description] : [], [...seedWords]].filter(
    (group) => group.length > 0,
  );

/** Every text beside the documents whose vector a fit needs. */
export const textsToEncode = (categories: readonly CategoryText[]): string[] => [
  ...new Set([...ORDINARY_TEXTS, ...categories.flatMap(promptsOf).flat()]),
];
