import { normaliseDictionary } from '../../engine/text/dictionary-change.ts';
import { findOutdated, markAnalysed } from '../../store/analysis.ts';
import { findFullDocuments, selectIds } from '../../store/documents.ts';
import { renewFingerprints } from '../../store/fingerprints.ts';
import type { Write } from '../../store/write/write.ts';
import { chunked } from '../../time-slices.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { recountDocuments } from './recount.ts';

// Each step is a write of its own, so that other writes get their turn.
const DOCUMENTS_A_WRITE = 250;

/** Renews the terms and fingerprints that another release stored. If it is cut short, it can simply be run again. */
export async function analyseAgain(
  { database, registry, segmenting, writer }: Pick<Services, 'database' | 'registry' | 'segmenting' | 'writer'>,
  classifier: Classifier,
  signal: AbortSignal,
): Promise<void> {
  if (!(await findOutdated(database.session)).includes(classifier.id)) return;
  const renewDictionary = async (write: Write): Promise<void> =>
    write.setDictionary(normaliseDictionary(await registry.dictionary(write.before, write.session)));

  await writer.run(classifier, renewDictionary);
  const [stored] = await selectIds(database.session, [{ classifierId: classifier.id }]);
  for (const ids of chunked(stored, DOCUMENTS_A_WRITE)) {
    signal.throwIfAborted();
    await writer.run(classifier, async (write) => {
      const documents = await findFullDocuments(write.session, classifier.id, { ids });
      await recountDocuments(segmenting, write, await registry.dictionary(write.before, write.session), documents);
      await renewFingerprints(write.session, classifier.id, documents);
    });
  }
  await writer.run(classifier, async (write) => {
    // Raises the dictionary's revision once more, which makes every process read the fingerprints afresh.
    await renewDictionary(write);
    await markAnalysed(write.session, classifier.id);
  });
}
