import type { Hierarchy } from '../../engine/hierarchy.ts';
import { normaliseDictionary } from '../../engine/text/dictionary-change.ts';
import { blankRow, type CategoryShape, shapeOf, toRows } from '../../store/category-rows.ts';
import { keysEdited } from '../../store/history/past-documents.ts';
import { findVersion, type Version } from '../../store/versions.ts';
import type { Services } from '../services.ts';
import { requireVersion } from '../versions/choose.ts';
import { type Change, toChange } from '../write/change.ts';
import { labelledFor } from './pinned.ts';
import { type Destination, returnTo } from './return-to.ts';
import { isStill, stateAt, type Timeline } from './timelines.ts';

function destinationIn(version: Version, categories: Hierarchy, timeline: Timeline): Destination | undefined {
  const { present } = timeline;
  const pinned = stateAt(timeline, version.revision);
  const then = pinned && labelledFor(version, categories, pinned);
  if (then?.role === 'TRAINING') return then;
  // Other documents stay as they are, except that one which a merge has moved since returns to its category.
  if (present?.role !== 'TRAINING') return then && isStill(timeline, then, categories) ? then : undefined;
  if (then?.role === 'HELD_OUT') return then;
  return { ...present, role: 'UNLABELLED', categories: [], relabelSource: null };
}

/** The version's categories, and a nameless shape, which removes it, for each one made since. */
const shapesIn = (version: Version, present: Hierarchy): CategoryShape[] =>
  [
    ...toRows(version.categories),
    ...present.all.filter(({ id }) => !version.categories.get(id)).map(({ id }) => blankRow(id)),
  ].map(shapeOf);

/** Returns the training documents, categories, settings and dictionary to a version, as one change. */
export async function revert(
  services: Pick<Services, 'registry' | 'segmenting' | 'writer'>,
  name: string,
  versionName: string,
): Promise<Change> {
  const written = await services.writer.run(name, async (write) => {
    const { session, before: classifier } = write;
    const { id } = requireVersion(classifier, versionName, ['version']);
    const version = (await findVersion(session, classifier.id, { id })) as Version;
    write.change.kind = 'REVERT';
    return returnTo(services, write, {
      categories: shapesIn(version, classifier.categories),
      // How long the past is kept is a rule of the store, and no part of the model.
      settings: { ...version.settings, historyDays: classifier.settings.historyDays },
      dictionary: normaliseDictionary(version.dictionary),
      keys: await keysEdited(session, classifier.id, { after: version.revision }),
      destinationOf: (timeline) => destinationIn(version, classifier.categories, timeline),
    });
  });
  return toChange(written);
}
