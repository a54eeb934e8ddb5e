import { decide, rankScores, type Verdict } from '../engine/decision.ts';
import { LinearModel } from '../engine/methods/linear/linear-model.ts';
import { decodeSnapshot, SNAPSHOT_FORMAT } from '../engine/methods/linear/snapshot.ts';
import type { Content } from '../engine/text/normalise.ts';
import type { Classification, ClassifyOptions, Model, Text } from './api.d.ts';
import { type ModelFile, requireSame } from './file.ts';

export type Scorer = (content: Content) => Verdict;

export function characterScorer({ model, modelFormat, settings: { multiLabel } }: ModelFile): Scorer {
  requireSame('model format', modelFormat, SNAPSHOT_FORMAT);
  const linear = new LinearModel(decodeSnapshot(model.slice().buffer));
  return (content) => linear.classify(content, multiLabel);
}

function toContent(input: Text | string): Content {
  const { title, text } = typeof input === 'string' ? { title: null, text: input } : (input ?? {});
  if (typeof (text ?? title) !== 'string' || typeof (title ?? '') !== 'string')
    throw new TypeError('classify takes a string, or an object whose title and text are strings.');
  return { title, text: text ?? '' };
}

function share(name: string, value: number): number {
  if (typeof value === 'number' && value >= 0 && value <= 1) return value;
  throw new RangeError(`${name} must be a number from 0 to 1.`);
}

export function openModel(file: ModelFile, score: Scorer): Model {
  const { classifier, version, revision, method, agreement, settings, links } = file;
  const names = new Map(file.names);
  const nameOf = (id: number): string => names.get(id) as string;

  function classify(input: Text | string, options?: ClassifyOptions): Classification {
    const minConfidence = share('minConfidence', options?.minConfidence ?? settings.minConfidence);
    const minRelevance = share('minRelevance', options?.minRelevance ?? settings.minRelevance);
    const verdict = score(toContent(input));
    const { outcome, accepted, confidence } = decide(verdict, { minConfidence, minRelevance }, links);
    const categories = accepted.map(nameOf);
    const scores = rankScores(verdict, options?.first ?? undefined).map(({ category, probability }) => ({
      category: nameOf(category),
      probability,
    }));
    return { outcome, category: categories[0] ?? null, categories, confidence, relevance: verdict.relevance, scores };
  }

  return { classifier, version, revision, method, agreement, categories: file.answerIds.map(nameOf), classify };
}
