import { decide, rankScores, type Thresholds, type Verdict } from '../decision.ts';

export interface CategoryScore {
  category: string;
  precision: number | null;
  recall: number | null;
  f1: number | null;
  support: number;
}

export interface Mistake {
  documentId: number;
  expected: string[];
  predicted: string[];
}

export interface Scores {
  accuracy: number;
  coverage: number;
  acceptedAccuracy: number | null;
  macroF1: number;
  microF1: number;
  calibrationError: number;
  categories: CategoryScore[];
  confusion: { expected: string; predicted: string | null; count: number }[];
  thresholds: { minConfidence: number; precision: number | null; coverage: number }[];
  mistakes: Mistake[];
}

/** One document's result. */
export interface Answer {
  documentId: number;
  expected: readonly number[];
  /** The best score's category or, with several labels, all that were accepted. */
  predicted: readonly number[];
  confidence: number;
  /** Turned away whatever the threshold. */
  isRefused: boolean;
  isAccepted: boolean;
}

const BINS = 10;
const THRESHOLD_STEPS = 20;
const MISTAKES_A_CELL = 100;
const MAX_MISTAKES = 5000;

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);
type Guess = Pick<Answer, 'expected' | 'predicted' | 'confidence'>;

const isBestRight = ({ expected, predicted }: Guess): boolean => expected.includes(predicted[0]);
const isRight = (answer: Answer): boolean => (answer.expected.length > 0 ? isBestRight(answer) : !answer.isAccepted);
const precisionOf = (answers: readonly Answer[]): number | null =>
  ratio(answers.filter(isBestRight).length, answers.length);

export const accuracyOf = (answers: readonly Answer[]): number =>
  ratio(answers.filter(isRight).length, answers.length) ?? 0;

export function toAnswer(
  document: { id: number; categories: readonly number[] },
  verdict: Verdict,
  thresholds: Thresholds,
): Answer {
  const { outcome, accepted, confidence } = decide(verdict, thresholds);
  const isAccepted = accepted.length > 0;
  const best = rankScores(verdict, 1).map((score) => score.category);
  return {
    documentId: document.id,
    expected: document.categories,
    predicted: isAccepted || document.categories.length === 0 ? accepted : best,
    confidence,
    isRefused: outcome !== 'ACCEPTED' && outcome !== 'LOW_CONFIDENCE',
    isAccepted,
  };
}

/** The mean gap between confidence and accuracy over equal-width bins, among documents with a score. */
export function calibrationError(answers: readonly Guess[]): number {
  const scored = answers.filter(({ predicted }) => predicted.length > 0);
  const gaps = new Array<number>(BINS).fill(0);
  for (const answer of scored) {
    gaps[Math.min(BINS - 1, Math.floor(answer.confidence * BINS))] += answer.confidence - (isBestRight(answer) ? 1 : 0);
  }
  return (
    ratio(
      gaps.reduce((sum, gap) => sum + Math.abs(gap), 0),
      scored.length,
    ) ?? 0
  );
}

export function measure(answers: readonly Answer[], names: readonly string[]): Scores {
  const accepted = answers.filter((answer) => answer.isAccepted);
  return {
    accuracy: accuracyOf(answers),
    coverage: ratio(accepted.length, answers.length) ?? 0,
    acceptedAccuracy: precisionOf(accepted),
    calibrationError: calibrationError(answers),
    ...scoreCategories(answers, names),
    confusion: confuse(answers, names),
    thresholds: Array.from({ length: THRESHOLD_STEPS }, (_, step) => {
      const minConfidence = step / THRESHOLD_STEPS;
      const passed = answers.filter(({ isRefused, confidence }) => !isRefused && confidence >= minConfidence);
      return { minConfidence, precision: precisionOf(passed), coverage: ratio(passed.length, answers.length) ?? 0 };
    }),
    mistakes: listMistakes(answers, names),
  };
}

/** Every figure here derives from three counters: expected, predicted, and both. */
function scoreCategories(
  answers: readonly Answer[],
  names: readonly string[],
): Pick<Scores, 'categories' | 'macroF1' | 'microF1'> {
  const counters = names.map(() => ({ expected: 0, predicted: 0, both: 0 }));
  for (const { expected, predicted } of answers) {
    for (const category of expected) counters[category].expected++;
    for (const category of predicted) {
      counters[category].predicted++;
      if (expected.includes(category)) counters[category].both++;
    }
  }
  const categories = counters.map(({ expected, predicted, both }, number) => ({
    category: names[number],
    precision: ratio(both, predicted),
    recall: ratio(both, expected),
    f1: ratio(2 * both, expected + predicted),
    support: expected,
  }));
  const total = (counter: 'expected' | 'predicted' | 'both'): number =>
    counters.reduce((sum, own) => sum + own[counter], 0);
  const f1s = categories.flatMap(({ f1 }) => f1 ?? []);
  return {
    categories,
    macroF1:
      ratio(
        f1s.reduce((sum, f1) => sum + f1, 0),
        f1s.length,
      ) ?? 0,
    microF1: ratio(2 * total('both'), total('expected') + total('predicted')) ?? 0,
  };
}

function confuse(answers: readonly Answer[], names: readonly string[]): Scores['confusion'] {
  const width = names.length + 1;
  const cells = new Map<number, number>();
  for (const { expected, predicted } of answers) {
    for (const row of expected) {
      const cell = row * width + (predicted.includes(row) ? row : (predicted[0] ?? names.length));
      cells.set(cell, (cells.get(cell) ?? 0) + 1);
    }
  }
  return [...cells]
    .sort(([left], [right]) => left - right)
    .map(([cell, count]) => ({
      expected: names[Math.floor(cell / width)],
      predicted: names[cell % width] ?? null,
      count,
    }));
}

function listMistakes(answers: readonly Answer[], names: readonly string[]): Mistake[] {
  const kept = new Map<string, number>();
  return answers
    .filter(
      ({ expected, predicted }) =>
        expected.length !== predicted.length || expected.some((own) => !predicted.includes(own)),
    )
    .sort((left, right) => right.confidence - left.confidence)
    .filter(({ expected, predicted }) => {
      const cell = `${expected[0]} ${predicted[0]}`;
      kept.set(cell, (kept.get(cell) ?? 0) + 1);
      return (kept.get(cell) as number) <= MISTAKES_A_CELL;
    })
    .slice(0, MAX_MISTAKES)
    .map(({ documentId, expected, predicted }) => ({
      documentId,
      expected: expected.map((category) => names[category]),
      predicted: predicted.map((category) => names[category]),
    }));
}
