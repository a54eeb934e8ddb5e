import { largest } from '../../evaluation/calibration.ts';
import { CharacterVotes } from './character-votes.ts';
import type { Example } from './example.ts';
import { Ridge } from './ridge.ts';
import { addRow, evenOut, mix, sharesOf, type Table, toShares } from './shares.ts';
import { project } from './vectors.ts';

const ROUNDS = 8;
const SHARPNESS = 4;
const LABEL_WEIGHT = 3;
const SAY = { characters: 1.5, vectors: 0.7, start: 0.4 };
// Left alone, a large category swallows the rest; made equal, it is shared out among them.
const EVENING = { characters: 0.7, vectors: 0.3 };
const KEPT_SHARE = 0.9;

/**
 * In each round, every text teaches its present shares twice over, by characters and by vectors, and none hears its own
 * voice. Either reading carries a category to texts that the other would miss, and `start` keeps it from drifting.
 */
function spread(labelled: readonly Example[], pool: readonly Example[], start: Table): Table {
  const columns = start[0].length;
  const all = [...labelled, ...pool];
  const votes = new CharacterVotes(all, columns);
  const ridge = new Ridge(all.map(({ vector }) => vector));
  const leverages = pool.map(({ vector }) => ridge.leverage(vector));
  const known = labelled.map((example) => sharesOf(example.columns, columns, LABEL_WEIGHT));

  let scores = start;
  for (let round = 0; round < ROUNDS; round++) {
    const shares = [...known, ...mix([scores, SHARPNESS]).map(toShares)];
    const byCharacters = votes.count(evenOut(shares, EVENING.characters), known.length);
    const targets = evenOut(shares, EVENING.vectors);
    const weights = ridge.fit(targets);
    const byVectors = pool.map(({ vector }, at) =>
      addRow(project(vector, weights), targets[known.length + at], -leverages[at]),
    );
    scores = mix([byCharacters, SAY.characters], [byVectors, SAY.vectors], [start, SAY.start]);
  }
  return scores;
}

/**
 * Guesses a category for the texts of `pool`, and leaves out the least sure of each category.
 * `start` has their scores from a model of the `names` and the `labelled` examples.
 */
export function guess(
  names: readonly Example[],
  labelled: readonly Example[],
  pool: readonly Example[],
  start: Table,
): Example[] {
  const byColumn = names.map((): { at: number; lead: number }[] => []);
  for (const [at, scores] of spread([...names, ...labelled], pool, start).entries()) {
    const best = largest(scores);
    const column = scores.indexOf(best);
    byColumn[column].push({ at, lead: best - largest(scores.with(column, Number.NEGATIVE_INFINITY)) });
  }
  const guesses: (Example | undefined)[] = [];
  for (const [column, members] of byColumn.entries()) {
    const surest = members.sort((a, b) => b.lead - a.lead).slice(0, Math.ceil(KEPT_SHARE * members.length));
    for (const { at } of surest) guesses[at] = { ...pool[at], columns: [column], categories: names[column].categories };
  }
  return guesses.filter((example) => example !== undefined);
}
