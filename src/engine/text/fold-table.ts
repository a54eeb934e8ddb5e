import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalCharacters from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';
import { lookAlikeOf } from './radicals.ts';

/** In a table: the unit has not been met yet. */
export const UNSEEN = 0;
export const DROPPED = 1;
export const SPACE = 32;

/** How UTF-16 units are folded. One never becomes two, which keeps spans cheap. */
export interface Folding {
  fold: (unit: number) => number;
  /** What `fold` has given so far. Filling it for every unit would take longer than loading a model. */
  table: Uint16Array;
}

export const foldingOf = (fold: Folding['fold']): Folding => ({ fold, table: new Uint16Array(0x10000) });

// Simplified text uses these too (著名, 乾隆), so folding them would damage it.
const ALSO_SIMPLIFIED = '著乾';

function unitPairs(entries: string): Map<number, number> {
  const pairs = new Map<number, number>();
  for (const entry of entries.split('|')) {
    if (entry[1] === ' ' && (entry[3] ?? ' ') === ' ') pairs.set(entry.charCodeAt(0), entry.charCodeAt(2));
  }
  return pairs;
}

const SIMPLIFIED = unitPairs(traditionalCharacters);
const STANDARD = unitPairs(`${hongKongVariants}|${taiwanVariants}`);

function foldOnce(unit: number): number {
  const character = String.fromCharCode(unit);
  if (ALSO_SIMPLIFIED.includes(character)) return unit;
  const simplified = SIMPLIFIED.get(unit) ?? SIMPLIFIED.get(STANDARD.get(unit) ?? unit);
  if (simplified) return simplified;
  if (unit >= 0x3400 && unit < 0xa000) return unit;
  if (/[\s\u0085]/.test(character) && character !== '\ufeff') return SPACE;
  if (/[\p{Cc}\p{Default_Ignorable_Code_Point}\ufffd]/u.test(character)) return DROPPED;
  const folded = character.normalize('NFKC').toLowerCase();
  return folded.length === 1 ? folded.charCodeAt(0) : unit;
}

/** Folds width, case and Traditional characters. Default keys are made with it, so it must never change. */
export function foldForm(unit: number): number {
  const folded = foldOnce(unit);
  return folded === unit ? unit : foldForm(folded);
}

/** Also folds radicals into the characters that they look like. */
export const foldUnit = (unit: number): number => foldForm(lookAlikeOf(unit));
