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
  lookUp: ['Look up a term or phrase', '查找词语或短语'],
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
  unknownTerm: ['No stored document holds this', '没有文档包含它'],
  unlabelled: ['Of them unlabelled', '其中未标注'],
  occurrences: ['Occurrences', '出现次数'],
  noTerm: ['It is not read as one term, so it is counted letter for letter.', '它不是一个词项，因此按字面统计。'],
  byCategoryOrPrediction: ['Documents by label or prediction', '各类别文档数（按标签或预测）'],
  nothingSince: ['None of its documents is dated on or after that day.', '此类别没有日期在该日及之后的文档。'],
  nothingEarlier: [
    'None of its documents is dated earlier, so nothing can rise.',
    '此类别没有日期更早的文档，无从比较。',
  ],
  byCategory: ['Documents by category', '各类别文档数'],
  related: ['Related terms', '相关词'],
  trend: ['Trend', '趋势'],
  noTrend: ['None of its documents has a date.', '包含它的文档都没有日期。'],
  contextsIn: [(name: string) => `Contexts in ${name}`, (name: string) => `在“${name}”中的上下文`],
  contextsOutside: [
    (name: string) => `Contexts elsewhere, since ${name} has none`,
    (name: string) => `其他文档中的上下文（“${name}”中没有）`,
  ],
  findDocuments: ['Find its documents', '查找包含它的文档'],
  suggested: ['Suggested words', '新词建议'],
  suggestedHint: [
    'Words that are now read in pieces. A click adds one to the dictionary, and another takes it out.',
    '目前被切开的词。点击即加入词典，再点一次则移除。',
  ],
  suggest: ['Find words', '查找新词'],
  noSuggestions: ['No word is missing from the dictionary.', '没有发现词典里缺少的词。'],
  maybeChance: [
    'A grey bar could be chance: there are too few documents to tell.',
    '灰色的条可能只是偶然：文档太少，难以判断。',
  ],
});
