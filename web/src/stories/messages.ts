import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const spanNames = localise({
  day: ['Day', '一天'],
  week: ['Week', '一周'],
  month: ['30 days', '30 天'],
});

export const t = localise({
  hint: ['What happened, with the reports of one event taken together.', '发生了什么：同一事件的报道归为一组。'],
  span: ['Period', '时间范围'],
  lastDay: ['Last day', '截止日期'],
  earlier: ['Earlier', '更早'],
  later: ['Later', '更晚'],
  notToday: [
    'Nothing is dated today, so this is the latest day with a story.',
    '今天还没有文档，这里显示的是最近有事件的日期。',
  ],
  none: ['No story in this period', '这段时间没有事件'],
  noneHint: ['Stories form as documents are stored or crawled.', '存入或抓取文档后，事件会自动形成。'],
  uncategorised: ['Off topic or unsure', '无关或不确定'],
  storyCount: [
    (count: number) => `${whole(count)} ${count === 1 ? 'story' : 'stories'}`,
    (count: number) => `${whole(count)} 个事件`,
  ],
  largestOf: [
    (shown: number, all: number) => `These are the ${whole(shown)} largest of ${whole(all)} stories.`,
    (shown: number, all: number) => `共 ${whole(all)} 个事件，这里是最大的 ${whole(shown)} 个。`,
  ],
  reports: [(count: number) => counted(count, 'report'), (count: number) => `${whole(count)} 篇报道`],
  story: ['Story', '事件'],
  gone: ['Its documents have been forgotten.', '其文档已被遗忘。'],
  allDocuments: ['Show all its documents', '查看其全部文档'],
  labelAll: ['Label its unlabelled reports', '标注其中未标注的报道'],
  labelled: [
    (count: number) => `Labelled ${counted(count, 'document')}.`,
    (count: number) => `已标注 ${whole(count)} 篇文档。`,
  ],
  emerging: ['Emerging', '新动向'],
  emergingHint: ['What grew in this period, against the time before.', '与之前相比，这段时间增长的内容。'],
  nothingEmerging: ['Nothing stands out from the time before.', '与之前相比，没有明显增长的内容。'],
  nothingEarlier: ['No document is dated earlier, so there is nothing to compare with.', '没有更早的文档，无从比较。'],
});
