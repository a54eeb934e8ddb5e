import type { Settings } from '../settings.ts';
import type { TermCounts, TermDocument } from '../statistics/term-counts.ts';
import { featureWordsByCategory } from './feature-words.ts';
import { type GrownNode, grow } from './grow.ts';
import { GainMeter } from './information-gain.ts';
import { NodeStrings } from './node-strings.ts';
import type { SplitRules } from './split-finder.ts';
import { type Candidate, TrainingSet } from './training-set.ts';
import { type TreeData, type TreeNode, Y } from './tree-data.ts';
import { WordIndex } from './word-index.ts';
import { combineWords } from './word-strings.ts';

export function fitTree(
  documents: readonly TermDocument[],
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
): TreeData {
  const { asPublished } = settings;
  const features = featureWordsByCategory(counts, termText, settings);
  const set = new TrainingSet(documents, features, counts.termLimit);
  const index = new WordIndex(set);
  const meter = new GainMeter(set);
  const combined = combineWords(set, index, settings.minCooccurrence, asPublished ? Infinity : Y.co);
  const nodeStrings = new NodeStrings(
    set,
    features.map(
      (terms, category) =>
        new Map(
          terms.map((t, at) => [
            set.featureWords[category][at],
            t.documents / (counts.documentFrequency(t.term) + (Y.g ?? 2)),
          ]),
        ),
    ),
  );
  const occurs = ({ words }: Candidate): boolean => words.some((word) => index.frequencies.counts[word] > 0);
  const rules: SplitRules = asPublished
    ? { propose: () => combined.filter(occurs), measure: (m) => meter.byValue(m), cost: () => 1e-3, isLazy: false }
    : {
        propose: (members) => [...nodeStrings.propose(members, index), ...combined.filter(occurs)],
        measure: (m) => meter.byThreshold(m),
        cost: ({ words }) => Math.min(Y.minGain + Y.wordCost * words.length, documents.length / 8),
        isLazy: true,
      };
  const root = grow(set, index, meter, rules, settings.minLeafDocuments);

  const strings = new Map<Candidate, number>(asPublished ? combined.map((string, at) => [string, at]) : []);
  const nodes: TreeNode[] = [];
  const stack: { grown: GrownNode; parent: number | null }[] = [{ grown: root, parent: null }];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { grown, parent } = next;
    const sizes = new Map<number, number>();
    let documentCount = 0;
    for (const [documentClass, size] of grown.classSizes) {
      documentCount += size;
      for (const category of set.categoriesOfClass[documentClass])
        sizes.set(category, (sizes.get(category) ?? 0) + size);
    }
    const distribution = [...sizes]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .map(([category, documentCount]) => ({ category, documentCount }));
    const failed = asPublished && grown.classSizes.size > 1 && documentCount < settings.minLeafDocuments;
    const top = failed ? undefined : distribution[0];
    if (grown.split && !strings.has(grown.split.string)) strings.set(grown.split.string, strings.size);
    for (const child of grown.children.toReversed()) stack.push({ grown: child, parent: nodes.length });
    nodes.push({
      parent,
      depth: parent === null ? 0 : nodes[parent].depth + 1,
      branch: grown.branch,
      wordString: grown.split && (strings.get(grown.split.string) ?? null),
      informationGain: grown.split && grown.split.bits / documentCount,
      category: top?.category ?? null,
      confidence: top ? top.documentCount / documentCount : 0,
      documentCount,
      distribution,
    });
  }
  const wordStrings = [...strings.keys()].map(({ category, words }) => ({
    category,
    words: words.map((word) => termText[set.termOfWord[word]]),
  }));
  return { wordStrings, nodes, featureCount: set.wordCount };
}
