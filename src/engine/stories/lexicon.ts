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
// An ordinary word that is also a county's name, such as 公安, is more frequent than this in jieba's dictionary.
const RARE_FREQUENCY = 1000;
const RARE_PLACE_FREQUENCY = 300;

function countries(): string[] {
  const names = new Intl.DisplayNames('zh-Hans', { type: 'region', fallback: 'none' });
  return LETTERS.flatMap((first) => LETTERS.flatMap((second) => names.of(first + second) ?? []));
}

/** Reads jieba's dictionary (word, frequency, tag) and its table of inverse document frequencies. */
export function parseLexicon(dictionary: string, idfTable: string): Lexicon {
  const shares = new Map<string, number>();
  for (const [, word, idf] of idfTable.matchAll(/\n(\S+) (\d\.\d+)/g))
    shares.set(word, Math.min(1, Math.exp(LEAST_IDF - Number(idf))));

  const localities = new Set<string>();
  const possiblePlaces = new Set<string>();
  for (const [, word, frequency] of dictionary.matchAll(/\n(\S{2,}) (\d+) ns\b/g))
    (Number(frequency) < RARE_PLACE_FREQUENCY ? localities : possiblePlaces).add(word);
  const ordinary = new Set<string>();
  for (const [, word, frequency] of dictionary.matchAll(/\n(\S{2,3}) (\d{4,}) (?!ns\b)/g))
    if (Number(frequency) >= RARE_FREQUENCY) ordinary.add(word);
  for (const [, name] of dictionary.matchAll(/\n(\S{2,4})(?:县 |市 \d+ ns\b)/g))
    if (!ordinary.has(name)) localities.add(name);
  return { shares, regions: new Set([...PROVINCES.split(' '), ...countries()]), localities, possiblePlaces };
}
