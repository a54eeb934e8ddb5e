import type { Method, Role } from '../generated/operations.ts';
import { counted, whole } from './format.ts';
import { localise } from './language.ts';

export const common = localise({
  cancel: ['Cancel', '取消'],
  close: ['Close', '关闭'],
  save: ['Save', '保存'],
  saved: ['Saved.', '已保存。'],
  add: ['Add', '添加'],
  loading: ['Loading…', '加载中…'],
  retry: ['Try again', '重试'],
  showMore: ['Show more', '显示更多'],
  name: ['Name', '名称'],
  text: ['Text', '正文'],
  category: ['Category', '类别'],
  method: ['Method', '方法'],
  documents: ['Documents', '文档'],
  offTopic: ['Off topic', '无关'],
  otherCategory: ['Other or new…', '其他或新类别…'],
  saveLabels: ['Save labels', '保存标签'],
  changeKey: ['Use another key', '更换密钥'],
  addDocuments: ['Add documents', '添加文档'],
  untrained: ['Nothing has been learned yet', '还没有学到任何内容'],
  untrainedHint: ['Add labelled documents of at least two categories.', '请添加至少两个类别的已标注文档。'],
  documentCount: [(count: number) => counted(count, 'document'), (count: number) => `${whole(count)} 篇文档`],
  undo: ['Undo', '撤销'],
  undone: ['Undone.', '已撤销。'],
  undoneBut: [
    (count: number) => `Undone, but for ${counted(count, 'document')} edited since.`,
    (count: number) => `已撤销，但有 ${whole(count)} 篇文档此后又被修改，保持不变。`,
  ],
  delete: ['Delete', '删除'],
  serverSays: ['The server’s own words', '服务器的原文（英文）'],
  newCategory: [(name: string) => `“${name}” will be a new category.`, (name: string) => `“${name}”将成为新类别。`],
  createCategory: [(name: string) => `Create “${name}”`, (name: string) => `新建“${name}”`],
  startWithout: ['Start without labels', '没有标注？从这里起步'],
  more: [(count: number) => `… and ${whole(count)} more`, (count: number) => `……另有 ${whole(count)} 项`],
  deleteTitle: [(name: string) => `Delete ${name}`, (name: string) => `删除“${name}”`],
  pause: ['Pause', '暂停'],
  resume: ['Resume', '恢复'],
  paused: ['Paused', '已暂停'],
  notSaved: ['A change that you made was not saved.', '刚才的一项修改未能保存。'],
});

export const methodNames: Record<Method, string> = localise({
  LINEAR: ['Linear', '线性模型'],
  SEMANTIC: ['Semantic', '语义'],
  WEIGHTED_BAYES: ['Weighted Bayes', '加权贝叶斯'],
  BAYES: ['Bayes', '贝叶斯'],
  TREE: ['Tree', '决策树'],
});

export const METHODS = Object.keys(methodNames) as Method[];

export const roleNames: Record<Role, string> = localise({
  TRAINING: ['Training', '训练'],
  HELD_OUT: ['Held out', '留出'],
  UNLABELLED: ['Unlabelled', '未标注'],
});

export const errorTitles: Record<string, string> = localise({
  BAD_USER_INPUT: ['That was not accepted', '输入有误'],
  NOT_FOUND: ['Not found', '未找到'],
  NOT_TRAINED: ['Not trained yet', '尚未训练'],
  STALE_TREE: ['The tree has been replaced', '决策树已更新'],
  CONFLICT: ['Someone else was first', '其他人已先行修改'],
  LIMIT_EXCEEDED: ['Over a limit', '超出限制'],
  UNAUTHENTICATED: ['A key is needed', '需要密钥'],
  FORBIDDEN: ['Your key does not allow this', '当前密钥无权执行此操作'],
  OVERLOADED: ['The server is busy', '服务器繁忙'],
  UNAVAILABLE: ['The server cannot be reached', '无法连接服务器'],
  OTHER: ['Something went wrong', '出错了'],
});
