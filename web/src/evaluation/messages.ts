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
    'Evaluate to compare the four methods and to see which categories are confused.',
    '运行评估，比较四种方法，并查看哪些类别容易混淆。',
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
    'Rows are labels and columns are answers. A cell opens its documents.',
    '行是标签，列是预测。点击单元格查看文档。',
  ],
  mostConfused: [
    (count: number) => `The ${count} categories with most mistakes are shown.`,
    (count: number) => `仅显示错误最多的 ${count} 个类别。`,
  ],
  noAnswer: ['No answer', '无结果'],
  precision: ['Precision', '精确率'],
  recall: ['Recall', '召回率'],
  takenFor: [
    (expected: string, predicted: string) => `${expected} taken for ${predicted}`,
    (expected: string, predicted: string) => `“${expected}”被判为“${predicted}”`,
  ],
  mistakesIn: [(expected: string) => `All mistakes in ${expected}`, (expected: string) => `“${expected}”的全部错误`],
  mistakesHint: [
    'The most confident first, up to 100. Some may be wrong labels.',
    '置信度高的在前，最多 100 篇。其中一些可能是标签有误。',
  ],
  noMistakes: ['None of these documents is still stored.', '这些文档都已不在库中。'],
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
});
