import { arrangeCorpus, type Corpus, type CorpusDocument } from '../src/engine/corpus.ts';
import { DEFAULT_SETTINGS } from '../src/engine/settings.ts';
import { contentHash } from '../src/engine/text/content-hash.ts';
import type { Segmenter } from '../src/engine/text/segmenter.ts';
import type { Example } from './corpora.ts';
import { isMultiLabel } from './run.ts';

const NO_TERMS = { ids: new Int32Array(0), counts: new Int32Array(0) };

/** A corpus as a settle hands it to the engine. Documents' ids are their places; without `segmenter`, they have no terms. */
export function toCorpus(
  training: readonly Example[],
  heldOut: readonly Example[] = [],
  segmenter?: Segmenter,
): Corpus {
  const names = [...new Set([...training, ...heldOut].flatMap(({ labels }) => labels))];
  const termIds = new Map<string, number>();
  const toDocument = (example: Example, id: number): CorpusDocument => {
    const counts = segmenter?.count(example);
    for (const term of counts?.keys() ?? []) if (!termIds.has(term)) termIds.set(term, termIds.size);
    return {
      id,
      title: example.title,
      text: example.text,
      hash: contentHash(example),
      categories: example.labels.map((label) => names.indexOf(label)),
      terms: counts
        ? {
            ids: Int32Array.from(counts.keys(), (term) => termIds.get(term) as number),
            counts: Int32Array.from(counts.values()),
          }
        : NO_TERMS,
    };
  };
  return arrangeCorpus({
    documents: training.map(toDocument),
    heldOut: heldOut.map(toDocument),
    termText: [...termIds.keys()],
    categories: names.map((name, id) => ({ id, name })),
    settings: { ...DEFAULT_SETTINGS, multiLabel: isMultiLabel(training) },
  });
}
