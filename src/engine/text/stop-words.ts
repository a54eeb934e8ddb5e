import stopWordLists from 'stopwords-iso' with { type: 'json' };

// The list's English part holds "who", "fire" and "it", which are subjects in Chinese news.
const ENGLISH = 'a an and are as at be by for from has have in is of on or that the this to was were will with';

export const STOP_WORDS: ReadonlySet<string> = new Set([...stopWordLists.zh, ...ENGLISH.split(' ')]);
