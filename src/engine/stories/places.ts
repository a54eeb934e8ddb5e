import { hashOf, Kind, type Word } from './words.ts';

/** Places, each as a hash of its first two characters, so that 长宁 and 长宁县 are one. */
export interface Places {
  /** Where the event took place: the first address given, such as 四川, 宜宾, 长宁. */
  scene: number[];
  /** The other places that the text names. */
  mentioned: number[];
  /** Whether it opens as the report of an accident or a disaster does. Its place and date then say which one. */
  isIncident: boolean;
}

const MAX_SCENE = 5;
const MAX_MENTIONED = 16;
// The scene is looked for among this many words.
const OPENING_WORDS = 50;

function isPlace(words: readonly Word[], at: number): boolean {
  const { kind } = words[at];
  if (kind !== Kind.NAME) return kind === Kind.REGION || kind === Kind.LOCALITY;
  const next = words[at + 1]?.kind;
  return next === Kind.SUFFIX || next === Kind.LOCATOR;
}

/** As in 新华社北京1月4日电, and 长沙晚报. */
const isDateline = (words: readonly Word[], at: number): boolean =>
  words[at + 1]?.kind === Kind.OUTLET || (words[at - 1]?.kind === Kind.OUTLET && words[at - 1].text.length > 2);

/** `words` are a document's distinct words, in order of first occurrence. */
export function placesOf(words: readonly Word[]): Places {
  const scene: number[] = [];
  const mentioned: number[] = [];
  const isIncident = words.some(({ kind }, at) => at < OPENING_WORDS && kind === Kind.HARM);
  let isLocal = false;
  let addressEnd = -1;
  for (let at = 0; at < words.length && mentioned.length < MAX_MENTIONED; at++) {
    if (words[at].kind === Kind.SUFFIX && at === addressEnd) addressEnd++;
    if (!isPlace(words, at)) continue;
    const place = hashOf(words[at].text.slice(0, 2));
    const isRegion = words[at].kind === Kind.REGION;
    // A headline often gives the province alone, and leaves the county to the text.
    const continues = scene.length === 0 || at === addressEnd || (!isLocal && !isRegion);
    if (continues && at < OPENING_WORDS && scene.length < MAX_SCENE && !isDateline(words, at)) {
      if (!scene.includes(place)) scene.push(place);
      isLocal ||= !isRegion;
      addressEnd = at + 1;
    } else if (!scene.includes(place) && !mentioned.includes(place)) mentioned.push(place);
  }
  return { scene, mentioned, isIncident };
}
