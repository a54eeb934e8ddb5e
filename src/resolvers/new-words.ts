import { phraseOf } from '../service/new-words/phrases.ts';
import { suggestionContexts, suggestWords } from '../service/new-words/suggested-words.ts';
import { charge } from './context.ts';
import type { Resolvers } from './generated/types.ts';
import { ownAll } from './parents.ts';

// Suggesting reads a whole corpus, and a phrase segments a few documents.
const SUGGESTING_COST = 400_000;
const PHRASE_COST = 200;

export const newWordResolvers: Resolvers = {
  Classifier: {
    async suggestedWords(reader, { filter, first }, context) {
      charge(context, SUGGESTING_COST);
      return ownAll(reader, await suggestWords(reader, filter, first));
    },
  },
  SuggestedWord: {
    contexts: async (word, { first }) => ownAll(word.reader, await suggestionContexts(word.reader, word, first)),
  },
  Keyword: {
    phrase(keyword, _, context) {
      charge(context, PHRASE_COST);
      return phraseOf(keyword.reader, keyword);
    },
  },
};
