import type { Interval, Ranking } from '../generated/operations.ts';
import { localise } from '../locale/language.ts';

export const rankingNames: Record<Ranking, string> = localise({
  LOG_ODDS: ['Log odds', '对数几率'],
  ASSOCIATION: ['Association', '关联度'],
  COMBINED_FREQUENCY: ['Combined frequency', '综合频度'],
  CHI_SQUARE: ['χ²', '卡方 χ²'],
  INFORMATION_GAIN: ['Information gain', '信息增益'],
});

export const intervalNames: Record<Interval, string> = localise({
  MONTH: ['Months', '按月'],
  WEEK: ['Weeks', '按周'],
  DAY: ['Days', '按日'],
});

export const t = localise({
  hint: ['What marks a category, and how two categories differ.', '一个类别的标志词，以及两个类别的区别。'],
  lookUp: ['Look up a term', '查找词项'],
  ranked: ['Ranked keywords', '关键词排行'],
  againstOthers: ['Against all other categories.', '与其他所有类别相比。'],
  againstEarlier: ['Rising: against its own earlier documents.', '上升词：与本类别更早的文档相比。'],
  ranking: ['Ranking', '排序方式'],
  since: ['Rising since', '上升起始日'],
  noKeywords: ['No term stands out in these documents.', '这些文档中没有突出的词。'],
  contrast: ['One against another', '两类对比'],
  contrastHint: [
    'Each dot is a term. The further from the diagonal, the more it tells.',
    '每个点是一个词，离对角线越远，区分力越强。',
  ],
  rival: ['Compare with', '对比类别'],
  noRival: ['A comparison needs a second category.', '需要第二个类别才能对比。'],
  shareOf: [(name: string) => `Share of ${name} documents`, (name: string) => `在“${name}”文档中的占比`],
  wordStrings: ['Word strings', '词串'],
  wordStringsHint: [
    'Words that the tree counts together, as of the last settle.',
    '决策树合并计数的词，截至上次整定。',
  ],
  noWordStrings: ['The tree tests no word string of this category.', '决策树没有用到此类别的词串。'],
  unknownTerm: ['No stored document holds this term', '没有文档包含这个词'],
  inDocuments: ['Training documents', '训练文档'],
  occurrences: ['Occurrences in categories', '在各类别中的出现次数'],
  byCategory: ['Documents by category', '各类别文档数'],
  related: ['Related terms', '相关词'],
  trend: ['Trend', '趋势'],
  noTrend: ['None of its documents has a date.', '包含它的文档都没有日期。'],
  contexts: ['Contexts', '上下文'],
  findDocuments: ['Find its documents', '查找包含它的文档'],
});
