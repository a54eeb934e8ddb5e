import { asExample } from '../../category-text.ts';
import type { Corpus } from '../../corpus.ts';
import { largest } from '../../evaluation/calibration.ts';
import { fitLinear } from '../linear/fit-linear.ts';
import { DEFAULT_CALIBRATION } from '../linear/snapshot.ts';
import type { Progress } from '../method.ts';
import { type Arranged, arrange } from './arrange.ts';
import { type Blend, blended, CHARACTERS_ALONE, calibrate, chooseBlend, type PartScores } from './blend.ts';
import type { Example } from './example.ts';
import { Guesser } from './guess.ts';
import { Learner, spelledOut } from './learner.ts';
import { fewnessOf } from './meanings.ts';
import type { Table } from './shares.ts';
import type { SemanticSnapshot } from './snapshot.ts';
import { relevanceOf } from './topic.ts';
import { Trials } from './trials.ts';
import { addTo } from './vectors.ts';

/** A fit with or without guesses, and how it scored the labelled documents that were held back from it. */
interface Candidate {
  learner: Learner;
  guessCount: number;
  parts: PartScores[];
  blend: Blend;
  mistakes: number;
  /** The priors for calibration, for the whole model and for its characters alone. */
  temperatures: { whole: number; characters: number };
}

/**
 * The unlabelled documents by relevance: labels are guessed for the `pool`, and `strangers` are learned as off topic.
 */
interface Unlabelled {
  pool: Example[];
  strangers: Example[];
  /** On topic too, but never learned, so that they show how the model treats new texts. */
  spared: Example[];
}

// The weight of a text's likeness to a category's name, without guesses and with them. It fades as labels come.
const NAMES_SAY = { plain: 0.45, taught: 0.2 };
// The weight of the vectors in a fit with guesses. Those come mostly from the characters, which the vectors must
// balance.
const TAUGHT_MEANING = 1.5;
const LEAST_POOL = 20;
const TRIAL_POOL = 1500;
// A fit takes time in proportion to its pool times its categories.
const MAX_POOL_CELLS = 600_000;
const MAX_STRANGERS = 3000;
const SPARED_EVERY = 25;
// Between these relevances, an unlabelled document teaches nothing.
const ON_TOPIC = 0.9;
const OFF_TOPIC = 0.3;

function sortOut({ unlabelled, labelled, topic, names }: Arranged, learner: Learner): Unlabelled {
  const sorted: Unlabelled = { pool: [], strangers: [], spared: [] };
  const { pool, strangers, spared } = sorted;
  for (const [at, example] of unlabelled.entries()) {
    const relevance = relevanceOf(example.topicLogOdds, learner.relevance(example), topic);
    if (relevance > ON_TOPIC && pool.length * names.length < MAX_POOL_CELLS)
      (at % SPARED_EVERY === 0 ? spared : pool).push(example);
    if (relevance < OFF_TOPIC && strangers.length < MAX_STRANGERS) strangers.push(example);
  }
  // A pool that is small beside the labels adds nothing, and is not used.
  return pool.length < Math.max(LEAST_POOL, labelled.length / 4) ? { ...sorted, pool: [] } : sorted;
}

function fromLabels({ names, labelled }: Arranged, learner: Learner, trials: Trials): Candidate {
  const parts = trials.ofLabels(learner.characters.calibration);
  const usual = { meaning: 1, names: NAMES_SAY.plain * fewnessOf(labelled.length, names.length) };
  const share = labelled.length / (labelled.length + 2 * names.length);
  const temperatures = { whole: 0.09 + 0.08 * share, characters: 0.11 + 0.05 * share };
  return { learner, guessCount: 0, parts, temperatures, ...chooseBlend(parts, usual) };
}

function fromGuesses(
  { names, labelled }: Arranged,
  { pool, strangers }: Unlabelled,
  plain: Candidate,
  trials: Trials,
  multiLabel: boolean,
): Candidate {
  const toScores = (parts: PartScores[]): Table => parts.map((part) => blended(part, plain.blend));
  const known = [...labelled, ...names];
  const guesses = new Guesser([...known, ...pool], names.length)
    .guess(
      known.map(({ columns }) => columns),
      toScores(pool.map((example) => plain.learner.score(example))),
    )
    .flatMap((columns, at) => (columns ? { ...pool[at], columns, categories: names[columns[0]].categories } : []));
  const learner = new Learner(names, [...labelled, ...guesses, ...strangers], multiLabel);
  const parts = trials.ofGuesses(learner.characters.calibration, toScores);
  const usual = {
    meaning: TAUGHT_MEANING,
    names: NAMES_SAY.taught * fewnessOf(labelled.length, names.length),
  };
  // Higher than without guesses: a model that has learned its own guesses is overconfident.
  const temperatures = { whole: 0.65, characters: 0.52 };
  return { learner, guessCount: guesses.length, parts, temperatures, ...chooseBlend(parts, usual) };
}

/** How often the characters alone choose as the whole model does, among texts that it has not learned. */
function agreementOf({ learner, parts, blend }: Candidate, spared: readonly Example[]): number | undefined {
  const choice = (scores: Float64Array): number => scores.indexOf(largest(scores));
  const unseen = [...parts.filter(({ columns }) => columns.length > 0), ...spared.map((one) => learner.score(one))];
  const agreed = unseen.filter((part) => choice(part.characters) === choice(blended(part, blend)));
  return unseen.length > 0 ? agreed.length / unseen.length : undefined;
}

/** Learns from guesses only if held-back labels do not fare worse for it. Equal corpora give an equal snapshot. */
export function fitSemantic(corpus: Corpus, report: Progress): SemanticSnapshot {
  const { vectors, documents, categoryTexts = [], settings } = corpus;
  if (!vectors || categoryTexts.length < 2) {
    const descriptions = spelledOut(categoryTexts).map(asExample);
    const characters = { ...fitLinear([...documents, ...descriptions], settings.multiLabel), descriptions };
    return { characters, meaning: null };
  }
  const arranged = arrange(corpus, vectors);
  const { topic, centre, names, labelled } = arranged;
  const learner = new Learner(names, labelled, settings.multiLabel);
  const unlabelled = sortOut(arranged, learner);
  const trials = new Trials(names, labelled, unlabelled.pool.slice(0, TRIAL_POOL));
  const plain = fromLabels(arranged, learner, trials);
  report(0.3);
  const taught = unlabelled.pool.length > 0 && fromGuesses(arranged, unlabelled, plain, trials, settings.multiLabel);
  const chosen = taught && taught.mistakes <= plain.mistakes ? taught : plain;

  const { parts, blend, temperatures, guessCount } = chosen;
  const { characters, meanings } = chosen.learner;
  const prior = (temperature: number): typeof DEFAULT_CALIBRATION => ({ ...DEFAULT_CALIBRATION, temperature });
  const own = calibrate(parts, CHARACTERS_ALONE, prior(temperatures.characters));
  const weights = names.map(({ vector }, column) =>
    addTo(
      meanings[column].map((weight) => weight * blend.meaning),
      vector,
      blend.names,
    ),
  );
  return {
    characters: { ...characters, calibration: { ...characters.calibration, ...own } },
    meaning: {
      ...{ encoding: vectors.encoding, centre, topic, weights, guessCount, labelCount: labelled.length },
      calibration: calibrate(parts, blend, prior(temperatures.whole)),
      agreement: agreementOf(chosen, unlabelled.spared),
    },
  };
}
