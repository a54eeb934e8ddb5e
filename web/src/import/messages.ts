import type { ColumnRole, ImportMode } from '../api/upload.ts';
import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const modeNames: Record<ImportMode, string> = localise({
  labelled: ['Learn from their labels', '按标签学习'],
  'held-out': ['Hold out for evaluation', '留出，用于评估'],
  unlabelled: ['Classify and store, unlabelled', '分类后存为未标注'],
  'off-topic': ['Learn as off topic', '作为无关样本学习'],
});

export const columnNames: Record<ColumnRole, string> = localise({
  text: ['Text column', '正文列'],
  title: ['Title column', '标题列'],
  label: ['Label column', '标签列'],
  key: ['Key column', '主键列'],
  date: ['Date column', '日期列'],
  url: ['Address column', '网址列'],
});

export const t = localise({
  drop: ['Drop a file here, or choose one', '将文件拖到这里，或点击选择'],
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
  importing: ['Importing… This goes on if you close the window.', '正在导入… 关闭此窗口不会中断。'],
  import: ['Import', '导入'],
  labels: ['Labels', '标签'],
  added: ['Added', '新增'],
  updated: ['Updated', '更新'],
  unchanged: ['Unchanged', '未变'],
  done: ['Done', '完成'],
  imported: [
    (count: number) => `Imported ${counted(count, 'document')}.`,
    (count: number) => `已导入 ${whole(count)} 篇文档。`,
  ],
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
});
