import type { Tuning } from '../../engine/evaluation/tune.ts';
import type { StoredEvaluation } from '../../service/jobs/analysis.ts';
import { type StoreOptions, withClient } from '../connect.ts';
import { fewLabelsHint } from '../few-labels.ts';
import { runJob, settle } from '../jobs.ts';
import { percent, plain, plural, printJson, printTable } from '../output.ts';
import { printCategories, printConfusion, printRelevance, printReprints, printScores, SCORE } from '../scores.ts';

const EVALUATION = `... on Evaluation { revision version folds documentCount reprintCount methods { ${SCORE} } }`;
const TUNING =
  '... on Tuning { setting method best wantedRecall points { value accuracy featureCount recall falseAlarms falseAlarmRate } }';

function printEvaluation({ version, folds, documentCount, reprintCount, methods }: StoredEvaluation): void {
  const [{ method, served }] = methods;
  const how = folds ? `by ${folds}-fold cross-validation` : 'held out';
  const offTopic = served.offTopicCount > 0 ? `, ${served.offTopicCount.toLocaleString('en')} of them off topic` : '';
  console.log(plain(`${version ? `Version ${version}: ` : ''}${plural(documentCount, 'document')}, ${how}${offTopic}`));
  printReprints(reprintCount);
  console.log('\nWhat callers get\n');
  printScores(
    'method',
    methods.map((score) => [score.method, score]),
  );
  console.log(`\n${method} by category\n`);
  printCategories(served);
  console.log();
  printConfusion(served);
  if (served.offTopicCount > 0) {
    console.log();
    printRelevance(served);
  }
  console.log('\nBy the best score, even if rejected\n');
  printTable(
    ['method', 'accuracy', 'macro F1', 'micro F1', 'calibration error'],
    methods.map((score) => [
      score.method,
      ...[score.accuracy, score.macroF1, score.microF1].map(percent),
      score.calibrationError.toFixed(3),
    ]),
  );
}

export async function evaluate(
  name: string,
  options: StoreOptions & { method?: string[]; folds?: number; version?: string },
): Promise<void> {
  const { method: methods, folds, version } = options;
  const { evaluation, hint } = await withClient(options, async (client) => ({
    evaluation: await runJob<StoredEvaluation>(client, {
      title: 'Evaluating',
      mutation: `mutation ($name: String!, $methods: [Method!], $folds: Int, $version: String) {
        job: evaluate(classifier: $name, methods: $methods, folds: $folds, version: $version) { id } }`,
      variables: { name, methods, folds, version },
      result: EVALUATION,
    }),
    hint: await fewLabelsHint(client, name),
  }));
  if (options.json) return printJson(evaluation);
  printEvaluation(evaluation);
  if (hint) console.log(`\n${hint}`);
}

function printTuning({ setting, points, best, wantedRecall }: Tuning): void {
  const isForRecall = wantedRecall !== null;
  printTable(
    [setting.toLowerCase(), ...(isForRecall ? ['on topic kept', 'false alarms'] : ['accuracy', 'features']), ''],
    points.map(({ value, accuracy, featureCount, recall, falseAlarmRate }) => [
      value,
      ...(isForRecall ? [percent(recall), percent(falseAlarmRate)] : [percent(accuracy), featureCount]),
      value === best ? 'best' : '',
    ]),
  );
  if (!isForRecall) return;
  if ((points[0].recall ?? 0) < wantedRecall)
    console.log(`\nNo value keeps ${percent(wantedRecall)}. A lower minConfidence may reject fewer.`);
  if (points[0].falseAlarmRate === null)
    console.log('\nTo see false alarms, add other news with "fenlei import --off-topic".');
}

export async function tune(
  name: string,
  setting: string,
  options: StoreOptions & { values?: number[]; recall?: number; apply?: boolean },
): Promise<void> {
  const { values, recall, apply = false } = options;
  const tuning = await withClient(
    options,
    async (client) => {
      const result = await runJob<Tuning>(client, {
        title: 'Tuning',
        mutation: `mutation ($name: String!, $setting: Tunable!, $values: [Float!], $recall: Float, $apply: Boolean!) {
        job: tune(classifier: $name, setting: $setting, values: $values, recall: $recall, apply: $apply) { id } }`,
        variables: { name, setting, values, recall, apply },
        result: TUNING,
      });
      if (apply) await settle(client, name);
      return result;
    },
    { writes: apply },
  );
  if (options.json) return printJson(tuning);
  printTuning(tuning);
  console.log(apply ? `\nThe setting is now ${tuning.best}.` : '\nPass --apply to keep the best value.');
}
