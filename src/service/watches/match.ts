import type { Hierarchy } from '../../engine/hierarchy.ts';
import type { Session } from '../../store/database.ts';
import { addDeliveries, type Match } from '../../store/deliveries.ts';
import type { VersionRef } from '../../store/documents.ts';
import { listWatches, type Watch } from '../../store/watches.ts';
import type { Classification } from '../classify/classification.ts';
import type { Classifier } from '../registry.ts';

type Accepted = Pick<Match, 'categoryId' | 'confidence'>;

/** Best first. */
function acceptedOf(hierarchy: Hierarchy, answer: Classification): Accepted[] {
  const { accepted, confidence } = answer.decision;
  const scores = accepted.length > 1 ? answer.scores(accepted.length) : [];
  return accepted.flatMap((id, at) => {
    const category = hierarchy.get(id);
    return category ? { categoryId: category.id, confidence: scores[at]?.probability ?? confidence } : [];
  });
}

function askedBy(hierarchy: Hierarchy, { categoryIds, minConfidence }: Watch): (accepted: Accepted) => boolean {
  const wanted = new Set(categoryIds.flatMap((id) => hierarchy.family(hierarchy.get(id)?.id ?? id)));
  return ({ categoryId, confidence }) =>
    (wanted.size === 0 || wanted.has(categoryId)) && confidence >= (minConfidence ?? 0);
}

/** Makes the deliveries for new predictions, in the transaction that saves them. `locked` is as it was before that. */
export async function alertWatches(
  session: Session,
  locked: Classifier,
  answered: readonly { document: VersionRef; answer: Classification }[],
): Promise<void> {
  if (!answered.some(({ answer }) => answer.decision.outcome === 'ACCEPTED')) return;
  for (const watch of await listWatches(session, locked.id)) {
    const isAsked = askedBy(locked.categories, watch);
    const matches = answered.flatMap(({ document: { id, revision }, answer }) => {
      if (answer.isProvisional) return [];
      const isArriving = revision > locked.revision;
      const best = (isArriving || id >= watch.firstDocumentId) && acceptedOf(locked.categories, answer).find(isAsked);
      return best ? { documentId: id, revision, ...best } : [];
    });
    await addDeliveries(session, watch, locked.id, matches);
  }
}
