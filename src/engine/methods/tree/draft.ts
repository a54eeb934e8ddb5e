import type { Settings } from '../../settings.ts';
import type { TermCounts, TermDocument } from '../../statistics/term-counts.ts';
import { featureWordsByCategory } from './feature-words.ts';
import { grow } from './grow.ts';
import { GainMeter } from './information-gain.ts';
import { outline } from './outline.ts';
import { publishedRules, refinedRules } from './split-rules.ts';
import { type Candidate, TrainingSet } from './training-set.ts';
import type { TreeData, TreeNode } from './tree-data.ts';
import type { Arrivals, NodeVerdict } from './verdict.ts';
import { WordIndex } from './word-index.ts';
import { combineWords } from './word-strings.ts';

/** A tree whose nodes have no verdict yet. */
export interface Draft extends Omit<TreeData, 'nodes'> {
  nodes: (Omit<TreeNode, keyof NodeVerdict | keyof Arrivals> & { arrivals: Arrivals })[];
}

/** How many combined strings each category keeps. Later ones seldom beat the strings made for a node. */
const REFINED_COMBINED_STRINGS = 3;
const BLANK: TermDocument = { terms: { ids: new Int32Array(0), counts: new Int32Array(0) }, categories: [] };

/** Without empty off-topic documents to set apart, the last category would get every text that matches nothing. */
const blanksFor = (documentCount: number): TermDocument[] =>
  Array.from({ length: Math.max(2, Math.ceil(Math.sqrt(documentCount) / 2)) }, () => BLANK);

export function draftTree(
  documents: readonly TermDocument[],
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
): Draft {
  const { asPublished, minCooccurrence, minLeafDocuments } = settings;
  const features = featureWordsByCategory(counts, termText, settings);
  const examples = asPublished ? documents : documents.concat(blanksFor(documents.length));
  const set = new TrainingSet(examples, features, counts.termLimit);
  const index = new WordIndex(set);
  const meter = new GainMeter(set);
  const combined = combineWords(set, index, minCooccurrence, asPublished ? Infinity : REFINED_COMBINED_STRINGS);
  const rules = asPublished
    ? publishedRules(combined, index, meter)
    : refinedRules(combined, index, meter, set, features);
  const root = grow([...examples.keys()], index, meter, rules, minLeafDocuments);

  const wordStrings: Draft['wordStrings'] = [];
  const numbers = new Map<string, number>();
  const numberOf = ({ category, words }: Candidate): number => {
    const key = `${category}:${words.toSorted()}`;
    const number =
      numbers.get(key) ??
      wordStrings.push({ category, words: words.map((word) => termText[set.termOfWord[word]]) }) - 1;
    numbers.set(key, number);
    return number;
  };
  if (asPublished) combined.forEach(numberOf);

  const nodes = outline(root, set, documents.length).map(({ grown: { branch, split }, parent, depth, arrivals }) => ({
    parent,
    depth,
    branch,
    wordString: split && numberOf(split.string),
    informationGain: split && split.bits / (arrivals.documentCount + arrivals.blanks),
    arrivals,
  }));
  return { wordStrings, nodes, featureCount: set.wordCount };
}

export function withVerdicts(draft: Draft, judge: (arrivals: Arrivals) => NodeVerdict): TreeData {
  const nodes = draft.nodes.map(({ arrivals, ...node }) => {
    const { documentCount, distribution } = arrivals;
    return { ...node, ...judge(arrivals), documentCount, distribution };
  });
  return { ...draft, nodes };
}
