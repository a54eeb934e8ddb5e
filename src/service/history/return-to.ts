import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../../engine/settings.ts';
import { changeBetween, wordsOfChange } from '../../engine/text/dictionary-change.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import { refuse } from '../../ingest/document-rules.ts';
import type { CategoryShape } from '../../store/category-rows.ts';
import type { DocumentState } from '../../store/document-rows.ts';
import { countDocuments } from '../../store/documents.ts';
import type { Edit, Write } from '../../store/write/write.ts';
import type { Services } from '../services.ts';
import type { Change } from '../write/change.ts';
import { findMentions, recount, withCountedTerms } from '../write/recount.ts';
import { isSame } from '../write/stage.ts';
import { dropCategories, presentLabels, returnCategories } from './return-categories.ts';
import { readTimelines, type Timeline } from './timelines.ts';

/** What a document is to become: a state, `gone`, or `kept` as it is although it was meant to return. */
export type Destination = DocumentState | 'gone' | 'kept';

/** An earlier state of a classifier, or of a part of it. */
export interface Earlier {
  categories: readonly CategoryShape[];
  settings: Settings;
  dictionary: Dictionary;
  /** The documents that may differ. */
  keys: readonly string[];
  /** Undefined leaves the document alone. */
  destinationOf(timeline: Timeline): Destination | undefined;
}

/** Returns a classifier to an earlier state by an ordinary write, which can itself be undone. */
export async function returnTo(
  { registry, segmenting }: Pick<Services, 'registry' | 'segmenting'>,
  write: Write,
  earlier: Earlier,
): Promise<Partial<Change>> {
  const { session, before: classifier, categories } = write;
  const { settings, dictionary } = earlier;
  const keys: string[] = [];
  const kept: string[] = [];

  function editOf(timeline: Timeline): Edit<DocumentState>[] {
    const { key, present: before } = timeline;
    const destination = earlier.destinationOf(timeline);
    if (!destination) return [];
    if (destination === 'gone') return before ? [{ before }] : [];
    const after =
      destination === 'kept'
        ? undefined
        : { ...destination, categories: presentLabels(categories, destination.categories) };
    if (after && (settings.multiLabel || after.categories.length <= 1))
      return before && isSame(before, after) ? [] : [{ before, after }];
    kept.push(key);
    return [];
  }

  returnCategories(categories, earlier.categories);
  for await (const timelines of readTimelines(write, earlier.keys)) {
    const edits = timelines.flatMap(editOf);
    await write.apply(await withCountedTerms(segmenting, write, dictionary, edits));
    keys.push(...edits.map(({ before, after }) => (before ?? (after as DocumentState)).key));
  }
  await dropCategories(write, earlier.categories);

  const reversal = changeBetween(dictionary, await registry.dictionary(classifier, session));
  const words = wordsOfChange(reversal);
  if (words.length > 0) {
    await recount(segmenting, write, dictionary, await findMentions(session, classifier.id, 0, words));
    await write.setDictionary(dictionary, reversal);
  }

  if (classifier.settings.multiLabel && !settings.multiLabel) {
    const [several] = await countDocuments(session, [{ classifierId: classifier.id, hasSeveralLabels: true }]);
    if (several > 0)
      refuse(
        `That would turn multiLabel off, and ${several} documents have several labels. Relabel or forget them first.`,
        ['classifier'],
      );
  }
  if (!isDeepStrictEqual(settings, classifier.settings)) write.configure(settings);
  return { keys, kept };
}
