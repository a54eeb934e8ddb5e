import { withCategoryIds } from '../linear/following.ts';
import { emptySnapshot } from '../linear/snapshot.ts';
import type { Method } from '../method.ts';
import { fitSemantic } from './fit-semantic.ts';
import { SemanticModel } from './semantic-model.ts';
import { decodeSemantic, encodeSemantic, SEMANTIC_FORMAT, type SemanticSnapshot } from './snapshot.ts';

export const semanticMethod: Method<SemanticSnapshot> = {
  format: SEMANTIC_FORMAT,
  reads: ['characters', 'vector'],
  isOptional: true,
  fit(corpus, report) {
    const snapshot = fitSemantic(corpus, report);
    return { ...snapshot, characters: withCategoryIds(snapshot.characters, corpus.categoryIds) };
  },
  unfitted: () => ({ characters: emptySnapshot(), meaning: null }),
  encode: encodeSemantic,
  decode: decodeSemantic,
  portable: ({ characters, meaning }) => ({ snapshot: characters, agreement: meaning?.agreement }),
  open: (snapshot) => new SemanticModel(snapshot),
};
