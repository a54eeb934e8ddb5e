import type { JobKind, JobState } from '../generated/operations.ts';
import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const kindNames: Record<JobKind, string> = localise({
  SETTLE: ['Settle', '整定模型'],
  EVALUATE: ['Evaluation', '评估'],
  TUNE: ['Tuning', '调参'],
  CRAWL: ['Crawl', '抓取'],
  COMPARE: ['Comparison', '版本对比'],
  ENCODE: ['Encoding', '生成向量'],
  DICTIONARY: ['Dictionary change', '更新词典'],
  DELIVER: ['Sending alerts', '发送提醒'],
});

export const stateNames: Record<JobState, string> = localise({
  QUEUED: ['Queued', '排队中'],
  RUNNING: ['Running', '进行中'],
  SUCCEEDED: ['Done', '已完成'],
  FAILED: ['Failed', '失败'],
  CANCELLED: ['Cancelled', '已取消'],
});

export const t = localise({
  jobs: ['Jobs', '任务'],
  noJobs: ['Nothing has run yet.', '还没有任务。'],
  train: ['Settle now', '立即整定'],
  stop: ['Stop the job', '停止任务'],
  stopWarning: ['Its unfinished work will be lost.', '尚未完成的工作将会丢失。'],
  report: ['Crawl report', '抓取报告'],
  fetched: ['Pages fetched', '抓取页面'],
  stored: ['New articles', '新文章'],
  duplicates: ['Duplicates', '重复'],
  queries: ['Queries', '搜索词'],
  failures: ['Could not be read', '无法读取'],
  nothingFound: ['No article was found', '没有找到文章'],
  newArticles: [(count: number) => counted(count, 'new article'), (count: number) => `${whole(count)} 篇新文章`],
  unchanged: ['Unchanged', '未变化'],
  forgotten: ['Forgotten before', '此前已遗忘'],
  schedules: ['Repeating crawls', '定时抓取'],
  nextRun: [(moment: string) => `Next: ${moment}`, (moment: string) => `下次：${moment}`],
  endSchedule: ['Delete the schedule', '删除定时抓取'],
  endScheduleHint: ['It runs no more. Its documents stay.', '此后不再运行，已抓取的文档保留。'],
});
