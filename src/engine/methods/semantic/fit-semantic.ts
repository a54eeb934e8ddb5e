import { asExample } from '../../category-text.ts';
import type { Corpus } from '../../corpus.ts';
import { calibrationFolds } from '../../evaluation/folds.ts';
import { foldGroups } from '../../reprints/fold-groups.ts';
import { fitLinear } from '../linear/fit-linear.ts';
import { DEFAULT_CALIBRATION } from '../linear/snapshot.ts';
import { type Arranged, arrange } from './arrange.ts';
import { type Blend, blended, CHARACTERS_ALONE, calibrate, chooseBlend, type PartScores } from './blend.ts';
import type { Example } from './example.ts';
import { guess } from './guess.ts';
import { Learner, spelledOut } from './learner.ts';
import type { Meaning, SemanticSnapshot } from './snapshot.ts';
import { relevanceOf } from './topic.ts';
import { addTo } from './vectors.ts';

/** One way to fit, with what it said of the labels that were held back from it. */
interface Candidate {
  parts: PartScores[];
  blend: Blend;
  mistakes: number;
  /** What holds until the trials show otherwise. */
  temperature: number;
}

// With this many labels a category, names count half.
const FADING_LABELS = 30;
// How widely the characters' scores spread without the vector's.
const CHARACTERS_SPREAD = 0.8;
const LEAST_POOL = 20;
const TRIAL_POOL = 2000;
// A fit takes time in proportion to its pool times its categories.
const MAX_POOL_CELLS = 600_000;
const MAX_STRANGERS = 3000;
// Between these relevances, an unlabelled document teaches nothing.
const ON_TOPIC = 0.9;
const OFF_TOPIC = 0.3;

/** Names and meaning count for less as labels come, and one model's scores spread wider than the other's. */
function candidateOf(parts: PartScores[], labelsEach: number, hasGuesses: boolean): Candidate {
  const fewness = FADING_LABELS / (FADING_LABELS + labelsEach);
  const usual = { meaning: 1.25 + 0.75 * fewness, names: (hasGuesses ? 0.2 : 0.6) * fewness };
  // A model of guesses agrees with itself more than with the truth.
  const temperature = hasGuesses ? 0.55 : 0.13 + (0.07 * labelsEach) / (labelsEach + 2);
  return { parts, temperature, ...chooseBlend(parts, usual) };
}

/** Sorts the unlabelled documents by the relevance that the labels alone give them. */
function sortOut({ unlabelled, topic, names }: Arranged, learner: Learner): { pool: Example[]; strangers: Example[] } {
  const pool: Example[] = [];
  const strangers: Example[] = [];
  for (const example of unlabelled) {
    const relevance = relevanceOf(example.topicLogOdds, learner.relevance(example), topic);
    if (relevance > ON_TOPIC && pool.length * names.length < MAX_POOL_CELLS) pool.push(example);
    if (relevance < OFF_TOPIC && strangers.length < MAX_STRANGERS) strangers.push(example);
  }
  return { pool: pool.length < LEAST_POOL || names.length < 2 ? [] : pool, strangers };
}

/** Learns from guesses only if held-back labels do not fare worse for it. Equal corpora give an equal snapshot. */
export function fitSemantic(corpus: Corpus, report: (share: number) => void = () => {}): SemanticSnapshot {
  const { vectors, documents, categoryTexts = [], settings } = corpus;
  if (!vectors || categoryTexts.length < 2) {
    const descriptions = spelledOut(categoryTexts).map(asExample);
    return {
      characters: { ...fitLinear([...documents, ...descriptions], settings.multiLabel), descriptions },
      meaning: null,
    };
  }
  const arranged = arrange(corpus, vectors);
  const { topic, centre, names, labelled } = arranged;
  const labelsEach = labelled.length / names.length;
  const learn = (...documents: (readonly Example[])[]): Learner =>
    new Learner(names, documents.flat(), settings.multiLabel);
  let learner = learn(labelled);
  const { pool, strangers } = sortOut(arranged, learner);
  const trialPool = pool.slice(0, TRIAL_POOL);

  const labels = labelled.map(({ columns }) => columns);
  const folds = calibrationFolds(labels, foldGroups(labelled)).map(({ training, validation }) => {
    const [known, heldBack] = [training, validation].map((indexes) => indexes.map((index) => labelled[index]));
    const trial = learn(known);
    return { known, heldBack, parts: trial.score(heldBack), start: trial.score(trialPool) };
  });
  const plain = candidateOf(
    folds.flatMap(({ parts }) => parts),
    labelsEach,
    false,
  );
  const guessAt = (asked: Example[], known: Example[], start: PartScores[]): Example[] =>
    guess(
      names,
      known,
      asked,
      start.map((part) => blended(part, plain.blend)),
    );

  let chosen = plain;
  let guesses: Example[] = [];
  if (pool.length > 0) {
    // Each trial guesses afresh, or the guesses would give its held-back labels away.
    const parts = folds.flatMap(({ known, heldBack, start }, number) => {
      report(0.2 + (0.5 * number) / folds.length);
      return learn(known, guessAt(trialPool, known, start)).score(heldBack);
    });
    const taught = candidateOf(parts, labelsEach, true);
    if (taught.mistakes <= plain.mistakes) {
      chosen = taught;
      guesses = guessAt(pool, labelled, learner.score(pool));
      learner = learn(labelled, guesses, strangers);
    }
  }
  const { characters, ...rest } = assemble(learner, chosen, names);
  const counts = { labelCount: labelled.length, guessCount: guesses.length };
  return { characters, meaning: { ...rest, ...counts, encoding: vectors.encoding, centre, topic } };
}

function assemble(
  { characters, meanings }: Learner,
  { parts, blend, temperature }: Candidate,
  names: readonly Example[],
): Pick<SemanticSnapshot, 'characters'> & Pick<Meaning, 'weights' | 'calibration'> {
  const prior = { ...DEFAULT_CALIBRATION, temperature };
  const ownCalibration = calibrate(parts, CHARACTERS_ALONE, { ...prior, temperature: CHARACTERS_SPREAD * temperature });
  const weights = names.map(({ vector }, column) =>
    addTo(
      meanings[column].map((weight) => weight * blend.meaning),
      vector,
      blend.names,
    ),
  );
  return {
    characters: { ...characters, calibration: { ...characters.calibration, ...ownCalibration } },
    weights,
    calibration: calibrate(parts, blend, prior),
  };
}
