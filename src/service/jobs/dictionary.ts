import { type Config, checkLimit } from '../../config.ts';
import {
  changeBetween,
  changeDictionary,
  DICTIONARY_LISTS,
  type DictionaryChange,
  wordsOfChange,
} from '../../engine/text/dictionary-change.ts';
import { normalise } from '../../engine/text/normalise.ts';
import { type Dictionary, MAX_TERM_LENGTH } from '../../engine/text/segmenter.ts';
import { refuse } from '../../ingest/document-rules.ts';
import type { Services } from '../services.ts';
import { findMentions, recount } from '../write/recount.ts';
import type { JobHandler, JobRun } from './job-runner.ts';
import { enqueue, type Job } from './jobs.ts';

export type DictionaryInput = { [List in keyof DictionaryChange]?: readonly string[] | null };

function changed(config: Config, dictionary: Dictionary, change: DictionaryChange): Dictionary {
  const next = changeDictionary(dictionary, change);
  checkLimit(config, 'maxDictionaryWords', next.words.length + next.stopWords.length, 'Words in a dictionary', [
    'change',
  ]);
  return next;
}

export async function updateDictionary(services: Services, name: string, input: DictionaryInput): Promise<Job> {
  const lists = DICTIONARY_LISTS.map((list) => {
    checkLimit(services.config, 'maxDictionaryWords', input[list]?.length ?? 0, 'Words in a list', ['change', list]);
    const words = (input[list] ?? []).map((typed, at) => {
      const word = normalise(typed);
      if (!word || word.length > MAX_TERM_LENGTH)
        refuse(`A word has from 1 to ${MAX_TERM_LENGTH} characters.`, ['change', list, at], {
          reason: 'WORD_LENGTH',
          most: MAX_TERM_LENGTH,
        });
      return word;
    });
    return [list, words];
  });
  const change: DictionaryChange = Object.fromEntries(lists);
  const classifier = await services.registry.get(name, 'stored');
  changed(services.config, await services.registry.dictionary(classifier), change);
  return enqueue(services, classifier, 'DICTIONARY', change);
}

export const applyDictionary: JobHandler<DictionaryChange> = async (services, run: JobRun<DictionaryChange>) => {
  const { config, database, registry, segmenting, writer } = services;
  const words = wordsOfChange(run.input);
  // Most of the search happens before the lock is taken; only what was written meanwhile is searched under it.
  const start = await registry.get(run.job.classifierId, 'stored');
  const early = await findMentions(database.session, start.id, 0, words, run.signal);
  run.report(0.3);
  await writer.run(start, async (write) => {
    const current = await registry.dictionary(write.before, write.session);
    const dictionary = changed(config, current, run.input);
    const reversal = changeBetween(dictionary, current);
    if (wordsOfChange(reversal).length === 0) return;
    const late = await findMentions(write.session, start.id, start.revision, words, run.signal);
    await recount(segmenting, write, dictionary, [...new Set([...early, ...late])], (share) => {
      run.signal.throwIfAborted();
      run.report(0.3 + 0.7 * share);
    });
    await write.setDictionary(dictionary, reversal);
    await run.confirm(write.session);
  });
};
