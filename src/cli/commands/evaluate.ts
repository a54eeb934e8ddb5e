import type { Evaluation, MethodScore } from '../../engine/evaluation/evaluate.ts';
import type { Tuning } from '../../engine/evaluation/tune.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { runJob, settle } from '../jobs.ts';
import { percent, plural, printJson, printTable } from '../output.ts';

const EVALUATION = `... on Evaluation { revision folds documentCount methods {
  method accuracy coverage acceptedAccuracy macroF1 microF1 calibrationError
  categories { category precision recall f1 support }
  confusion { expected predicted count }
  thresholds { minConfidence precision coverage } } }`;
const WIDEST_MATRIX = 20;

function printConfusion({ categories, confusion }: MethodScore): void {
  if (categories.length > WIDEST_MATRIX) {
    const commonest = confusion
      .filter((cell) => cell.expected !== cell.predicted)
      .sort((left, right) => right.count - left.count);
    printTable(
      ['expected', 'predicted', 'documents'],
      commonest.slice(0, WIDEST_MATRIX).map((cell) => [cell.expected, cell.predicted ?? '(none)', cell.count]),
    );
    return;
  }
  const names = categories.map(({ category }) => category);
  const columns = confusion.some(({ predicted }) => predicted === null) ? [...names, null] : names;
  const countOf = (row: string, column: string | null): number | string =>
    confusion.find((cell) => cell.expected === row && cell.predicted === column)?.count ?? '·';
  printTable(
    ['expected \\ predicted', ...columns.map((name) => name ?? '(none)')],
    names.map((row) => [row, ...columns.map((column) => countOf(row, column))]),
  );
}

function printEvaluation({ folds, documentCount, methods }: Evaluation): void {
  console.log(`${plural(documentCount, 'document')}, ${folds ? `by ${folds}-fold cross-validation` : 'held out'}\n`);
  printTable(
    ['method', 'accuracy', 'macro F1', 'micro F1', 'accepted', 'right if accepted', 'calibration error'],
    methods.map((score) => [
      score.method,
      ...[score.accuracy, score.macroF1, score.microF1, score.coverage, score.acceptedAccuracy].map(percent),
      score.calibrationError.toFixed(3),
    ]),
  );
  const [first] = methods;
  console.log(`\n${first.method} by category\n`);
  printTable(
    ['category', 'precision', 'recall', 'F1', 'documents'],
    first.categories.map(({ category, precision, recall, f1, support }) => [
      category,
      ...[precision, recall, f1].map(percent),
      support,
    ]),
  );
  console.log();
  printConfusion(first);
}

export async function evaluate(
  name: string,
  options: StoreOptions & { method?: string[]; folds?: number },
): Promise<void> {
  const evaluation = await withClient(options, (client) =>
    runJob<Evaluation>(client, {
      title: 'Evaluating',
      mutation:
        'mutation ($name: String!, $methods: [Method!], $folds: Int) { job: evaluate(classifier: $name, methods: $methods, folds: $folds) { id } }',
      variables: { name, methods: options.method, folds: options.folds },
      result: EVALUATION,
    }),
  );
  if (options.json) printJson(evaluation);
  else printEvaluation(evaluation);
}

export async function tune(
  name: string,
  setting: string,
  options: StoreOptions & { values?: number[]; apply?: boolean },
): Promise<void> {
  const { values, apply = false } = options;
  const tuning = await withClient(
    options,
    async (client) => {
      const result = await runJob<Tuning>(client, {
        title: 'Tuning',
        mutation: `mutation ($name: String!, $setting: Tunable!, $values: [Float!], $apply: Boolean!) {
        job: tune(classifier: $name, setting: $setting, values: $values, apply: $apply) { id } }`,
        variables: { name, setting, values, apply },
        result: '... on Tuning { setting best points { value accuracy featureCount } }',
      });
      if (apply) await settle(client, name);
      return result;
    },
    { writes: apply },
  );
  if (options.json) return printJson(tuning);
  printTable(
    [setting.toLowerCase(), 'accuracy', 'features', ''],
    tuning.points.map(({ value, accuracy, featureCount }) => [
      value,
      percent(accuracy),
      featureCount,
      value === tuning.best ? 'best' : '',
    ]),
  );
  console.log(apply ? `\nThe setting is now ${tuning.best}.` : '\nPass --apply to keep the best value.');
}
