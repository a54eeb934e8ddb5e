import { seededRandom, shuffle } from '../src/engine/random.ts';
import type { Example } from './corpora.ts';

// Text as users have it, made from clean corpora.

export const OTHER = '其他';
/** The categories of `disasters` that `cec` has too, with their names there. */
const CEC_NAMES: Record<string, string> = { 地震: '地震', 起火: '火灾', 车祸: '交通事故', 袭击: '恐怖袭击' };
/** These news sections hold reports of real emergencies. */
const RELATED_SECTIONS = ['society', 'politics'];

export const sample = <T>(items: readonly T[], count: number, seed = 1): T[] =>
  shuffle([...items], seededRandom(seed)).slice(0, count);

const REPRINTINGS: ((text: string) => string)[] = [
  (text) => `【转载】${text}`,
  (text) => `${text}（责任编辑：王磊）`,
  (text) => `据华东新闻网报道，${text}`,
  (text) => `${text}\n本文转自每日观察，如有侵权请联系删除。`,
  (text) => `${text}\n喜欢就分享给朋友吧`,
];

/** Each example, and five copies with another credit or ending. */
export const reprinted = (examples: readonly Example[]): Example[] =>
  examples.flatMap((example) => [example, ...REPRINTINGS.map((edit) => ({ ...example, text: edit(example.text) }))]);

export function spaced(examples: readonly Example[], granularity: 'word' | 'grapheme'): Example[] {
  const segmenter = new Intl.Segmenter('zh', { granularity });
  const space = (text: string): string => Array.from(segmenter.segment(text), ({ segment }) => segment).join(' ');
  return examples.map(({ title, text, labels }) => ({ title: title && space(title), text: space(text), labels }));
}

/** `count` examples of one category, and 99 times as many others, which take the labels that `relabel` gives. */
export function withRare(
  examples: readonly Example[],
  rare: string,
  count: number,
  relabel: (labels: string[]) => string[],
): Example[] {
  const own = examples.filter(({ labels }) => labels[0] === rare);
  const others = examples.filter(({ labels }) => labels[0] !== rare);
  const rest = sample(others, 99 * count).map((example) => ({ ...example, labels: relabel(example.labels) }));
  return [...sample(own, count), ...rest];
}

export const titlesOf = (examples: readonly Example[]): Example[] =>
  examples.flatMap(({ title, labels }) => (title ? [{ text: title, labels }] : []));

export const asCecSentences = (disasters: readonly Example[]): Example[] =>
  disasters.flatMap(({ text, labels: [label] }) => (CEC_NAMES[label] ? [{ text, labels: [CEC_NAMES[label]] }] : []));

export const unrelated = (examples: readonly Example[]): Example[] =>
  examples.filter(({ labels }) => !RELATED_SECTIONS.includes(labels[0]));

/** For each category, `documents` texts that are each `articles` of its examples end to end. */
export function joined(examples: readonly Example[], documents: number, articles: number): Example[] {
  return [...new Set(examples.map(({ labels }) => labels[0]))].flatMap((label) => {
    const texts = examples.filter(({ labels }) => labels[0] === label).map(({ text }) => text);
    return Array.from({ length: documents }, (_, at) => ({
      text: texts.slice(at * articles, (at + 1) * articles).join('\n'),
      labels: [label],
    }));
  });
}
