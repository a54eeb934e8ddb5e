import { decide, type Verdict } from '../decision.ts';
import { type Answer, isSameSet, type Labelled, type Rubric, ratio, toAnswer, truthsOf } from './answers.ts';
import { type CategoryScore, ConfusionMatrix, type NamedAnswer } from './confusion.ts';
import { Tally } from './tally.ts';

export interface ThresholdScore {
  minConfidence: number;
  precision: number | null;
  coverage: number;
  labelPrecision: number | null;
  labelRecall: number | null;
}

export interface RelevanceScore {
  minRelevance: number;
  recall: number | null;
  misses: number;
  falseAlarms: number;
  falseAlarmRate: number | null;
}

/** What callers get. The GraphQL schema describes each field, here and below. */
export interface ServedScore extends Pick<Tally, 'onTopicCount' | 'offTopicCount' | 'misses' | 'falseAlarms'> {
  minConfidence: number;
  minRelevance: number;
  accuracy: number;
  precision: number | null;
  recall: number | null;
  categories: CategoryScore[];
  confusion: ConfusionMatrix['cells'];
  relevanceThresholds: RelevanceScore[];
  answers: NamedAnswer[];
}

export interface Scores {
  served: ServedScore;
  accuracy: number;
  coverage: number;
  acceptedAccuracy: number | null;
  macroF1: number;
  microF1: number;
  calibrationError: number;
  categories: CategoryScore[];
  confusion: { expected: string; predicted: string | null; count: number }[];
  thresholds: ThresholdScore[];
  mistakes: NamedAnswer[];
}

const BINS = 10;
const CONFIDENCE_STEPS = Array.from({ length: 20 }, (_, step) => step / 20);
export const RELEVANCE_STEPS = [...CONFIDENCE_STEPS, 0.98, 0.99];

type Guess = Pick<Answer, 'expected' | 'predicted' | 'confidence'>;

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);
const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  ratio(items.filter(test).length, items.length) ?? 0;
const isBestRight = ({ expected, predicted }: Guess): boolean => expected.includes(predicted[0]);

/** Of the best score, accepted or not. An off-topic document is right if it is rejected. */
export const accuracyOf = (answers: readonly Answer[]): number =>
  shareOf(answers, (answer) => (answer.expected.length > 0 ? isBestRight(answer) : answer.predicted.length === 0));

/** Whether a caller got exactly the labels. */
export const isServedRight = ({ expected, accepted }: Answer): boolean => isSameSet(expected, accepted);

export const servedAccuracyOf = (answers: readonly Answer[]): number => shareOf(answers, isServedRight);

/** The mean gap between confidence and accuracy over equal-width bins, among documents with a score. */
export function calibrationError(answers: readonly Guess[]): number {
  const scored = answers.filter(({ predicted }) => predicted.length > 0);
  const gaps = new Array<number>(BINS).fill(0);
  for (const answer of scored) {
    gaps[Math.min(BINS - 1, Math.floor(answer.confidence * BINS))] += answer.confidence - (isBestRight(answer) ? 1 : 0);
  }
  return ratio(sumOf(gaps.map(Math.abs)), scored.length) ?? 0;
}

/** Marks one model's verdicts, at the thresholds in force and at others. Each is decided as `classify` would. */
export class Meter {
  readonly answers: Answer[] = [];
  readonly #rubric: Rubric;
  readonly #inForce = new Tally();
  readonly #byConfidence = CONFIDENCE_STEPS.map(() => new Tally());
  readonly #byRelevance = RELEVANCE_STEPS.map(() => new Tally());

  constructor(rubric: Rubric) {
    this.#rubric = rubric;
  }

  add(document: Labelled, verdict: Verdict): void {
    const { links } = this.#rubric;
    const { minConfidence, minRelevance } = this.#rubric.thresholds;
    const answer = toAnswer(document, verdict, this.#rubric);
    const truths = truthsOf(answer.expected, links);
    const count = (tally: Tally, thresholds: Rubric['thresholds']): void =>
      tally.add(answer.expected, truths, decide(verdict, thresholds, links).accepted);
    this.answers.push(answer);
    this.#inForce.add(answer.expected, truths, answer.accepted);
    for (const [at, step] of CONFIDENCE_STEPS.entries())
      count(this.#byConfidence[at], { minConfidence: step, minRelevance });
    for (const [at, step] of RELEVANCE_STEPS.entries())
      count(this.#byRelevance[at], { minConfidence, minRelevance: step });
  }

  scores(): Scores {
    const { answers } = this;
    const matrix = new ConfusionMatrix(answers, 'predicted', this.#rubric);
    const { categories, microF1 } = matrix;
    const f1s = categories.flatMap(({ f1 }) => f1 ?? []);
    return {
      served: this.#served(),
      accuracy: accuracyOf(answers),
      coverage: this.#inForce.coverage,
      acceptedAccuracy: this.#inForce.acceptedAccuracy,
      calibrationError: calibrationError(answers),
      categories,
      microF1,
      macroF1: ratio(sumOf(f1s), f1s.length) ?? 0,
      confusion: matrix.cells.flatMap(({ expected, ...cell }) => (expected === null ? [] : { expected, ...cell })),
      thresholds: this.#byConfidence.map(({ acceptedAccuracy, coverage, labelPrecision, labelRecall }, at) => ({
        minConfidence: CONFIDENCE_STEPS[at],
        precision: acceptedAccuracy,
        coverage,
        labelPrecision,
        labelRecall,
      })),
      mistakes: matrix.list(({ expected, predicted }) => !isSameSet(expected, predicted)),
    };
  }

  #served(): ServedScore {
    const { minConfidence, minRelevance } = this.#rubric.thresholds;
    const { onTopicCount, offTopicCount, misses, falseAlarms, labelPrecision, labelRecall } = this.#inForce;
    const matrix = new ConfusionMatrix(this.answers, 'accepted', this.#rubric);
    return {
      ...{ minConfidence, minRelevance, onTopicCount, offTopicCount, misses, falseAlarms },
      accuracy: servedAccuracyOf(this.answers),
      precision: labelPrecision,
      recall: labelRecall,
      categories: matrix.categories,
      confusion: matrix.cells,
      relevanceThresholds: this.#byRelevance.map((tally, at) => ({
        minRelevance: RELEVANCE_STEPS[at],
        recall: tally.topicRecall,
        misses: tally.misses,
        falseAlarms: tally.falseAlarms,
        falseAlarmRate: tally.falseAlarmRate,
      })),
      answers: matrix.list(),
    };
  }
}
