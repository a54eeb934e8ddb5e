import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import { normaliseDictionary } from '../../engine/text/dictionary-change.ts';
import { checkName } from '../../ingest/document-rules.ts';
import { toHierarchy } from '../../store/category-rows.ts';
import type { Classifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { markVersionsErased } from '../../store/history/pins.ts';
import { insertVersion } from '../../store/versions.ts';
import { mergeSettings } from '../write/classifiers.ts';
import type { LineOf } from './format.ts';

/**
 * Marks the version for refitting, so that the next settle recounts its documents: the backup may be from just after a
 * forget.
 */
export async function restoreVersion(session: Session, classifier: Classifier, line: LineOf<'version'>): Promise<void> {
  await insertVersion(session, classifier.id, {
    ...line,
    name: checkName(line.name, []),
    settings: mergeSettings(DEFAULT_SETTINGS, line.settings),
    dictionary: normaliseDictionary(line.dictionary),
    categories: toHierarchy(line.categories),
  });
  await markVersionsErased(session, classifier.id, [{ writtenRevision: line.revision }], classifier.revision);
}
