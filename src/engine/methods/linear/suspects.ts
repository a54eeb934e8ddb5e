import type { Corpus } from '../../corpus.ts';
import { stratifiedFolds } from '../../evaluation/folds.ts';
import { reprintGroups } from '../../reprints/groups.ts';
import { applyBalance } from './balance.ts';
import { blend, calibrate, scoreFolds } from './calibrate.ts';
import { poseProblem } from './fit-linear.ts';
import { floorAt } from './relevance.ts';
import { lengthOf } from './vocabulary.ts';

export interface Suspect {
  id: number;
  /** The best category of a model that had not learned the document. */
  suggestion: number;
}

const FOLDS = 5;

/** Every training document, by how far a model fitted without it prefers another category to its own. */
export function rankSuspects({ documents, categoryIds, settings }: Corpus): Suspect[] {
  const problem = poseProblem(documents);
  if (problem.columns < 2) return [];
  const parts = scoreFolds(problem, stratifiedFolds(problem.labels, FOLDS, FOLDS, reprintGroups(documents)));
  const { bayesShare, balance, relevance } = calibrate(problem, settings.multiLabel, parts);
  return parts
    .map((part) => {
      const own = problem.labels[part.index];
      const blended = blend(part, bayesShare);
      // An off-topic example is compared with the floor, which is one of unbalanced scores.
      const scores = [...(balance && own.length > 0 ? applyBalance(blended, balance) : blended)];
      const floor = relevance ? floorAt(relevance, lengthOf(problem.matrix.row(part.index))) : 0;
      const weakestOwn = own.length > 0 ? Math.min(...own.map((column) => scores[column])) : floor;
      const strongestOther = Math.max(-Number.MAX_VALUE, ...scores.filter((_, column) => !own.includes(column)));
      const best = problem.categories[scores.indexOf(Math.max(...scores))];
      return { id: documents[part.index].id, suggestion: categoryIds[best], margin: weakestOwn - strongestOther };
    })
    .sort((left, right) => left.margin - right.margin)
    .map(({ id, suggestion }) => ({ id, suggestion }));
}
