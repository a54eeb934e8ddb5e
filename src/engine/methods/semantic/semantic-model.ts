import { asExample } from '../../category-text.ts';
import { carryOver, type Verdict } from '../../decision.ts';
import type { Encoding } from '../../encoding.ts';
import { largest, sigmoid, softmax } from '../../evaluation/calibration.ts';
import { type Content, normalise } from '../../text/normalise.ts';
import type { Token } from '../../text/segmenter.ts';
import { creditWords } from '../linear/evidence.ts';
import { follower } from '../linear/following.ts';
import { LinearModel } from '../linear/linear-model.ts';
import type { Context, Model, ReadText } from '../method.ts';
import { spelledOut } from './learner.ts';
import type { Meaning, SemanticSnapshot } from './snapshot.ts';
import { relevanceOf, topicLogOdds } from './topic.ts';
import { dot, unit, type Vector } from './vectors.ts';

// The characters answer alone where they are this sure, both of the category and that there is one.
const SURE = 0.85;
const SURELY_RELEVANT = 0.9;
// n labels cannot show an error rate much under 1/n, so no answer claims one under 1/(n + this).
const DOUBT_PRIOR = 10;

const LETTER = /\p{L}/u;

function isSure({ probabilities, relevance, isMultiLabel }: Verdict): boolean {
  if (relevance < SURELY_RELEVANT || largest(probabilities) < SURE) return false;
  return !isMultiLabel || probabilities.every((probability) => probability >= SURE || probability <= 1 - SURE);
}

const leavesOpen = ({ title, text }: Content, byCharacters: Verdict): boolean =>
  byCharacters.refusal ? LETTER.test(normalise(`${title ?? ''}${text}`)) : !isSure(byCharacters);

/** Adds what a text's vector says to what its characters say. Only the characters follow writes. */
export class SemanticModel implements Model {
  readonly update: Required<Model>['update'];
  readonly #characters: LinearModel;
  readonly #meaning: Meaning | null;
  readonly #weights: Map<number, Vector | undefined>;
  readonly #features: number;
  #answers = { list: [] as readonly number[], set: new Set<number>() };

  constructor({ characters, meaning }: SemanticSnapshot) {
    this.#characters = new LinearModel(characters);
    this.#meaning = meaning;
    this.#weights = new Map(Array.from(characters.categories, (id, column) => [id, meaning?.weights[column]]));
    this.#features = characters.keys.length + (meaning?.centre.length ?? 0);
    this.update = follower(this.#characters, characters, (categories) => spelledOut(categories).map(asExample));
  }

  get encoding(): Encoding | undefined {
    return this.#meaning?.encoding;
  }

  get bytes(): number {
    return this.#characters.bytes;
  }

  featureCount(): number {
    return this.#features;
  }

  needsVector(text: ReadText, { settings }: Context): boolean {
    return leavesOpen(text, this.#characters.classify(text, settings.multiLabel));
  }

  /** Without a vector, the characters answer. */
  score(text: ReadText, { settings, categories }: Context): Verdict {
    let verdict = this.#characters.classify(text, settings.multiLabel);
    if (this.#meaning && text.vector && leavesOpen(text, verdict))
      verdict = this.#withMeaning(text, unit(text.vector), this.#meaning, verdict.relevance, settings.multiLabel);
    // A category that a write has removed may still have weights, from guesses, so it is filtered out here.
    if (this.#answers.list !== categories) this.#answers = { list: categories, set: new Set(categories) };
    return carryOver(verdict, (category) => (this.#answers.set.has(category) ? category : undefined));
  }

  explain(text: ReadText, category: number, tokens: Iterable<Token>): Iterable<[string, number]> {
    return creditWords(this.#characters.contributions(text, category), text, tokens);
  }

  #withMeaning(text: Content, vector: Vector, meaning: Meaning, byCharacters: number, isMultiLabel: boolean): Verdict {
    const { centre, calibration, topic, labelCount } = meaning;
    const centred = unit(vector, centre);
    const { categories, scores } = this.#characters.scores(text);
    for (const [at, category] of categories.entries()) {
      const weights = this.#weights.get(category);
      if (weights) scores[at] += dot(centred, weights);
    }
    const { temperature, correction } = calibration;
    const probabilities = isMultiLabel
      ? Array.from(scores, (score) => sigmoid(score, calibration.sigmoid))
      : softmax(scores, [...scores.keys()], temperature, correction, 1 / (labelCount + DOUBT_PRIOR));
    const relevance = relevanceOf(topicLogOdds(vector, topic), byCharacters, topic);
    return { categories, probabilities, relevance, refusal: null, isMultiLabel };
  }
}
