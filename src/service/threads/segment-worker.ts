import { LRUCache } from 'lru-cache';
import type { Content } from '../../engine/text/normalise.ts';
import { Segmenter, type Token } from '../../engine/text/segmenter.ts';

export interface SegmentTask {
  /** The dictionary as JSON, which crosses threads quickly and names the segmenter made from it. */
  dictionary: string;
  contents: Content[];
}

/** One document's distinct terms, a line each, and their counts. */
export interface CountedTerms {
  lines: string;
  counts: number[];
}

const segmenters = new LRUCache<string, Segmenter>({ max: 16, memoMethod: (json) => new Segmenter(JSON.parse(json)) });

export function count({ dictionary, contents }: SegmentTask): CountedTerms[] {
  const segmenter = segmenters.memo(dictionary);
  return contents.map((content) => {
    const counts = segmenter.count(content);
    return { lines: [...counts.keys()].join('\n'), counts: [...counts.values()] };
  });
}

export function locate({ dictionary, contents }: SegmentTask): Token[][] {
  const segmenter = segmenters.memo(dictionary);
  return contents.map((content) => segmenter.tokens(content));
}

export default count;
