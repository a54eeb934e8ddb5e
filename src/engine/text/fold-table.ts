import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalCharacters from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';

export const DROPPED = 0;
export const SPACE = 32;

const UNITS = 0x10000;
// Simplified text uses these too (著名, 乾隆), so folding them would damage it.
const ALSO_SIMPLIFIED = '著乾';

function characterPairs(entries: string): Map<string, string> {
  const pairs = entries.split('|').map((entry) => entry.split(' ', 2) as [string, string]);
  return new Map(pairs.filter(([from, to]) => from.length === 1 && to.length === 1));
}

function foldWidthAndCase(character: string): number {
  if (/[\s\u0085]/.test(character) && character !== '\ufeff') return SPACE;
  if (/[\p{Cc}\p{Default_Ignorable_Code_Point}\ufffd]/u.test(character)) return DROPPED;
  const folded = character.normalize('NFKC').toLowerCase();
  return (folded.length === 1 ? folded : character).charCodeAt(0);
}

function buildFoldTable(): Uint16Array {
  const table = new Uint16Array(UNITS);
  for (let unit = 0; unit < UNITS; unit++) {
    const hasNoOtherForm = unit >= 0x3400 && unit < 0xa000;
    table[unit] = hasNoOtherForm ? unit : foldWidthAndCase(String.fromCharCode(unit));
  }

  const simplified = characterPairs(traditionalCharacters);
  const replace = (from: string, to: string): void => {
    if (!ALSO_SIMPLIFIED.includes(from)) table[from.charCodeAt(0)] = to.charCodeAt(0);
  };
  for (const [variant, standard] of characterPairs(`${hongKongVariants}|${taiwanVariants}`)) {
    replace(variant, simplified.get(standard) ?? variant);
  }
  for (const [from, to] of simplified) replace(from, to);

  // Follow chains, so that folding twice changes nothing.
  for (let round = 0; round < 2; round++) {
    for (let unit = 0; unit < UNITS; unit++) table[unit] = table[table[unit]];
  }
  return table;
}

/** The folded form of each UTF-16 unit. One unit never becomes two, which keeps spans cheap. */
export const FOLD: Uint16Array = buildFoldTable();
