import type { ColumnRole, ImportMode, Stored } from '../api/upload.ts';
import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const modeNames: Record<ImportMode, string> = localise({
  labelled: ['Learn from their labels', '按标签学习'],
  'held-out': ['Hold out for evaluation', '留出，用于评估'],
  unlabelled: ['Classify and store, unlabelled', '分类后存为未标注'],
  'off-topic': ['Learn as off topic', '作为无关样本学习'],
  'held-out-off-topic': ['Hold out as off topic', '作为无关样本留出'],
});

export const columnNames: Record<ColumnRole, string> = localise({
  text: ['Text column', '正文列'],
  title: ['Title column', '标题列'],
  label: ['Label column', '标签列'],
  key: ['Key column', '主键列'],
  date: ['Date column', '日期列'],
  url: ['Address column', '网址列'],
});

/** By cron expression. */
export const repeatNames = localise({
  '*/10 * * * *': ['Every ten minutes', '每十分钟'],
  '0 * * * *': ['Every hour', '每小时'],
  '0 6 * * *': ['Every day at 6:00', '每天 6:00'],
});

export const t = localise({
  drop: ['Drop files here, or choose some', '将文件拖到这里，或点击选择'],
  formats: [
    'CSV, Excel, JSON, JSONL, HTML or text. You see a preview first.',
    '支持 CSV、Excel、JSON、JSONL、HTML 和纯文本，导入前可预览。',
  ],
  mode: ['What to do with the rows', '如何处理这些行'],
  automatic: ['Automatic', '自动'],
  detected: [(column: string) => `${column} (detected)`, (column: string) => `${column}（自动识别）`],
  nameOrNumber: ['Name or number', '列名或列号'],
  moreOptions: ['More options', '更多选项'],
  labelSeparator: ['Separator of nested labels', '层级标签分隔符'],
  sheet: ['Sheet', '工作表'],
  encoding: ['Encoding', '编码'],
  reading: ['Reading the file…', '正在读取文件…'],
  importing: ['Importing… This goes on if you close this dialog.', '正在导入… 关闭此窗口不会中断。'],
  import: ['Import', '导入'],
  labels: ['Labels', '标签'],
  added: ['Added', '新增'],
  updated: ['Updated', '更新'],
  unchanged: ['Unchanged', '未变'],
  done: ['Done', '完成'],
  problems: [(count: number) => `${counted(count, 'row')} left out`, (count: number) => `跳过 ${whole(count)} 行`],
  line: [(line: number) => `Line ${line}: `, (line: number) => `第 ${line} 行：`],
  crawl: ['Crawl the web', '抓取网页'],
  startCrawl: ['Start the crawl', '开始抓取'],
  crawlStarted: ['The crawl has started.', '抓取已开始。'],
  urls: ['Addresses', '网址'],
  urlsHint: ['Pages, feeds or sitemaps, one a line.', '网页、订阅源或站点地图，每行一个。'],
  crawlLabel: ['Learn the articles as', '将文章学习为'],
  crawlLabelHint: ['Empty: classify and store them, unlabelled.', '留空则分类后存为未标注。'],
  maxDepth: ['Link depth', '链接深度'],
  maxPages: ['Most pages', '页面上限'],
  sites: ['Other hosts to follow', '允许跟随的其他站点'],
  urlTemplate: ['Search page', '搜索页'],
  urlTemplateHint: ['An address with {query} in it.', '含有 {query} 的网址。'],
  queries: ['Queries, one a line', '搜索词，每行一个'],
  expansionRounds: ['Rounds of expanded queries', '搜索词扩展轮数'],
  noColumn: ['None', '无'],
  listSeparator: ['Separator of several labels', '多标签分隔符'],
  keepColumns: ['Keep as metadata', '保留为元数据'],
  manyCategories: ['Nearly every row may have a category of its own', '允许几乎每行都是一个新类别'],
  isNew: ['new', '新'],
  andMore: [
    (name: string, count: number) => `${name} (and then ${counted(count, 'more file')})`,
    (name: string, count: number) => `${name}（之后还有 ${whole(count)} 个文件）`,
  ],
  effect: [
    (added: number, updated: number, unchanged: number) =>
      `New: ${whole(added)}. To be replaced: ${whole(updated)}. Already stored as they are: ${whole(unchanged)}.`,
    (added: number, updated: number, unchanged: number) =>
      `新增 ${whole(added)} 篇，将替换 ${whole(updated)} 篇，${whole(unchanged)} 篇与已存的相同。`,
  ],
  withdrawn: [
    (count: number) => `${counted(count, 'training document')} will become held out or off topic.`,
    (count: number) => `${whole(count)} 篇训练文档将变为留出或无关文档。`,
  ],
  stored: [
    (added: number, updated: number) => `Added ${counted(added, 'document')}, and updated ${whole(updated)}.`,
    (added: number, updated: number) => `新增 ${whole(added)} 篇文档，更新 ${whole(updated)} 篇。`,
  ],
  nothingChanged: ['Nothing changed.', '没有任何变化。'],
  failed: [(name: string) => `The import of ${name} failed.`, (name: string) => `“${name}”导入失败。`],
  storedBefore: [(summary: string) => `Before it failed: ${summary}`, (summary: string) => `失败之前已${summary}`],
  repeat: ['Repeat', '重复'],
  once: ['Only once', '仅一次'],
});

export function summaryOf({ added, updated, problemCount }: Stored): string {
  const stored = added + updated > 0 ? t.stored(added, updated) : t.nothingChanged;
  return problemCount ? `${stored} ${t.problems(problemCount)}` : stored;
}
