import type { SettingsInput } from '../generated/operations.ts';
import { localise } from '../locale/language.ts';

export const settingNames: Record<keyof SettingsInput, string> = localise({
  minConfidence: ['Reject threshold λ', '拒识阈值 λ'],
  theta: ['Association θ', '关联度 θ'],
  alpha: ['Weight α', '权重 α'],
  cfThreshold: ['CF threshold', 'CF 阈值'],
  featureLimit: ['Feature limit', '特征数上限'],
  minTermDocuments: ['Documents for a feature', '特征词最少文档数'],
  minCooccurrence: ['Shared documents', '最少共现文档数'],
  minLeafDocuments: ['Documents for a split', '分裂所需文档数'],
  multiLabel: ['A document may have several labels', '一篇文档可以有多个标签'],
  asPublished: ['Run the tree and the Bayes methods as published', '按论文原样运行决策树与贝叶斯方法'],
});

export const settingHints = localise({
  minConfidence: ['A less confident answer is rejected.', '置信度低于此值的结果将被拒识。'],
  theta: ['What a feature word of the tree must pass.', '决策树的特征词须超过此值。'],
  alpha: ['CF = α·DF + (1 − α)·TF', 'CF = α·DF + (1 − α)·TF'],
  cfThreshold: ['What a Bayes feature must pass.', '贝叶斯特征须超过此值。'],
  featureLimit: ['Most Bayes features for a category.', '每个类别最多保留的贝叶斯特征。'],
  minTermDocuments: ['Fewest that a feature word occurs in.', '特征词至少出现在这么多文档中。'],
  minCooccurrence: ['Fewest for two words of a word string.', '词串中两个词至少共现的文档数。'],
  minLeafDocuments: ['A smaller tree node is not split.', '更小的节点不再分裂。'],
});

export const t = localise({
  hint: ['What this classifier has learned from.', '此分类器所学的语料。'],
  categories: ['Categories', '类别'],
  terms: ['Terms', '词项'],
  revision: ['Revision', '修订号'],
  classifiers: ['Classifiers', '分类器'],
  characters: ['Characters', '字符'],
  tokens: ['Tokens', '词次'],
  repetition: ['Repetition', '重复度'],
  repetitionHint: ['Tokens for each distinct term', '每个词项的平均出现次数'],
  noCategories: ['No categories yet', '还没有类别'],
  noCategoriesHint: [
    'Drop in a file with a text column and a label column. Each label becomes a category.',
    '拖入一份含正文列和标签列的文件，每个标签都会成为一个类别。',
  ],
  edit: [(name: string) => `Rename or move ${name}`, (name: string) => `重命名或移动“${name}”`],
  parent: ['Parent', '上级类别'],
  parentHint: ['Empty for the top level. A new name creates the parent.', '留空表示顶层；输入新名称会创建该类别。'],
  mergeTitle: [(name: string) => `Merge ${name}`, (name: string) => `合并“${name}”`],
  merge: ['Merge', '合并'],
  into: ['Into', '并入'],
  mergeWarning: [
    'Its documents and children move there, and it is deleted. This cannot be undone.',
    '其文档和子类别将移入目标类别，该类别随后被删除。此操作无法撤销。',
  ],
  settings: ['Settings', '设置'],
  settingsHint: ['An empty field restores the default.', '留空即恢复默认值。'],
  automatic: ['Automatic', '自动'],
  dictionary: ['Dictionary', '词典'],
  dictionaryHint: ['A change recounts the documents that it affects.', '修改后会重新统计受影响的文档。'],
  words: ['Words', '自定义词'],
  wordsHint: ['Always read as one term. One a line.', '始终切分为一个词，每行一个。'],
  stopWords: ['Stop words', '停用词'],
  stopWordsHint: ['Never read as a term. One a line.', '不作为词项，每行一个。'],
  recounting: ['Saved. The documents are being recounted.', '已保存，正在重新统计文档。'],
  delete: ['Delete the classifier', '删除分类器'],
  deleteWarning: [
    'All its documents and models are deleted. This cannot be undone.',
    '其全部文档和模型都将被删除，此操作无法撤销。',
  ],
  typeName: [(name: string) => `Type "${name}" to confirm`, (name: string) => `输入“${name}”以确认`],
});
