import { METHODS } from '../engine/methods/index.ts';
import type { Context, Method } from '../engine/methods/method.ts';
import type { MethodName } from '../engine/methods/names.ts';
import { frozenStatistics, thawStatistics } from '../engine/methods/statistics.ts';
import { Segmenter } from '../engine/text/segmenter.ts';
import { type ModelFile, refuseFile, requireSame } from './file.ts';
import type { Scorer } from './open.ts';

/** For the methods that read words, and so need the native segmenter. */
export function wordScorer(file: ModelFile): Scorer {
  const method: Method | undefined = METHODS[file.method as MethodName];
  if (!method) refuseFile('MODEL_INCOMPATIBLE', `This release of Fenlei has no method ${file.method}. Upgrade it.`);
  requireSame('model format', file.modelFormat, method.format);
  if (file.statistics) requireSame('statistics format', file.statisticsFormat, frozenStatistics.format);
  const model = method.open(method.decode(file.model.slice().buffer));
  const statistics = file.statistics && thawStatistics(frozenStatistics.decode(file.statistics.slice().buffer));
  const context: Context = { settings: file.settings, categories: file.answerIds, statistics };
  const segmenter = new Segmenter(file.dictionary ?? undefined);
  return (content) => {
    const counts = segmenter.count(content);
    const words = [...counts.keys()];
    const terms = { ids: Int32Array.from(words.keys()), counts: Int32Array.from(counts.values()) };
    return model.score({ ...content, terms, words }, context);
  };
}
