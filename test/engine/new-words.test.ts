import { expect, test } from 'vitest';
import { wordScore } from '../../src/engine/new-words/suggest.ts';
import { loadLexicon } from '../../src/store/stories/lexicon.ts';

const lexicon = await loadLexicon();

/** As in a small corpus, where the pieces occur nowhere else. */
function scoreOf(cut) {
  const pieces = cut.split('/').map((text) => ({ text, isTerm: true }));
  const repeat = { text: cut.replaceAll('/', ''), documentFrequency: 10, cohesion: 8, variety: 2 };
  return wordScore(repeat, { pieces, aligned: 1 }, 10, lexicon);
}

test.each([
  ['住/建局', '据/了解'],
  ['过火/面积', '告诉/记者'],
])('with the same counts, %s ranks above the everyday phrase %s', (word, phrase) => {
  expect(scoreOf(word)).toBeGreaterThan(scoreOf(phrase));
});
