import type { ChangeKind, Effect } from '../generated/operations.ts';
import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const kindNames: Record<ChangeKind, string> = localise({
  LEARN: ['Learned', '学习'],
  STORE: ['Stored', '存入'],
  LABEL: ['Labelled', '标注'],
  FORGET: ['Forgot', '遗忘'],
  CATEGORIES: ['Changed categories', '修改类别'],
  SETTINGS: ['Changed settings', '修改设置'],
  DICTIONARY: ['Changed the dictionary', '修改词典'],
  UNDO: ['Undid a change', '撤销变更'],
  REVERT: ['Returned to a version', '回到某个版本'],
});

export const countNames = localise({
  added: [(count: number) => `${whole(count)} added`, (count: number) => `新增 ${whole(count)} 篇`],
  updated: [(count: number) => `${whole(count)} updated`, (count: number) => `更新 ${whole(count)} 篇`],
  removed: [(count: number) => `${whole(count)} removed`, (count: number) => `删除 ${whole(count)} 篇`],
});

export const effectNames: Record<Effect, string> = localise({
  FIXED: ['Fixed', '改对'],
  BROKEN: ['Broken', '改错'],
  STILL_WRONG: ['Wrong in both', '都不对'],
});

export const t = localise({
  hint: [
    'What changed, the versions that were saved, and how the answers have held up.',
    '变更记录、已保存的版本，以及预测的表现。',
  ],
  changes: ['Changes', '变更'],
  changesHint: [
    (days: number) => `A change can be undone for ${counted(days, 'day')}, unless it is a forget.`,
    (days: number) => `变更在 ${whole(days)} 天内可以撤销，遗忘除外。`,
  ],
  noChanges: ['Nothing has changed yet.', '还没有变更。'],
  isUndone: ['Undone', '已撤销'],
  undoTitle: ['Undo this change?', '撤销此变更？'],
  undoHint: [
    'What it added goes, and what it replaced returns. Documents edited since stay as they are.',
    '它新增的内容将被移除，替换掉的内容将恢复。此后又被修改的文档保持不变。',
  ],
  versions: ['Versions', '版本'],
  versionsHint: [
    'A promoted version answers callers, while the present goes on learning.',
    '已发布的版本负责应答调用方，当前模型则继续学习。',
  ],
  present: ['The present', '当前模型'],
  answers: ['Answers callers', '正在应答'],
  save: ['Save a version', '保存版本'],
  note: ['Note', '备注'],
  promote: ['Promote', '发布'],
  promoteTitle: [(name: string) => `Let ${name} answer callers?`, (name: string) => `由“${name}”应答调用方？`],
  promoteHint: ['Callers that name no version get it at once.', '未指定版本的调用方将立即改用它。'],
  revert: ['Return to it', '回到此版本'],
  revertTitle: [(name: string) => `Return to ${name}`, (name: string) => `回到“${name}”`],
  revertHint: [
    'Training documents, categories, settings and the dictionary return to it. Training documents that arrived since become unlabelled. This can be undone.',
    '训练文档、类别、设置和词典都将回到该版本，此后加入的训练文档变为未标注。此操作可以撤销。',
  ],
  deleteHint: ['The version goes for good. The present documents stay.', '该版本将被永久删除，现有文档不受影响。'],
  compare: ['Compare', '对比'],
  from: ['From', '基准'],
  to: ['To', '对比对象'],
  comparison: ['Two versions compared', '版本对比'],
  scoredOn: [
    (count: number) => `On ${counted(count, 'held-out document')} that neither learned.`,
    (count: number) => `基于两者都未学过的 ${whole(count)} 篇留出文档。`,
  ],
  version: ['Version', '版本'],
  comparisonGone: ['This comparison is no longer kept.', '此对比结果已不再保留。'],
  agreement: ['Agreement with editors', '与人工标注的一致率'],
  agreementHint: [
    'By week of publication: how often a label matched the saved prediction.',
    '按发布所在周统计：人工标签与已存预测相符的比例。',
  ],
  noPredictions: [
    'Nothing has been predicted yet. Store some unlabelled documents.',
    '还没有预测。请先存入一些未标注的文档。',
  ],
  week: ['Week of', '所在周'],
  reviewed: ['Reviewed', '已审核'],
  agreed: ['Agreed', '一致'],
  rejected: ['Rejected', '拒识'],
});
