import { decide, type Links, type Outcome, rankScores, type Thresholds, type Verdict } from '../decision.ts';
import type { Hierarchy } from '../hierarchy.ts';

/** What is needed to score answers. Categories are numbered by name, those that label a document first. */
export interface Rubric {
  names: readonly string[];
  /** How many of `names` are labels. The others can only be answers. */
  labelCount: number;
  links: Links;
  thresholds: Thresholds;
  numberOf: ReadonlyMap<number, number>;
}

export interface Labelled {
  id: number;
  /** None for a document that is off topic. */
  categories: readonly number[];
}

/** One document's result. */
export interface Answer {
  documentId: number;
  expected: readonly number[];
  /** The best-scoring category, even if rejected. With `multiLabel`, all that were accepted. Never a parent. */
  predicted: readonly number[];
  /** The best score. */
  confidence: number;
  /** What a caller gets. */
  outcome: Outcome;
  accepted: readonly number[];
}

/** A row and a column of a confusion matrix. */
export type Cell<Name> = [expected: Name | null, given: Name | null];

export const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

/** `labels` come by name. `hierarchy` adds the other categories, and the parents. */
export function rubricOf(
  labels: readonly { id: number; name: string }[],
  thresholds: Thresholds,
  hierarchy?: Hierarchy,
): Rubric {
  const ids = new Set(labels.map(({ id }) => id));
  const others = hierarchy ? [...hierarchy.all, ...hierarchy.removed].filter(({ id }) => !ids.has(id)) : [];
  const categories = [...labels, ...others];
  const numberOf = new Map(categories.map(({ id }, number) => [id, number]));
  const links = hierarchy?.links.map((link) => link.map((id) => numberOf.get(id)) as [number, number]) ?? [];
  return { names: categories.map(({ name }) => name), labelCount: labels.length, links, thresholds, numberOf };
}

export function toAnswer({ id, categories }: Labelled, verdict: Verdict, { thresholds, links }: Rubric): Answer {
  const direct = decide(verdict, thresholds);
  const { outcome, accepted } = direct.outcome === 'LOW_CONFIDENCE' ? decide(verdict, thresholds, links) : direct;
  const isBestShown = direct.accepted.length === 0 && categories.length > 0;
  const predicted = isBestShown ? rankScores(verdict, 1).map((score) => score.category) : direct.accepted;
  return { documentId: id, expected: categories, predicted, confidence: direct.confidence, outcome, accepted };
}

/** The labels with all their parents: whatever is true of the document. */
export function truthsOf(expected: readonly number[], links: Links): readonly number[] {
  if (links.length === 0) return expected;
  const truths = [...expected];
  for (const [child, parent] of links) if (truths.includes(child) && !truths.includes(parent)) truths.push(parent);
  return truths;
}

export const isSameSet = <Name>(left: readonly Name[], right: readonly Name[]): boolean =>
  left.length === right.length && left.every((name) => right.includes(name));

/**
 * The cells that a document counts in. Each label that was missed is paired with one that was given wrongly, and null
 * stands in where either runs out. So a row adds up to a category's labels, and a column to the times it was given.
 */
export function cellsOf<Name>(expected: readonly Name[], given: readonly Name[]): Cell<Name>[] {
  const missed = expected.filter((name) => !given.includes(name));
  const extra = given.filter((name) => !expected.includes(name));
  const cells = expected.filter((name) => given.includes(name)).map((name): Cell<Name> => [name, name]);
  for (let at = 0; at < Math.max(missed.length, extra.length); at++)
    cells.push([missed[at] ?? null, extra[at] ?? null]);
  return cells.length > 0 ? cells : [[null, null]];
}
