import type { Settings } from '../../settings.ts';
import type { TreeNode } from './tree-data.ts';

/** What reached a node in training. */
export interface Arrivals extends Pick<TreeNode, 'documentCount' | 'distribution'> {
  /** Documents with no category, and blanks. */
  offTopic: number;
  /** Empty documents that the refined tree adds. They are not in `documentCount`. */
  blanks: number;
  isLeaf: boolean;
  isPure: boolean;
}

export type NodeVerdict = Pick<TreeNode, 'category' | 'confidence'>;

/** Splits are chosen to make leaves pure, so a leaf's majority share overstates how often it is right. */
export interface Doubt {
  /** A leaf of this many documents keeps a part of its majority share that is half way from `floor` to 1. */
  documents: number;
  /** How much of its majority share the smallest leaf keeps. */
  floor: number;
}

export function publishedVerdict(arrivals: Arrivals, { minLeafDocuments }: Settings): NodeVerdict {
  const { documentCount, distribution, offTopic, isLeaf, isPure } = arrivals;
  const isFailed = isLeaf && !isPure && documentCount < minLeafDocuments;
  if (isFailed || documentCount === 0) return { category: null, confidence: 0 };
  return majority(distribution, offTopic, documentCount, isLeaf);
}

export function refinedVerdict(
  { documentCount, distribution, offTopic, blanks, isLeaf }: Arrivals,
  doubt: Doubt,
): NodeVerdict {
  const size = documentCount + (isLeaf ? blanks : 0);
  const { category, confidence } = majority(distribution, offTopic, size, isLeaf);
  return { category, confidence: (confidence * (size + doubt.documents * doubt.floor)) / (size + doubt.documents) };
}

function majority(
  distribution: Arrivals['distribution'],
  offTopic: number,
  size: number,
  isLeaf: boolean,
): NodeVerdict {
  const largest = distribution.at(0);
  if (!largest || (isLeaf && offTopic > largest.documentCount)) return { category: null, confidence: offTopic / size };
  return { category: largest.category, confidence: largest.documentCount / size };
}
