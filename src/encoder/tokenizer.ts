import { Tokenizer } from '@huggingface/tokenizers';
import { z } from 'zod';
import { normalise } from '../engine/text/normalise.ts';
import { readJson } from './architecture.ts';

// Few tokens are longer, so a long text is cut before the tokenizer has to read it all.
const CHARACTERS_A_TOKEN = 6;
const OTHER_LETTER = /[^\P{L}\p{Script=Han}a-z]/u;
const DEFINITION = z.looseObject({ model: z.looseObject({ type: z.string().optional(), vocab: z.unknown() }) });

/**
 * Blanks the pieces of a multilingual vocabulary that normalised Chinese and English cannot hold, which would take
 * most of its memory. Words in other scripts are then read letter by letter.
 */
function keepChineseAndEnglish(pieces: [piece: string, score: number][]): void {
  for (const entry of pieces) if (entry[0].length > 1 && OTHER_LETTER.test(entry[0])) entry[0] = '';
}

/** Gives the ids of a text's first tokens, which are equal for texts that normalise alike. */
export function loadTokenizer(folder: string, maxTokens: number): (text: string) => number[] {
  const definition = readJson(folder, 'tokenizer.json', DEFINITION);
  if (definition.model.type === 'Unigram') keepChineseAndEnglish(definition.model.vocab as [string, number][]);
  const tokenizer = new Tokenizer(definition, readJson(folder, 'tokenizer_config.json', z.looseObject({}), {}));
  return (text) => {
    const { ids } = tokenizer.encode(normalise(text).slice(0, maxTokens * CHARACTERS_A_TOKEN));
    // The closing token stays.
    return ids.length > maxTokens ? [...ids.slice(0, maxTokens - 1), ...ids.slice(-1)] : ids;
  };
}
