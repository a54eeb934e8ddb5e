import type { ColumnRole } from '../events.ts';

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
    'labelname categoryname classname cat cats tag tags topic type target 类型 類型 事件类型 所属类别 新闻类别 类别名称 分类名称 主题 主題 栏目',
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
    .replace(/[\s\u200B\uFEFF_*#:-]/g, '');

const MEANINGS = new Map(
  (Object.keys(USUAL_NAMES) as ColumnRole[]).flatMap((role) =>
    USUAL_NAMES[role].flatMap((names, rank) => names.split(' ').map((name) => [name, { role, rank }] as const)),
  ),
);

/** A note in brackets, as in `类别（必填）`, is passed over. */
const bareName = (name: string): string => foldName(name).replace(/\(.*\)$/, '');

/** The part that a column of this name usually plays. */
export const meaningOf = (name: string): { role: ColumnRole; rank: number } | undefined => MEANINGS.get(bareName(name));

/** Endings that suggest a part, as 留言详情 and 一级分类 do, best first. The cells must bear them out. */
const HINTS = {
  text: [/(内容|內容|详情|詳情|正文|全文|原文|文本|描述|text|content|body)$|^(texta|data|sentence1|query|question)$/],
  title: [/(标题|標題|title|headline)$/, /(主题|主題)$/],
  label: [
    /(分类|分類|类别|類別|标签|標籤|类目|類目|[大小]类|[大小]類|label|category|class)(名称|名稱|名|s|names?|desc|text)?\d?$/,
    /(类型|類型|领域|領域|行业|行業|情感|意图|意圖|频道|頻道|type|topic|sentiment|intent|choices?)$/,
  ],
  date: [/(时间|時間|日期|date|time)$/],
};
/** Columns about the handling of a message, such as its reply, and not about the message itself. */
const RESPONSE = /答复|答覆|回复|回覆|处理|處理|办理|辦理|办结|辦結|回访|更新|修改|reply|answer|response|update/;
/** Short and repeating like a label, but about who sent a message, or where. */
const CIRCUMSTANCE =
  /(备注|備註|区域|區域|地区|地區|区县|城市|省份|街道|地址|状态|狀態|电话|電話|手机|姓名|用户|用戶|作者|性别|性別|渠道|编号|編號|序号|序號|author|user|username|status|split|lang|language|region|city|phone)$|^(是否|id$|no$|index$|idx$|unnamed)/;

export const isCircumstance = (name: string): boolean =>
  CIRCUMSTANCE.test(bareName(name)) || RESPONSE.test(bareName(name));

/** Those of `columns` whose names best suggest the part. */
export function bestHinted<Column extends { name: string }>(
  role: keyof typeof HINTS,
  columns: readonly Column[],
): Column[] {
  const own = columns.filter(({ name }) => !RESPONSE.test(bareName(name)));
  const matches = HINTS[role].map((hint) => own.filter(({ name }) => hint.test(bareName(name))));
  return matches.find((found) => found.length > 0) ?? [];
}

export const isHinted = (name: string): boolean =>
  Object.values(HINTS).some((hints) => hints.some((hint) => hint.test(bareName(name))));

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
