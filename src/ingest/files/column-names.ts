import type { ColumnRole } from './events.ts';

/** The usual names for each part, in ranks: a lower rank counts only when no column has a higher one. */
const USUAL_NAMES: Record<ColumnRole, string[]> = {
  text: [
    'text content body 正文 内容 內容 文本 內文 文本内容 正文内容 新闻内容 新聞內容 新闻正文 文章内容',
    'texts contents article sentence document message review comment 文章 文字 句子 评论 評論 评论内容 留言内容',
    'description summary abstract 描述 事件描述 详情 詳情 摘要',
  ],
  title: ['title headline 标题 標題 题目 題目 新闻标题 新聞標題 文章标题', 'subject'],
  label: [
    'label labels category categories class 类别 類別 分类 分類 标签 標籤 标注 類目 类目',
    'labelname categoryname classname cat tag tags topic type target 类型 類型 事件类型 所属类别 新闻类别 类别名称 分类名称 主题 主題 栏目',
  ],
  key: ['key'],
  date: [
    'publishedat published publishdate publishtime pubdate pubtime 发布时间 發布時間 發佈時間 发表时间',
    'date datetime 日期 发布日期 發布日期 發佈日期',
    'time timestamp createdat 时间 時間',
  ],
  url: ['url 网址 網址', 'link 链接 連結 原文链接'],
  source: ['source 来源 來源'],
  metadata: ['metadata'],
  heldOut: ['heldout'],
  role: ['role'],
};

/** Case, width, spaces and joining marks do not tell column names apart. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\u200B_*:-]/g, '');

const MEANINGS = new Map(
  (Object.keys(USUAL_NAMES) as ColumnRole[]).flatMap((role) =>
    USUAL_NAMES[role].flatMap((names, rank) => names.split(' ').map((name) => [name, { role, rank }] as const)),
  ),
);

/** The part that a column of this name usually plays. A note in brackets, as in `类别（必填）`, is passed over. */
export const meaningOf = (name: string): { role: ColumnRole; rank: number } | undefined =>
  MEANINGS.get(foldName(name).replace(/\(.*\)$/, ''));

/** Numbers the repeats, and names the nameless after their position. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  for (const [index, name] of names.entries()) {
    const base = name || `column_${index + 1}`;
    let distinct = base;
    for (let repeat = 2; taken.has(distinct); repeat++) distinct = `${base}_${repeat}`;
    taken.add(distinct);
  }
  return [...taken];
}
