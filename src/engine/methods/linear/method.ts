import { categoryExamples } from '../../category-text.ts';
import type { Method, Model } from '../method.ts';
import { creditWords } from './evidence.ts';
import { fitLinear } from './fit-linear.ts';
import { follower, withCategoryIds } from './following.ts';
import { LinearModel } from './linear-model.ts';
import { decodeSnapshot, emptySnapshot, encodeSnapshot, type LinearSnapshot, SNAPSHOT_FORMAT } from './snapshot.ts';
import { rankSuspects } from './suspects.ts';

function open(snapshot: LinearSnapshot): Model {
  const model = new LinearModel(snapshot);
  const features = snapshot.keys.length;
  return {
    score: (text, { settings }) => model.classify(text, settings.multiLabel),
    explain: (text, category, tokens) => creditWords(model.contributions(text, category), text, tokens),
    update: follower(model, snapshot, categoryExamples),
    suspects: snapshot.suspects,
    featureCount: () => features,
    get bytes(): number {
      return model.bytes;
    },
  };
}

export const linearMethod: Method<LinearSnapshot> = {
  format: SNAPSHOT_FORMAT,
  reads: ['characters'],
  fit({ documents, categoryIds, categoryTexts = [], settings }) {
    const descriptions = categoryExamples(categoryTexts);
    const snapshot = fitLinear([...documents, ...descriptions], settings.multiLabel);
    return withCategoryIds({ ...snapshot, descriptions }, categoryIds);
  },
  unfitted: emptySnapshot,
  encode: encodeSnapshot,
  decode: decodeSnapshot,
  open,
  portable: (snapshot) => ({ snapshot }),
  rankSuspects,
};
