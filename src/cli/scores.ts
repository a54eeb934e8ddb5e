import type { MethodScore } from '../engine/evaluation/evaluate.ts';
import type { ServedScore } from '../engine/evaluation/meter.ts';
import { percent, plural, printTable } from './output.ts';

/** The selection on `MethodScore`. */
export const SCORE = `method accuracy coverage acceptedAccuracy macroF1 microF1 calibrationError
  categories { category precision recall f1 support }
  confusion { expected predicted count }
  thresholds { minConfidence precision coverage labelPrecision labelRecall }
  served { minConfidence minRelevance accuracy precision recall onTopicCount offTopicCount misses falseAlarms
    categories { category precision recall f1 support }
    confusion { expected predicted count }
    relevanceThresholds { minRelevance recall misses falseAlarms falseAlarmRate } }`;

const WIDEST_MATRIX = 20;

export function printReprints(count: number): void {
  if (count > 0) console.log(`Among them ${plural(count, 'reprint')} of training documents, which flatter the scores.`);
}

/** What callers get, a row for each named score. */
export function printScores(heading: string, scores: readonly [string, MethodScore][]): void {
  printTable(
    [heading, 'right', 'precision', 'recall', 'missed', 'false alarms'],
    scores.map(([name, { served }]) => [
      name,
      ...[served.accuracy, served.precision, served.recall].map(percent),
      served.misses,
      served.offTopicCount > 0 ? served.falseAlarms : '–',
    ]),
  );
}

export function printCategories({ categories }: ServedScore): void {
  printTable(
    ['category', 'precision', 'recall', 'F1', 'documents'],
    categories.map(({ category, precision, recall, f1, support }) => [
      category,
      ...[precision, recall, f1].map(percent),
      support,
    ]),
  );
}

export function printConfusion({ categories, confusion, onTopicCount, offTopicCount }: ServedScore): void {
  // With several labels, a document can have one too many or too few without being off topic or rejected.
  const countsLabels = confusion.reduce((sum, { count }) => sum + count, 0) > onTopicCount + offTopicCount;
  const [noLabel, noAnswer] = countsLabels ? ['(no label)', '(not given)'] : ['(off topic)', '(rejected)'];
  if (categories.length > WIDEST_MATRIX) {
    const commonest = confusion
      .filter((cell) => cell.expected !== cell.predicted)
      .sort((left, right) => right.count - left.count)
      .slice(0, WIDEST_MATRIX);
    printTable(
      ['expected', 'predicted', 'documents'],
      commonest.map((cell) => [cell.expected ?? noLabel, cell.predicted ?? noAnswer, cell.count]),
    );
    return;
  }
  const columns = [...categories.map(({ category }) => category), null];
  const countOf = (row: string | null, column: string | null): number | string =>
    confusion.find((cell) => cell.expected === row && cell.predicted === column)?.count ?? '·';
  printTable(
    ['expected \\ predicted', ...columns.map((name) => name ?? noAnswer)],
    columns
      .filter((row) => confusion.some(({ expected }) => expected === row))
      .map((row) => [row ?? noLabel, ...columns.map((column) => countOf(row, column))]),
  );
}

/** Every other step is enough to see the curve. */
export function printRelevance({ relevanceThresholds, minRelevance: inForce }: ServedScore): void {
  printTable(
    ['min relevance', 'on topic kept', 'missed', 'false alarms', 'of off topic', ''],
    relevanceThresholds
      .filter(({ minRelevance }, at) => at % 2 === 0 || minRelevance === inForce)
      .map(({ minRelevance, recall, misses, falseAlarms, falseAlarmRate }) => [
        minRelevance.toFixed(2),
        percent(recall),
        misses,
        falseAlarms,
        percent(falseAlarmRate),
        minRelevance === inForce ? 'now' : '',
      ]),
  );
}
