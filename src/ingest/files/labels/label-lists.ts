import { fileFault } from '../../findings.ts';

/** How often each label cell occurs in an import. */
export type CellCounts = ReadonlyMap<string, number>;

interface Separator {
  /** What messages call it, and what --list-separator would be given. */
  text: string;
  pattern: RegExp;
  /** How readily a single name holds it. */
  inNames: 'never' | 'sometimes' | 'often' | 'usually';
}

const SEPARATORS: Separator[] = [
  { text: '#', pattern: /(?<!#)#(?!#)/, inNames: 'never' },
  { text: '|', pattern: /[|｜]+/, inNames: 'never' },
  { text: ';', pattern: /[;；]/, inNames: 'never' },
  { text: '\n', pattern: /[\r\n]+/, inNames: 'never' },
  { text: ',', pattern: /[,，]/, inNames: 'sometimes' },
  { text: '、', pattern: /、/, inNames: 'often' },
  {
    text: ' ',
    pattern: /(?<=\p{Script=Han})[ \u3000]+(?=\p{Script=Han})|(?<=^[\d ]*\d) +(?=\d[\d ]*$)/u,
    inNames: 'often',
  },
  { text: '/', pattern: /[/／]/, inNames: 'usually' },
  { text: '+', pattern: /\+/, inNames: 'usually' },
  { text: '&', pattern: /&/, inNames: 'usually' },
];
/** A conjunction shows a cell such as `文化,体育和娱乐业` to be one name, and no list. */
const CONJUNCTION = /.[和与與及].| (and|&) /;
/** Bounds the time, since each phrase is looked for in every cell. */
const MOST_PHRASES = 200;
/** As the option's value, it keeps every cell whole. */
const NO_SEPARATOR = 'none';

export interface ListReading {
  /** The separators in use. */
  separators: string[];
  split(cell: string): string[];
}

const partsOf = (cell: string, pattern: RegExp | string): string[] =>
  cell.split(pattern).flatMap((part) => part.trim() || []);

/**
 * Decides from all the cells whether they are lists of labels, and throws if that cannot be told.
 * `known` are the names of the categories that exist already.
 */
export function readLists(
  cells: CellCounts,
  known: ReadonlySet<string>,
  { listSeparator, labelSeparator }: { listSeparator?: string; labelSeparator?: string },
): ListReading {
  if (listSeparator === NO_SEPARATOR) return { separators: [], split: (cell) => [cell] };
  if (listSeparator !== undefined) {
    const pattern = SEPARATORS.find(({ text }) => text === listSeparator)?.pattern;
    return {
      separators: [],
      split: (cell) => partsOf(cell, listSeparator === ' ' || !pattern ? listSeparator : pattern),
    };
  }

  const splitters: ((cell: string) => string[])[] = [];
  const separators: string[] = [];
  let remaining = cells;
  for (const separator of SEPARATORS) {
    if (labelSeparator !== undefined && separator.pattern.test(labelSeparator)) continue;
    const split = splitterFor(separator, remaining, known, labelSeparator);
    if (!split) continue;
    separators.push(separator.text);
    splitters.push(split);
    remaining = splitCounts(remaining, split);
  }
  return { separators, split: (cell) => splitters.reduce((parts, split) => parts.flatMap(split), [cell]) };
}

export function splitCounts(cells: CellCounts, split: (cell: string) => string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [cell, count] of cells) for (const part of split(cell)) counts.set(part, (counts.get(part) ?? 0) + count);
  return counts;
}

/** A cell that the separator divides. */
interface Compound {
  cell: string;
  parts: string[];
}

const isPhrase = ({ parts }: Compound): boolean => CONJUNCTION.test(parts[parts.length - 1]);

function splitterFor(
  { text, pattern, inNames }: Separator,
  cells: CellCounts,
  known: ReadonlySet<string>,
  labelSeparator: string | undefined,
): ((cell: string) => string[]) | undefined {
  const compounds = [...cells.keys()]
    .filter((cell) => pattern.test(cell) && !known.has(cell))
    .map((cell) => ({ cell, parts: partsOf(cell, pattern) }))
    .filter(({ parts }) => parts.length > 1);
  if (compounds.length === 0) return undefined;

  const cellsWith = splitCounts(new Map(compounds.map(({ cell }) => [cell, 1])), (cell) => partsOf(cell, pattern));
  const isAlone = (part: string): boolean => cells.has(part) || known.has(part);
  const recurs = (part: string): boolean => isAlone(part) || (cellsWith.get(part) ?? 0) > 1;
  const isPath = (part: string): boolean => labelSeparator !== undefined && part.includes(labelSeparator);
  // `体育,体育##篮球` names a category and then one below it.
  const hasPaths = compounds.some(({ parts }) =>
    parts.slice(1).some((part) => isPath(part) && (part.startsWith(parts[0]) || isPath(parts[0]))),
  );
  const loose = compounds.filter(({ parts }) => parts.some(recurs));
  const verdict = hasPaths && inNames !== 'usually' ? 'list' : judge(inNames, compounds, loose, isAlone);
  if (verdict === 'whole') return undefined;
  if (verdict === 'unclear') {
    const { cell } = loose[0] ?? compounds[0];
    throw fileFault('LIST_UNCLEAR', { cell, separator: text });
  }

  // Even among lists, a name that never comes apart stays whole.
  const divisible = inNames === 'never' || hasPaths;
  const isName = ({ cell, parts }: Compound): boolean =>
    !parts.some(recurs) && (inNames !== 'sometimes' || (cells.get(cell) ?? 0) > 2);
  const keepsTogether = ({ cell, parts }: Compound): boolean => {
    const holders = compounds.filter((other) => other.cell.includes(cell)).length;
    return parts.every((part) => !isAlone(part) && cellsWith.get(part) === holders);
  };
  const phrases = [
    ...(divisible
      ? []
      : compounds
          .filter(isPhrase)
          .slice(0, MOST_PHRASES)
          .filter(keepsTogether)
          .map(({ cell }) => cell)),
    ...[...known].filter((name) => partsOf(name, pattern).length > 1),
  ];
  const names = new Set(divisible ? [] : compounds.filter(isName).map(({ cell }) => cell));
  return (cell) => {
    if (names.has(cell) || known.has(cell)) return [cell];
    const held = phrases.filter((phrase) => cell.includes(phrase));
    const parts = [
      ...held,
      ...partsOf(
        held.reduce((rest, phrase) => rest.replace(phrase, ''), cell),
        pattern,
      ),
    ];
    return parts.length > 0 ? parts : [cell];
  };
}

function judge(
  inNames: Separator['inNames'],
  compounds: readonly Compound[],
  loose: readonly Compound[],
  isAlone: (part: string) => boolean,
): 'list' | 'whole' | 'unclear' {
  const someAlone = compounds.filter(({ parts }) => parts.some(isAlone));
  const allAlone = someAlone.filter(({ parts }) => parts.every(isAlone));
  const isMost = (some: readonly Compound[], among: readonly Compound[]): boolean =>
    some.length > 0 && some.length >= among.length / 2;
  if (inNames === 'usually') return isMost(allAlone, compounds) ? 'list' : 'whole';

  const hasPlainEvidence = allAlone.length > 0 || someAlone.some((compound) => !isPhrase(compound));
  if (inNames === 'often') {
    if (hasPlainEvidence && isMost(someAlone, compounds)) return 'list';
    return allAlone.length > 0 ? 'unclear' : 'whole';
  }

  // A path keeps its levels in order, and a list does not.
  const firsts = new Set(compounds.map(({ parts }) => parts[0]));
  const isShuffled = compounds.some(({ parts }) =>
    parts.slice(1).some((part) => part !== parts[0] && firsts.has(part)),
  );
  if (inNames === 'never') return someAlone.length > 0 || isShuffled ? 'list' : 'unclear';
  if (loose.length === 0) return 'whole';
  return hasPlainEvidence || (isShuffled && !loose.every(isPhrase)) ? 'list' : 'unclear';
}
