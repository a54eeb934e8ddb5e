import { largest, sigmoid } from '../../evaluation/calibration.ts';
import type { Example } from './example.ts';
import { addTo, dot, mean, project, unit, type Vector } from './vectors.ts';

/** What decides from a text's vector whether it is on topic. */
export interface Topic {
  /** The mean vector of `ORDINARY_TEXTS`. */
  origin: Vector;
  /** Unit vectors from `origin`: to each category and, in `exceptions`, to some off-topic examples. */
  directions: Vector[];
  exceptions: Vector[];
  /** The cosine with the nearest category at which a text is as likely on topic as off. */
  threshold: number;
  /** The change of cosine that adds 1 to the log odds. */
  step: number;
  /** The weight of the characters' relevance. It is 0 with no labelled document, and rises towards 1. */
  charactersSay: number;
}

// In standard deviations of the ordinary texts' cosines with their nearest category.
const CLEARLY_CLOSER = 3.5;
const MARGIN = 0.5;
const QUANTILE = 0.02;
// With this many labelled examples, their lowest cosines count half in setting the threshold.
const DOUBT = 6;
const MAX_EXCEPTIONS = 500;
// A text is turned away if its cosine with an off-topic example passes both this and that with every category.
const ALIKE = 0.85;
// The characters call any unfamiliar wording off topic, however plain its meaning, so their log odds are capped.
const MOST_LOG_ODDS = 4;

export function topicLogOdds(vector: Vector, { origin, directions, exceptions, threshold, step }: Topic): number {
  const direction = unit(vector, origin);
  const closeness = largest(project(direction, directions));
  return Math.min(closeness - threshold, Math.max(ALIKE, closeness) - largest(project(direction, exceptions))) / step;
}

/** Joins the vector's `topicLogOdds` and the characters' relevance. */
export function relevanceOf(logOdds: number, byCharacters: number, { charactersSay }: Topic): number {
  const said = Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, Math.log(byCharacters / (1 - byCharacters))));
  return sigmoid(said, { slope: charactersSay, intercept: logOdds });
}

/**
 * A text is on topic if it is as close to a category as nearly all `examples` are, or else clearly closer than ordinary
 * text is. Guesses have no part in it, so a pool of other news cannot widen the topic. No vector here is centred.
 */
export function fitTopic(
  names: readonly Vector[],
  examples: readonly Pick<Example, 'vector' | 'columns'>[],
  ordinary: readonly Vector[],
): Topic {
  const origin = mean(ordinary);
  const offset = (vector: Vector): Vector => addTo(vector.slice(), origin, -1);
  const onTopic = examples.filter(({ columns }) => columns.length > 0);
  const offTopic = examples.filter(({ columns }) => columns.length === 0).slice(0, MAX_EXCEPTIONS);
  const sums = names.map(offset);
  for (const { vector, columns } of onTopic) for (const column of columns) addTo(sums[column], offset(vector));
  const directions = sums.map((sum) => unit(sum));

  const strangers = ordinary.map((vector) => largest(project(unit(vector, origin), directions)));
  const usual = strangers.reduce((sum, each) => sum + each) / strangers.length;
  const spread = Math.max(0.01, Math.hypot(...strangers.map((each) => each - usual)) / Math.sqrt(strangers.length));

  // Each example is measured against its own categories as they would be without it.
  const members = Float64Array.from(onTopic, ({ vector, columns }) => {
    const direction = unit(vector, origin);
    const cosines = project(direction, directions);
    for (const column of columns) cosines[column] = dot(direction, unit(sums[column], offset(vector)));
    return largest(cosines);
  }).sort();
  const lowest = Math.min(...strangers);
  const ownLow = members[Math.floor(QUANTILE * members.length)] ?? lowest;
  const trust = members.length / (members.length + DOUBT);
  const trusted = lowest + trust * (ownLow - lowest);
  return {
    origin,
    directions,
    exceptions: offTopic.map(({ vector }) => unit(vector, origin)),
    threshold: Math.min(trusted - MARGIN * spread, usual + CLEARLY_CLOSER * spread),
    step: spread / 3,
    charactersSay: trust,
  };
}
