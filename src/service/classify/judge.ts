import { carryOver, type Verdict } from '../../engine/decision.ts';
import { METHODS } from '../../engine/methods/index.ts';
import type { ReadText } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Dictionary, Token } from '../../engine/text/segmenter.ts';
import { type ModelFreshness, type OpenModel, versionOf } from '../live/open-model.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { readFor } from './read-texts.ts';
import { readVectors, type VectorOptions } from './read-vectors.ts';

export type JudgeServices = Pick<Services, 'config' | 'live' | 'scoring' | 'segmenting' | 'telemetry' | 'vectors'>;

/** One model's verdicts on a batch of texts. */
export interface Judgement extends Pick<OpenModel, 'method' | 'model' | 'modelId' | 'revision' | 'version'> {
  /** Has the settings that apply, and knows every category that the verdicts name. */
  classifier: Classifier;
  texts: readonly ReadText[];
  verdicts: readonly Verdict[];
  /** The places of the texts that were judged without a vector that they needed. */
  lacking: ReadonlySet<number>;
  dictionary(): Promise<Dictionary>;
  /** How much each word of the text at `index` speaks for the category. */
  weigh(index: number, category: number, tokens: Iterable<Token>): Iterable<[string, number]>;
}

export const defaultMethod = (classifier: Classifier, freshness: ModelFreshness): MethodName =>
  (versionOf(freshness) ?? classifier.settings).method;

export async function judge(
  services: JudgeServices,
  asked: Classifier,
  method: MethodName,
  freshness: ModelFreshness,
  contents: readonly Content[],
  options: VectorOptions = {},
): Promise<Judgement> {
  const { live } = services;
  const dictionary = (): Promise<Dictionary> => live.dictionary(asked, freshness);
  const [open, read] = await Promise.all([
    live.open(asked, method, freshness),
    readFor(services, METHODS[method].reads, contents, dictionary),
  ]);
  const { texts, lacking } = await readVectors(services, open, read, options);
  const { model, revision, version } = open;
  // A prediction of no stored model is made again by the next settle.
  const modelId = lacking.size > 0 ? 0 : open.modelId;
  const scored = await services.scoring.score(open, texts);
  const classifier = open.classifier();
  const successorOf = (id: number): number | undefined => {
    const category = classifier.categories.get(id);
    return category?.documentCount ? category.id : undefined;
  };
  return {
    ...{ method, model, modelId, revision, version, classifier, texts, lacking, dictionary },
    verdicts: open.isBehind ? scored.map((verdict) => carryOver(verdict, successorOf)) : scored,
    weigh: (index, category, tokens) => model.explain(texts[index], category, tokens, open.context()),
  };
}
