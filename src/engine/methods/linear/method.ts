import { seededRandom, shuffle } from '../../random.ts';
import type { Method, Model } from '../method.ts';
import { creditWords } from './evidence.ts';
import { fitLinear } from './fit-linear.ts';
import { LinearModel } from './linear-model.ts';
import { decodeSnapshot, emptySnapshot, encodeSnapshot, type LinearSnapshot, SNAPSHOT_FORMAT } from './snapshot.ts';
import { rankSuspects } from './suspects.ts';

const MANY_DOCUMENTS = 100;

function open(snapshot: LinearSnapshot): Model {
  const model = new LinearModel(snapshot);
  const features = snapshot.keys.length;
  return {
    score: (text, { settings }) => model.classify(text, settings.multiLabel),
    explain: (text, category, tokens) => creditWords(model.contributions(text, category), text, tokens),
    update: ({ removed, added }) => [
      ...removed.map((document) => () => model.forget(document)),
      () => model.expect(added.flatMap((document) => document.categories)),
      // Files often list one category after another, and learning in that order would favour the last.
      ...shuffle([...added], seededRandom(1)).map(
        (document) => () => model.learn(document, added.length > MANY_DOCUMENTS),
      ),
    ],
    featureCount: () => features,
    get bytes(): number {
      return model.bytes;
    },
  };
}

export const linearMethod: Method<LinearSnapshot> = {
  format: SNAPSHOT_FORMAT,
  reads: ['characters'],
  fit({ documents, categoryIds, settings }) {
    const snapshot = fitLinear(documents, settings.multiLabel);
    return { ...snapshot, categories: snapshot.categories.map((number) => categoryIds[number]) };
  },
  unfitted: emptySnapshot,
  encode: encodeSnapshot,
  decode: decodeSnapshot,
  open,
  rankSuspects,
};
