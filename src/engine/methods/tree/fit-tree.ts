import type { Settings } from '../../settings.ts';
import type { TermCounts, TermDocument } from '../../statistics/term-counts.ts';
import { fitDoubt } from './calibrate.ts';
import { draftTree, withVerdicts } from './draft.ts';
import type { TreeData } from './tree-data.ts';
import { publishedVerdict, refinedVerdict } from './verdict.ts';

/**
 * `counts` are those of the documents, which come in content-hash order; categories are numbered in name order.
 * `originals` are the documents less their reprints, which would make a trial tree look surer than it is.
 */
export function fitTree(
  documents: readonly TermDocument[],
  counts: TermCounts,
  termText: readonly string[],
  settings: Settings,
  originals: readonly TermDocument[] = documents,
): TreeData {
  const draft = draftTree(documents, counts, termText, settings);
  if (settings.asPublished) return withVerdicts(draft, (arrivals) => publishedVerdict(arrivals, settings));
  const doubt = fitDoubt(originals, termText, settings);
  return withVerdicts(draft, (arrivals) => refinedVerdict(arrivals, doubt));
}
