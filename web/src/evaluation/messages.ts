import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const t = localise({
  hint: ['How well each method does on documents that it has not learned.', '各方法在未学习过的文档上的表现。'],
  run: ['Evaluate', '开始评估'],
  testOn: ['Test on', '测试方式'],
  heldOutIfAny: ['Held-out documents, if any', '留出文档（如有）'],
  heldOut: ['held out', '留出集'],
  folds: [(count: number) => `${count}-fold cross-validation`, (count: number) => `${count} 折交叉验证`],
  none: ['No evaluation yet', '还没有评估结果'],
  noneHint: [
    'Evaluate to compare the methods and to see which categories are confused.',
    '运行评估，比较各种方法，并查看哪些类别容易混淆。',
  ],
  outdated: ['the classifier has changed since', '此后分类器已有变动'],
  methods: ['Methods compared', '方法对比'],
  accuracy: ['Accuracy', '准确率'],
  macroF1: ['Macro F1', '宏平均 F1'],
  coverage: ['Coverage', '覆盖率'],
  coverageHint: ['The share of documents that are accepted', '被接受的文档所占比例'],
  acceptedAccuracy: ['Right when accepted', '接受后的准确率'],
  calibration: ['Calibration error', '校准误差'],
  calibrationHint: ['The expected gap between confidence and accuracy', '置信度与准确率之间的期望差距'],
  confusion: ['Confusion matrix', '混淆矩阵'],
  confusionHint: [
    'Rows are labels, and columns are what callers get. A cell opens its documents.',
    '行是标签，列是调用方得到的结果。点击单元格查看文档。',
  ],
  mostConfused: [
    (count: number) => `The ${count} categories with most mistakes are shown.`,
    (count: number) => `仅显示错误最多的 ${count} 个类别。`,
  ],
  noAnswer: ['No answer', '无结果'],
  precision: ['Precision', '精确率'],
  recall: ['Recall', '召回率'],
  threshold: ['Choosing λ', '选择 λ'],
  thresholdHint: ['A higher threshold gives fewer and surer answers.', '阈值越高，给出的结果越少，但越可靠。'],
  use: [(value: string) => `Use ${value}`, (value: string) => `采用 ${value}`],
  inUse: [(value: string) => `${value} is in use`, (value: string) => `已采用 ${value}`],
  tuning: ['Tuning', '调参'],
  tuningHint: [
    'Accuracy against one setting, cross-validated on the training documents.',
    '在训练文档上交叉验证，查看准确率随某项设置的变化。',
  ],
  tune: ['Tune', '调参'],
  notTuned: ['Not tuned yet', '尚未调参'],
  features: [(count: number) => counted(count, 'feature'), (count: number) => `${whole(count)} 个特征`],
  noLabel: ['No label', '无标签'],
  confusionOfLabels: [
    'It counts labels: each one missed is paired with one wrongly given, or else with none. A cell opens its documents.',
    '按标签计数：每个漏掉的标签与一个误给的标签配对，否则记为“无”。点击单元格查看文档。',
  ],
  cellHint: [
    (shown: number, all: number) => `${whole(shown)} of ${counted(all, 'document')}, the most confident first.`,
    (shown: number, all: number) => `共 ${whole(all)} 篇，显示 ${whole(shown)} 篇，置信度高的在前。`,
  ],
  thresholdOfLabels: ['A higher threshold gives fewer and surer labels.', '阈值越高，给出的标签越少，但越可靠。'],
  relevance: ['Recall against false alarms', '召回与误报'],
  relevanceHint: [
    (count: number) => `The share of on-topic documents accepted, against that of the ${whole(count)} off-topic ones.`,
    (count: number) => `相关文档被接受的比例，对比 ${whole(count)} 篇无关文档被接受的比例。`,
  ],
  noOffTopic: [
    'No off-topic document was scored. Add some to see what a higher relevance would turn away.',
    '参与评估的文档中没有无关文档。加入一些，才能看到提高相关度下限的效果。',
  ],
  falseAlarms: ['False alarms', '误报'],
  ofVersion: [(name: string) => `version ${name}`, (name: string) => `版本“${name}”`],
  reprints: [
    (count: number) => `Reprints of training documents, which flatter these figures: ${whole(count)}.`,
    (count: number) => `其中 ${whole(count)} 篇是训练文档的转载，会使结果偏高。`,
  ],
  evaluateAgain: [
    'This result is from an earlier release. Evaluate again for the details.',
    '此结果来自旧版程序，请重新评估以查看详情。',
  ],
  outdatedCurve: ['Out of date: the classifier has changed since.', '已过时：此后分类器已有变动。'],
});
