import { ApiError } from '../api/client.ts';
import { common, errorTitles } from './common.ts';
import { fileReasons } from './file-reasons.ts';
import { locale, localise } from './language.ts';
import { figure, type Wording } from './values.ts';

const labels = (value: unknown): string => [value].flat().join(', ') || common.offTopic;

const requestReasons = localise<Record<string, Wording>>({
  NO_ANSWER: [() => 'Check that it is running, and your connection.', () => '请检查服务器是否在运行，以及网络连接。'],
  INVALID_VALUE: [() => 'A value is out of range, or of the wrong kind.', () => '有一个值超出范围或格式不对。'],
  OVER_LIMIT: [
    (v) => `${figure(v.amount)} is over this server’s limit of ${figure(v.limit)} (${v.variable}).`,
    (v) => `${figure(v.amount)} 超过了服务器的上限 ${figure(v.limit)}（${v.variable}）。`,
  ],
  NEEDS_SCOPE: [
    (v) => (v.needed === 'admin' ? 'It needs an administrator’s key.' : 'It needs a key that may write.'),
    (v) => (v.needed === 'admin' ? '需要管理员密钥。' : '需要有写入权限的密钥。'),
  ],
  NO_CLASSIFIER: [(v) => `There is no classifier named “${v.name}”.`, (v) => `没有名为“${v.name}”的分类器。`],
  CLASSIFIER_TAKEN: [(v) => `There is a classifier named “${v.name}” already.`, (v) => `已有名为“${v.name}”的分类器。`],
  NO_DOCUMENT: [() => 'This document has been forgotten.', () => '此文档已被遗忘。'],
  EMPTY_DOCUMENT: [() => 'The text is empty.', () => '文本为空。'],
  LABELLED_MEANWHILE: [
    (v) =>
      `${v.role === 'UNLABELLED' ? 'Its labels have been taken off' : `It has been labelled ${labels(v.labels)}`} meanwhile. Choose again to overrule that.`,
    (v) =>
      `${v.role === 'UNLABELLED' ? '其标签刚被撤销' : `它刚被标注为“${labels(v.labels)}”`}。如需覆盖，请再选一次。`,
  ],
  ONE_LABEL_ONLY: [
    () => 'This classifier takes one label a document. Allow several in Settings.',
    () => '此分类器每篇文档只能有一个标签，可在“设置”中允许多个。',
  ],
  SEVERAL_LABELS_STORED: [
    (v) => `Documents with several labels: ${figure(v.count)}. Relabel or forget them first.`,
    (v) => `有 ${figure(v.count)} 篇文档带多个标签，请先修改标签或将其遗忘。`,
  ],
  LABEL_OUTSIDE_HIERARCHY: [
    (v) => `The label “${v.label}” does not fit the hierarchy. Move its category first.`,
    (v) => `标签“${v.label}”与现有层级不符，请先移动其类别。`,
  ],
  TOO_OLD_TO_UNDO: [
    (v) => `The history no longer holds it. Days kept: ${v.days}.`,
    (v) => `历史中已不再保留它（保留 ${v.days} 天）。`,
  ],
  COUNT_CHANGED: [
    (v) => `The number that match is now ${figure(v.count)}. Nothing was forgotten.`,
    (v) => `现在有 ${figure(v.count)} 篇文档符合条件，未遗忘任何文档。`,
  ],
  WORD_LENGTH: [(v) => `A word has from 1 to ${v.most} characters.`, (v) => `每个词须为 1 至 ${v.most} 个字符。`],
  BAD_NAME: [
    () => 'A name cannot be empty, or hold a line break or a tab.',
    () => '名称不能为空，也不能含换行符或制表符。',
  ],
  TOO_LONG: [
    (v) => `It can have at most ${figure(v.limit)} characters.`,
    (v) => `最多只能有 ${figure(v.limit)} 个字符。`,
  ],
  NO_CATEGORY: [(v) => `There is no category named “${v.name}”.`, (v) => `没有名为“${v.name}”的类别。`],
  CATEGORY_TAKEN: [
    (v) => `There is a category named “${v.name}” already. To join the two, merge them.`,
    (v) => `已有名为“${v.name}”的类别。如需合为一类，请使用“合并”。`,
  ],
  CATEGORY_CYCLE: [() => 'A category cannot lie below itself.', () => '类别不能位于自身之下。'],
  CATEGORY_IN_USE: [
    (v) => `“${v.name}” still has documents or children. Merge it into another instead.`,
    (v) => `“${v.name}”下还有文档或子类别，请改为合并。`,
  ],
  METHOD_OFF: [() => 'This method is off. Choose it in Settings.', () => '此方法未启用，可在“设置”中选用。'],
  NOT_SETTLED: [() => 'This method answers once the models have settled.', () => '模型整定之后，此方法才能给出结果。'],
  NO_HELD_OUT: [
    () => 'Versions are compared on held-out documents, and there are none. Import some as held out.',
    () => '版本对比需要留出文档，目前还没有。请先以“留出”方式导入一些。',
  ],
  NO_VERSION: [(v) => `There is no version named “${v.name}”.`, (v) => `没有名为“${v.name}”的版本。`],
  VERSION_GONE: [() => 'The version has been deleted.', () => '该版本已被删除。'],
  VERSION_TAKEN: [(v) => `There is a version named “${v.name}” already.`, (v) => `已有名为“${v.name}”的版本。`],
  VERSION_RESERVED: [
    () => 'That name stands for the present model. Choose another.',
    () => '该名称代表当前模型，请另取一个。',
  ],
  VERSION_PROMOTED: [
    (v) => `“${v.name}” answers callers. Promote another first.`,
    (v) => `“${v.name}”正在应答调用方，请先发布其他版本。`,
  ],
  VERSION_EMPTIED: [
    (v) => `Too many documents of “${v.name}” have been forgotten for it to answer.`,
    (v) => `“${v.name}”的文档被遗忘过多，已无法应答。`,
  ],
  TOO_MANY_VERSIONS: [
    (v) => `A classifier can have ${v.limit} versions. Delete one first.`,
    (v) => `一个分类器最多有 ${v.limit} 个版本，请先删除一个。`,
  ],
  NOTE_TOO_LONG: [
    (v) => `A note can have at most ${figure(v.limit)} characters.`,
    (v) => `备注最多 ${figure(v.limit)} 个字符。`,
  ],
  NO_SEEDS: [() => 'Give at least one address, or a search page.', () => '请至少填写一个网址或搜索页。'],
  BAD_ADDRESS: [
    (v) => `“${v.address}” is not an http:// or https:// address.`,
    (v) => `“${v.address}”不是 http:// 或 https:// 网址。`,
  ],
  BAD_HOST: [() => 'Write a host like news.example.com.', () => '站点请写成 news.example.com 这样的形式。'],
  NO_PLACEHOLDER: [
    () => 'Put {query} in the search page’s address, where the words go.',
    () => '请在搜索页网址中用 {query} 标出搜索词的位置。',
  ],
  NO_QUERIES: [() => 'Give at least one query to search for.', () => '请至少填写一个搜索词。'],
  OUT_OF_RANGE: [
    (v) => `A number must be from ${figure(v.least)} to ${figure(v.most)}.`,
    (v) => `数值须在 ${figure(v.least)} 至 ${figure(v.most)} 之间。`,
  ],
  PRIVATE_ADDRESS: [
    () => 'This server may not connect to private or local addresses, unless its administrator allows them.',
    () => '除非管理员允许，服务器不能连接内网或本机地址。',
  ],
  BAD_CRON: [
    () => 'That is no cron expression, such as */10 * * * * for every ten minutes.',
    () => '这不是有效的 cron 表达式。例如 */10 * * * * 表示每十分钟。',
  ],
  NO_SCHEDULE: [() => 'The schedule has been deleted.', () => '该定时任务已被删除。'],
  NOT_A_STORY: [() => 'That is no story of this classifier.', () => '此分类器没有这个事件。'],
  NO_WATCH: [() => 'The watch has been deleted.', () => '该订阅已被删除。'],
  WATCH_TAKEN: [(v) => `There is a watch named “${v.name}” already.`, (v) => `已有名为“${v.name}”的订阅。`],
  BAD_WEBHOOK: [() => 'Give an http:// or https:// address.', () => '请填写 http:// 或 https:// 网址。'],
  BAD_SECRET: [
    () => 'A secret is whsec_ and then 24 to 64 random bytes in base64.',
    () => '密钥应为 whsec_ 加上 24 至 64 个随机字节的 base64 编码。',
  ],
  NEEDS_SECRET: [
    () => 'A backup holds no secrets, so the webhook needs its secret again.',
    () => '备份不含密钥，请重新填写此 Webhook 的密钥。',
  ],
  NOT_TRAINED: [
    () => 'It needs documents, or seed words, for at least two categories.',
    () => '至少两个类别需要有文档或种子词。',
  ],
  NO_STORY: [() => 'The story’s documents have been forgotten.', () => '该事件的文档已被遗忘。'],
});

/** The server's reasons, in the page's own language and in terms of its own controls. */
export const reasons: Partial<Record<string, Wording>> = { ...fileReasons, ...requestReasons };

/** Why something failed, in one line. */
export function causeOf(error: Error): string {
  if (!(error instanceof ApiError)) return error.message;
  const unworded = locale === 'en' ? error.message : (errorTitles[error.code] ?? errorTitles.OTHER);
  return reasons[error.reason ?? '']?.(error.values) ?? unworded;
}
