export interface WordString {
  category: number;
  words: string[];
}

export interface ValueRange {
  min: number;
  max: number;
}

export interface CategoryCount {
  category: number;
  documentCount: number;
}

export interface TreeNode {
  parent: number | null;
  depth: number;
  /** The values of the parent's word string that lead here. */
  branch: ValueRange | null;
  /** An index into the word strings; null at a leaf. */
  wordString: number | null;
  /** In bits. */
  informationGain: number | null;
  /** Null at a leaf that rejects: a failed one has confidence 0, an off-topic one more. */
  category: number | null;
  confidence: number;
  documentCount: number;
  /** Largest first. */
  distribution: CategoryCount[];
}

export interface TreeData {
  wordStrings: WordString[];
  /** In preorder, siblings by rising value: the root is node 0 and a subtree is a contiguous range. */
  nodes: TreeNode[];
  /** How many distinct terms are feature words. */
  featureCount: number;
}

export type TreeShape = Pick<TreeData, 'wordStrings' | 'nodes'>;

export const MAX_STRING_WORDS = 10;
/** A document's value for a string is how many of its words occur, up to this. */
export const MAX_VALUE = 6;
