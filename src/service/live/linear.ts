import { LinearModel } from '../../engine/methods/linear/linear-model.ts';
import { decodeSnapshot, emptySnapshot } from '../../engine/methods/linear/snapshot.ts';
import { seededRandom, shuffle } from '../../engine/random.ts';
import { readSnapshot } from '../../store/models.ts';
import { inSlices } from '../../time-slices.ts';
import type { Subject } from './follower.ts';

const MANY_DOCUMENTS = 100;

/** LINEAR: the settled snapshot, and what has been learned and forgotten since. */
export const linearSubject: Subject<LinearModel> = {
  isFitted: true,

  async load({ session }, classifier) {
    const buffer = await readSnapshot(session, classifier);
    if (!buffer) return null;
    const value = new LinearModel(buffer.byteLength > 0 ? decodeSnapshot(buffer) : emptySnapshot());
    return { value, classifier, revision: classifier.settledRevision };
  },

  async replay(model, { removed, added }) {
    await inSlices(removed, (document) => model.forget(document));
    model.expect(added.flatMap((document) => document.categories));
    // Files often list one category after another, and learning in that order would favour the last.
    await inSlices(shuffle([...added], seededRandom(1)), (document) =>
      model.learn(document, added.length > MANY_DOCUMENTS),
    );
  },

  bytes: (model) => model.bytes,
};
