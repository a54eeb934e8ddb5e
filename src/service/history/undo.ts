import { isDeepStrictEqual } from 'node:util';
import { UserError } from '../../engine/errors.ts';
import type { Hierarchy } from '../../engine/hierarchy.ts';
import { changeDictionary } from '../../engine/text/dictionary-change.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import { checkName, refuse } from '../../ingest/document-rules.ts';
import { blankRow, type CategoryShape, shapeOf } from '../../store/category-rows.ts';
import type { DocumentState } from '../../store/document-rows.ts';
import { findChange, markUndone, type SetupEdit } from '../../store/history/changes.ts';
import { keysEdited } from '../../store/history/past-documents.ts';
import type { Write } from '../../store/write/write.ts';
import type { Services } from '../services.ts';
import { type Change, toChange } from '../write/change.ts';
import { isWithinWindow } from './history.ts';
import { type Destination, type Earlier, returnTo } from './return-to.ts';
import { isStill, predecessorOf, type Timeline } from './timelines.ts';

/** Takes back each field that an edit changed, unless it has been changed again since. */
function unedit<T extends object>(present: T, before: T, after: T): T {
  const fields = (Object.keys(after) as (keyof T)[]).filter((field) => isDeepStrictEqual(present[field], after[field]));
  return { ...present, ...Object.fromEntries(fields.map((field) => [field, before[field] ?? null])) };
}

function setupBefore(
  write: Write,
  dictionary: Dictionary,
  edits: readonly SetupEdit[],
): Omit<Earlier, 'keys' | 'destinationOf'> {
  const earlier = { settings: write.before.settings, dictionary };
  const shapes = new Map<number, CategoryShape>();
  for (const { categories, settings, dictionaryReversal } of edits.toReversed()) {
    if (settings) earlier.settings = unedit(earlier.settings, settings.before, settings.after);
    if (dictionaryReversal) earlier.dictionary = changeDictionary(earlier.dictionary, dictionaryReversal);
    for (const { before, after } of categories) {
      const present = shapes.get(after.id) ?? shapeOf(write.categories.row(after.id));
      const wasMergedSince = present.name === null && after.name !== null;
      if (!wasMergedSince) shapes.set(after.id, unedit(present, before ?? shapeOf(blankRow(after.id)), after));
    }
  }
  return { ...earlier, categories: [...shapes.values()] };
}

/** What a document was before the revisions wrote it, provided that it is still as they left it. */
function stateBefore(
  timeline: Timeline,
  revisions: ReadonlySet<number>,
  categories: Hierarchy,
): Destination | undefined {
  const { past, present } = timeline;
  const states: DocumentState[] = present ? [...past, present] : past;
  const isTheirs = ({ writtenRevision }: DocumentState): boolean => revisions.has(writtenRevision);
  const isPresent = (state: DocumentState): boolean => isStill(timeline, state, categories);

  const written = states.findLast(isTheirs);
  if (!written) {
    const removed = past.findLast(({ untilRevision }) => revisions.has(untilRevision));
    if (!removed || isPresent(removed)) return undefined;
    return present ? 'kept' : removed;
  }
  let first = written;
  let before = predecessorOf(timeline, first);
  for (; before && isTheirs(before); before = predecessorOf(timeline, first)) first = before;
  if (!isPresent(written)) return present && !(before && isPresent(before)) ? 'kept' : undefined;
  return before ?? (first.lineage === 'FIRST' ? 'gone' : 'kept');
}

/** Takes a change back. `beforeAdministering` is called if it is a revert or changed the settings, and may refuse by throwing. */
export async function undo(
  services: Pick<Services, 'registry' | 'segmenting' | 'writer'>,
  name: string,
  id: string,
  beforeAdministering?: () => void,
): Promise<Change> {
  const written = await services.writer.run(name, async (write) => {
    const { session, before: classifier } = write;
    const change = await findChange(session, classifier.id, checkName(id, ['change']));
    if (!change) throw new UserError('NOT_FOUND', `The history of "${name}" has no change "${id}".`, ['change']);
    if (change.kind === 'FORGET') refuse('What was forgotten is gone, so a forget cannot be undone.', ['change']);
    if (change.undoneBy !== null) return {};
    if (!change.setupEdits || !isWithinWindow(change.at, classifier.settings))
      refuse(`That change is too old to undo: historyDays is ${classifier.settings.historyDays}.`, ['change'], {
        reason: 'TOO_OLD_TO_UNDO',
        days: classifier.settings.historyDays,
      });

    const setup = setupBefore(write, await services.registry.dictionary(classifier, session), change.setupEdits);
    if (change.kind === 'REVERT' || !isDeepStrictEqual(setup.settings, classifier.settings)) beforeAdministering?.();
    const revisions = new Set(change.revisions);
    write.change.kind = 'UNDO';
    const result = await returnTo(services, write, {
      ...setup,
      keys: await keysEdited(session, classifier.id, { by: change.revisions }),
      destinationOf: (timeline) => stateBefore(timeline, revisions, classifier.categories),
    });
    if (write.hasChanged) await markUndone(session, classifier.id, change.id, write.change.id);
    return result;
  });
  return toChange(written);
}
