import type { TermBag } from '../statistics/term-counts.ts';
import type { Lexicon } from './lexicon.ts';
import { rarityOf } from './weights.ts';

/** What a word can say of where an event took place. */
export const Kind = {
  OTHER: 0,
  REGION: 1,
  LOCALITY: 2,
  /** A place if a `SUFFIX` or a `LOCATOR` follows. */
  NAME: 3,
  /** 县 or 小区, cut from its name. */
  SUFFIX: 4,
  /** Follows a place, as 发生 does. */
  LOCATOR: 5,
  /** A place beside it is the reporter's, and not the event's. */
  OUTLET: 6,
  /** A disaster or what it does to people: 火灾, 被困. */
  HARM: 7,
} as const;

export interface Word {
  text: string;
  /** 24 bits. */
  hash: number;
  rarity: number;
  kind: number;
}

const SUFFIX = /^(?:[省市县区州镇乡村旗路街岛]|自治[区州县]|地区|街道|社区|小区|大道|群岛)$/;
const ENDS_AS_PLACE = /..(?:[市县区州镇乡村旗路街岛]|街道|大道)$/;
const SHORT_PLACE = /^[^全该各两][县州]$/;
const REGION_SUFFIX = /(?:[省市]|(?:壮族|回族|维吾尔)?自治区|地区)$/;
const LOCATOR = /^(?:发生|突发|境内|附近|海域|近海)$/;
const OUTLET = /^(?:新华|中新|人民|央视|央广)[网社]$|^(?:[日晚早晨时商]报|都市报|新闻网|电视台|日电|专电|日讯|电|讯)$/;
const HARM =
  /^(?:死亡|伤亡|受伤|遇难|丧生|身亡|被困|失联|失踪|受灾|震感|伤)$|(?:中毒|事故|地震|[火洪]灾|车祸|爆炸|起火|坍塌|滑坡|泥石流|坠毁)$/;
// Nearly every report could name it, so it tells none apart.
const HOME = '中国';
const HAN = /^[\u4e00-\u9fff]+$/;

export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8;
}

function kindOf(text: string, { shares, regions, localities, possiblePlaces }: Lexicon): number {
  if (text === HOME || !HAN.test(text)) return Kind.OTHER;
  if (SUFFIX.test(text)) return Kind.SUFFIX;
  if (LOCATOR.test(text)) return Kind.LOCATOR;
  if (HARM.test(text)) return Kind.HARM;
  if (OUTLET.test(text)) return Kind.OUTLET;
  if (regions.has(text) || (text.length > 2 && regions.has(text.replace(REGION_SUFFIX, '')))) return Kind.REGION;
  if (localities.has(text) || SHORT_PLACE.test(text)) return Kind.LOCALITY;
  const isName = text.length > 1 && (!shares.has(text) || possiblePlaces.has(text));
  if (!isName) return Kind.OTHER;
  return ENDS_AS_PLACE.test(text) ? Kind.LOCALITY : Kind.NAME;
}

/** The documents stored before a batch. A word's rarity is counted over both. */
export interface Background {
  readonly size: number;
  holding(hash: number): number;
}

/** Looks up the words of a batch of documents, each once. The bags' ids are positions in `texts`. */
export class Words {
  readonly #texts: readonly string[];
  readonly #lexicon: Lexicon;
  readonly #read: (Word | undefined)[];
  readonly #holding: Int32Array;
  #batchSize = 0;
  #earlier: number | undefined;

  constructor(texts: readonly string[], lexicon: Lexicon) {
    this.#texts = texts;
    this.#lexicon = lexicon;
    this.#read = new Array(texts.length);
    this.#holding = new Int32Array(texts.length);
  }

  /** Call it for each document of the batch before any is read. */
  count({ ids }: TermBag): void {
    this.#batchSize++;
    for (let at = 0; at < ids.length; at++) this.#holding[ids[at]]++;
  }

  /** The batch may be added to `background` as it is read: a word is looked up before any document adds it. */
  of({ ids }: TermBag, background: Background): Word[] {
    const words: Word[] = [];
    for (let at = 0; at < ids.length; at++) words.push(this.#read[ids[at]] ?? this.#lookUp(ids[at], background));
    return words;
  }

  #lookUp(position: number, background: Background): Word {
    this.#earlier ??= background.size;
    const text = this.#texts[position];
    const hash = hashOf(text);
    const share = this.#lexicon.shares.get(text) ?? 0;
    // Earlier documents keep only their weightiest words, so a common word is counted by its share in the lexicon.
    const holding = Math.max(background.holding(hash), share * this.#earlier) + this.#holding[position];
    const rarity = rarityOf(holding, this.#earlier + this.#batchSize, share);
    const word = { text, hash, rarity, kind: kindOf(text, this.#lexicon) };
    this.#read[position] = word;
    return word;
  }
}
