import type { Verdict } from '../../engine/decision.ts';
import { METHODS } from '../../engine/methods/index.ts';
import type { Context, Model } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import type { Content } from '../../engine/text/normalise.ts';

export interface ScoreTask {
  method: MethodName;
  modelId: number;
  /** The models that are still in use. */
  keptIds: number[];
  /** The encoded model, which all threads read and none changes. */
  encoded: SharedArrayBuffer;
  context: Context;
  texts: Content[];
}

const models = new Map<number, Model>();

export default function score({ method, modelId, keptIds, encoded, context, texts }: ScoreTask): Verdict[] {
  for (const id of models.keys()) if (!keptIds.includes(id)) models.delete(id);
  const { open, decode } = METHODS[method];
  const model = models.get(modelId) ?? open(decode(encoded as unknown as ArrayBuffer));
  models.set(modelId, model);
  return texts.map((text) => model.score(text, context));
}
