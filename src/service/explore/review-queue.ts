import { chooseForReview, countCandidates, MOST_CANDIDATES } from '../../engine/review/queue.ts';
import type { Selection } from '../../store/document-filter.ts';
import { findMostDoubtful } from '../../store/review-queue.ts';
import { inSlices } from '../../time-slices.ts';
import { fillPage, type Page, type PageRequest, pageOfRanking, rankingStart } from './pages.ts';
import { readCounts } from './profiles.ts';
import type { Reader } from './reader.ts';

// Only this many are ordered for variety, and the rest by doubt alone: labels change the order before anyone gets
// further.
const VARIED = 1000;
const NO_TERMS = new Int32Array(0);

/** The ids of the selected documents, first those whose labels would teach most. */
export async function pageReviewQueue(
  reader: Reader,
  selection: Selection,
  request: PageRequest,
): Promise<Page<number>> {
  const { services, classifier } = reader;
  const end = rankingStart('queue', request) + request.first + 1;
  const doubted = await findMostDoubtful(
    services.database.session,
    selection,
    Math.max(Math.min(end, classifier.storedCount + 1), MOST_CANDIDATES),
  );
  const candidates = doubted.slice(0, countCandidates(doubted.map(({ characters }) => characters)));
  const bags = await services.live.of(classifier).bags.read(classifier, candidates);
  const choices = chooseForReview(
    candidates.map(({ doubt }, at) => ({ doubt, terms: bags[at]?.terms.ids ?? NO_TERMS })),
    (await readCounts(reader)).counts,
  );
  const chosen = new Set<number>();
  await inSlices(candidates.slice(0, Math.min(end, VARIED)), () => chosen.add(choices.next().value));
  const best = [...chosen, ...[...doubted.keys()].filter((at) => !chosen.has(at))];
  const page = pageOfRanking('queue', () => ({ best, total: best.length }), request);
  return fillPage({ ...page, total: () => reader.filters.count(selection) }, (at) => doubted[at].id);
}
