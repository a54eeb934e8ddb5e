import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const listNames = localise({
  all: ['All', '全部'],
  review: ['Review queue', '待审核'],
  suspects: ['Suspect labels', '可疑标签'],
});

export const listHints: typeof listNames = localise({
  all: ['Search, read and relabel what is stored.', '搜索、阅读已存文档，并修改其标签。'],
  review: ['Unlabelled documents, the least certain first.', '未标注的文档，最没把握的排在前面。'],
  suspects: ['Labels that the rest of the corpus contradicts most.', '与其余语料最矛盾的标签。'],
});

export const t = localise({
  list: ['List', '列表'],
  search: ['Search for words', '搜索词语'],
  anyCategory: ['Any category', '所有类别'],
  role: ['Role', '用途'],
  anyRole: ['Any role', '所有用途'],
  moreFilters: ['More filters', '更多筛选'],
  clear: ['Clear', '清除'],
  predicted: ['Predicted as', '预测为'],
  source: ['Source', '来源'],
  site: ['Site', '站点'],
  publishedFrom: ['Published from', '发布起始日'],
  publishedBefore: ['Published before', '发布早于'],
  order: ['Order', '排序'],
  newest: ['Newest first', '最新在前'],
  relevant: ['Most relevant first', '最相关在前'],
  oldest: ['Oldest first', '最早在前'],
  none: ['No document matches', '没有符合条件的文档'],
  noneStored: ['No documents yet', '还没有文档'],
  document: ['Document', '文档'],
  gone: ['This document has been forgotten', '此文档已被遗忘'],
  rejected: ['Rejected', '拒识'],
  takenFor: ['taken for', '被判为'],
  label: ['Label', '标签'],
  modelSays: ['What the model says', '模型的判断'],
  details: ['Details', '详细信息'],
  key: ['Key', '主键'],
  url: ['Address', '网址'],
  published: ['Published', '发布时间'],
  stored: ['Stored', '存入时间'],
  metadata: ['Metadata', '元数据'],
  tryIt: ['Try it', '试一试'],
  labelled: [(labels: string) => `Labelled as ${labels}.`, (labels: string) => `已标注为“${labels}”。`],
  forget: ['Forget', '遗忘'],
  forgetMatches: ['Forget these', '遗忘这些文档'],
  forgetTitle: [
    (count: number) => `Forget ${counted(count, 'document')}?`,
    (count: number) => `遗忘 ${whole(count)} 篇文档？`,
  ],
  forgetWarning: [
    'The text and all that was learned from it are deleted. This cannot be undone.',
    '文本及从中学到的一切都将被删除，此操作无法撤销。',
  ],
  forgotten: [
    (count: number) => `Forgot ${counted(count, 'document')}.`,
    (count: number) => `已遗忘 ${whole(count)} 篇文档。`,
  ],
  left: [(count: number) => `${whole(count)} left`, (count: number) => `还剩 ${whole(count)} 篇`],
  mostSuspect: ['The most suspect first', '最可疑的在前'],
  batchDone: ['This batch is done', '这一批已处理完'],
  queueDone: ['Nothing left to review', '没有需要审核的文档了'],
  crossValidating: [
    'Checking each label against the others. A large corpus takes a while.',
    '正在交叉验证各个标签，语料较大时需要一些时间。',
  ],
  moveKeys: ['move', '移动'],
  labelKeys: ['label', '标注'],
  forgetKeys: ['forget', '遗忘'],
});
