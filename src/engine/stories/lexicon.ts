import type { Steps } from '../text/segmenter.ts';

/** What is known of words before any document is stored. */
export interface Lexicon {
  /** For common words, the share of documents at large that hold them. */
  shares: ReadonlyMap<string, number>;
  /** Countries and provinces. */
  regions: ReadonlySet<string>;
  /** Smaller places. */
  localities: ReadonlySet<string>;
  /** Words that are places where the context says so. The dictionary's tag alone also takes in 美丽 and 深度. */
  possiblePlaces: ReadonlySet<string>;
}

const PROVINCES =
  '河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 云南 陕西 甘肃 青海 台湾 ' +
  '内蒙古 广西 西藏 宁夏 新疆 北京 天津 上海 重庆 香港 澳门';
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
// The commonest words have about this inverse document frequency in jieba's table.
const LEAST_IDF = 2.5;
const MATCHES_A_STEP = 200;
// Below this frequency, a word that is tagged as a place nearly always is one.
const RARE_PLACE_FREQUENCY = 300;

function countries(): string[] {
  const names = new Intl.DisplayNames('zh-Hans', { type: 'region', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.flatMap((second) => names.of(first + second) ?? []));
}

function* scan(text: string, pattern: RegExp, visit: (word: string, figure: number) => unknown): Steps<void> {
  let matches = 0;
  for (const match of text.matchAll(pattern)) {
    visit(match[1], Number(match[2]));
    if (++matches % MATCHES_A_STEP === 0) yield;
  }
}

/** Reads jieba's dictionary (word, frequency, tag) and its table of inverse document frequencies. */
export function* parseLexicon(dictionary: string, idfTable: string): Steps<Lexicon> {
  const shares = new Map<string, number>();
  yield* scan(idfTable, /\n([^ \n]+) (\d\.\d\d)/g, (word, idf) =>
    shares.set(word, Math.min(1, Math.exp(LEAST_IDF - idf))),
  );

  const [localities, possiblePlaces, ordinary] = [new Set<string>(), new Set<string>(), new Set<string>()];
  yield* scan(dictionary, /\n([^ \n]{2,}) (\d+) ns\b/g, (word, frequency) =>
    (frequency < RARE_PLACE_FREQUENCY ? localities : possiblePlaces).add(word),
  );
  // The frequent words that are not tagged as places, such as 公安, which is also a county's name.
  yield* scan(dictionary, /\n([^ \n]{2,3}) \d{4,} (?!ns\b)/g, (word) => ordinary.add(word));
  yield* scan(dictionary, /\n([^ \n]{2,4})(?:县 |市 \d+ ns\b)/g, (name) => ordinary.has(name) || localities.add(name));
  return { shares, regions: new Set([...PROVINCES.split(' '), ...countries()]), localities, possiblePlaces };
}
