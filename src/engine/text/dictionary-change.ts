import { compareText, normalise } from './normalise.ts';
import type { Dictionary } from './segmenter.ts';

export const DICTIONARY_LISTS = ['addWords', 'removeWords', 'addStopWords', 'removeStopWords'] as const;

export type DictionaryChange = Record<(typeof DICTIONARY_LISTS)[number], string[]>;

function without(words: readonly string[], removed: readonly string[]): string[] {
  const gone = new Set(removed);
  return words.filter((word) => !gone.has(word));
}

/** Removals apply before additions. */
export function changeDictionary({ words, stopWords }: Dictionary, change: DictionaryChange): Dictionary {
  const edit = (current: readonly string[], removed: string[], added: string[]): string[] =>
    [...new Set([...without(current, removed), ...added])].sort(compareText);
  return {
    words: edit(words, change.removeWords, change.addWords),
    stopWords: edit(stopWords, change.removeStopWords, change.addStopWords),
  };
}

/** The least change that turns `from` into `to`. */
export const changeBetween = (from: Dictionary, to: Dictionary): DictionaryChange => ({
  addWords: without(to.words, from.words),
  removeWords: without(from.words, to.words),
  addStopWords: without(to.stopWords, from.stopWords),
  removeStopWords: without(from.stopWords, to.stopWords),
});

export const wordsOfChange = (change: DictionaryChange): string[] => DICTIONARY_LISTS.flatMap((list) => change[list]);

/** For a dictionary that an earlier text analysis normalised. */
export function normaliseDictionary({ words, stopWords }: Dictionary): Dictionary {
  const renew = (list: readonly string[]): string[] =>
    [...new Set(list.map((word) => normalise(word)))].filter(Boolean).sort(compareText);
  return { words: renew(words), stopWords: renew(stopWords) };
}
