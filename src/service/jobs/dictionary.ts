import { type Config, checkLimit } from '../../config.ts';
import { type Content, compareText, normalise } from '../../engine/text/normalise.ts';
import { type Dictionary, MAX_TERM_LENGTH } from '../../engine/text/segmenter.ts';
import { refuse } from '../../ingest/document-rules.ts';
import type { Session } from '../../store/database.ts';
import type { Role } from '../../store/document-rows.ts';
import { findFullDocuments } from '../../store/documents.ts';
import { versionsAdded } from '../../store/history.ts';
import { findPredictions, savePredictions } from '../../store/predictions.ts';
import type { Write } from '../../store/write/write.ts';
import { chunked, inSlices } from '../../time-slices.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import type { JobHandler, JobRun } from './job-runner.ts';
import { enqueue, type Job } from './jobs.ts';

const LISTS = ['addWords', 'removeWords', 'addStopWords', 'removeStopWords'] as const;
const ROLES: Role[] = ['TRAINING', 'HELD_OUT', 'UNLABELLED'];
const DOCUMENTS_A_STEP = 1000;

type DictionaryChange = Record<(typeof LISTS)[number], string[]>;
export type DictionaryInput = { [List in keyof DictionaryChange]?: readonly string[] | null };

function changed(config: Config, { words, stopWords }: Dictionary, change: DictionaryChange): Dictionary {
  const edit = (current: readonly string[], removed: string[], added: string[]): string[] => {
    const gone = new Set(removed);
    return [...new Set([...current.filter((word) => !gone.has(word)), ...added])].sort(compareText);
  };
  const next = {
    words: edit(words, change.removeWords, change.addWords),
    stopWords: edit(stopWords, change.removeStopWords, change.addStopWords),
  };
  checkLimit(config, 'maxDictionaryWords', next.words.length + next.stopWords.length, 'Words in a dictionary', [
    'change',
  ]);
  return next;
}

export async function updateDictionary(services: Services, name: string, input: DictionaryInput): Promise<Job> {
  const lists = LISTS.map((list) => {
    checkLimit(services.config, 'maxDictionaryWords', input[list]?.length ?? 0, 'Words in a list', ['change', list]);
    const words = (input[list] ?? []).map((typed, at) => {
      const word = normalise(typed);
      if (!word || word.length > MAX_TERM_LENGTH)
        refuse(`A word has from 1 to ${MAX_TERM_LENGTH} characters.`, ['change', list, at]);
      return word;
    });
    return [list, words];
  });
  const change: DictionaryChange = Object.fromEntries(lists);
  const classifier = await services.registry.get(name, 'stored');
  changed(services.config, await services.registry.dictionary(classifier), change);
  return enqueue(services, classifier, 'DICTIONARY', change);
}

/** Tests a text for any of the words, in one pass however many they are. */
function mentions(words: readonly string[]): (content: Content) => boolean {
  const wanted = new Set(words);
  const starts = new Set(words.map((word) => word.charCodeAt(0)));
  const lengths = [...new Set(words.map((word) => word.length))];
  return ({ title, text }) => {
    const normalised = `${normalise(title ?? '')}\n${normalise(text)}`;
    for (let at = 0; at < normalised.length; at++) {
      if (
        starts.has(normalised.charCodeAt(at)) &&
        lengths.some((length) => wanted.has(normalised.slice(at, at + length)))
      )
        return true;
    }
    return false;
  };
}

async function recount(
  { segmenting }: Services,
  write: Write,
  dictionary: Dictionary,
  ids: readonly number[],
): Promise<void> {
  const { session, before: classifier } = write;
  const documents = await findFullDocuments(session, classifier.id, { ids });
  const predictions = await findPredictions(session, classifier.id, ids);
  const { words, bags } = await segmenting.count(dictionary, documents);
  const terms = await write.adoptTerms(words, bags);
  await write.apply(documents.map((before, at) => ({ before, after: { ...before, terms: terms[at] } })));
  await savePredictions(
    session,
    classifier.id,
    predictions.map((prediction) => ({ ...prediction, documentRevision: write.revision })),
  );
}

export const applyDictionary: JobHandler<DictionaryChange> = async (services, run: JobRun<DictionaryChange>) => {
  const { config, database, registry, writer } = services;
  const isAffected = mentions(Object.values(run.input).flat());
  const affected = new Set<number>();
  const search = async (session: Session, from: number, { id, revision }: Classifier): Promise<void> => {
    for await (const page of versionsAdded(session, id, from, revision, ROLES)) {
      run.signal.throwIfAborted();
      await inSlices(page, (document) => isAffected(document) && affected.add(document.id));
    }
  };

  // Most of the search happens before the lock is taken; only what was written meanwhile is searched under it.
  const start = await registry.get(run.job.classifierId, 'stored');
  await search(database.session, 0, start);
  run.report(0.3);
  await writer.run(start, async (write) => {
    const current = await registry.dictionary(write.before, write.session);
    const dictionary = changed(config, current, run.input);
    if (JSON.stringify([dictionary.words, dictionary.stopWords]) === JSON.stringify([current.words, current.stopWords]))
      return;
    await search(write.session, start.revision, write.before);
    const steps = chunked([...affected], DOCUMENTS_A_STEP);
    for (const [step, ids] of steps.entries()) {
      run.signal.throwIfAborted();
      await recount(services, write, dictionary, ids);
      run.report(0.3 + (0.7 * step) / steps.length);
    }
    await write.setDictionary(dictionary);
    await run.confirm(write.session);
  });
};
