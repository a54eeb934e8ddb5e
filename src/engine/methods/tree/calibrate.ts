import type { Settings } from '../../settings.ts';
import { TermCounts, type TermDocument, wordsOf } from '../../statistics/term-counts.ts';
import { DecisionTree } from './decision-tree.ts';
import { draftTree, withVerdicts } from './draft.ts';
import { type Arrivals, type Doubt, refinedVerdict } from './verdict.ts';

/** For a corpus too small to say otherwise. */
const USUAL_DOUBT: Doubt = { documents: 2, floor: 0.5 };
const DOUBTS: Doubt[] = [0.5, 1, 2, 3, 5, 8, 12, 20, 30, 50, 80].flatMap((documents) =>
  [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8].map((floor) => ({ documents, floor })),
);
const MIN_DOCUMENTS = 40;
const MAX_TRIAL_DOCUMENTS = 5000;
const MAX_HELD_OUT = 2000;

interface Outcome {
  leaf: Arrivals;
  isRight: boolean;
}

/** Log loss, plus a prior that keeps the result near `USUAL_DOUBT` while there are few outcomes. */
function loss(outcomes: readonly Outcome[], doubt: Doubt): number {
  let total = Math.log(doubt.documents / USUAL_DOUBT.documents) ** 2 + (4 * (doubt.floor - USUAL_DOUBT.floor)) ** 2;
  for (const { leaf, isRight } of outcomes) {
    const { confidence } = refinedVerdict(leaf, doubt);
    total -= Math.log(isRight ? confidence : 1 - confidence);
  }
  return total;
}

/** Grows a trial tree on the first documents, and finds the doubt that best predicts its mistakes on the next. */
export function fitDoubt(documents: readonly TermDocument[], termText: readonly string[], settings: Settings): Doubt {
  if (documents.length < MIN_DOCUMENTS) return USUAL_DOUBT;
  const learned = documents.slice(0, Math.min(Math.floor(0.75 * documents.length), MAX_TRIAL_DOCUMENTS));
  const draft = draftTree(learned, TermCounts.of(learned), termText, settings);
  const trial = withVerdicts(draft, (arrivals) => refinedVerdict(arrivals, USUAL_DOUBT));
  const tree = new DecisionTree(trial);

  const outcomes: Outcome[] = [];
  for (const { terms, categories } of documents.slice(learned.length, learned.length + MAX_HELD_OUT)) {
    const path = tree.walk(wordsOf(terms, termText));
    const { node } = path[path.length - 1];
    const { category } = trial.nodes[node];
    if (category !== null) outcomes.push({ leaf: draft.nodes[node].arrivals, isRight: categories.includes(category) });
  }
  const losses = DOUBTS.map((doubt) => loss(outcomes, doubt));
  return DOUBTS[losses.indexOf(Math.min(...losses))];
}
