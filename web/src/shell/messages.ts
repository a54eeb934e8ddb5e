import { localise } from '../locale/language.ts';
import type { View } from './address.ts';

export const viewNames: Record<View, string> = localise({
  overview: ['Overview', '概览'],
  start: ['Start', '起步'],
  try: ['Try', '试一试'],
  stories: ['Stories', '事件'],
  keywords: ['Keywords', '关键词'],
  tree: ['Tree', '决策树'],
  documents: ['Documents', '文档'],
  evaluation: ['Evaluation', '评估'],
  history: ['History', '历史'],
});

export const t = localise({
  classifier: ['Classifier', '分类器'],
  views: ['Views', '视图'],
  skip: ['Skip to the content', '跳到正文'],
  newClassifier: ['New classifier', '新建分类器'],
  create: ['Create', '创建'],
  multiLabel: ['A document may have several labels', '一篇文档可以有多个标签'],
  switchTheme: ['Switch between light and dark', '切换浅色与深色'],
  otherLanguage: ['中文', 'English'],
  settled: ['Up to date', '已是最新'],
  settling: ['Settling the models…', '正在整定模型…'],
  reconnecting: ['Reconnecting…', '正在重新连接…'],
  key: ['Key', '密钥'],
  keyNeeded: ['This server needs a key', '此服务器需要密钥'],
  keyHint: ['It is kept for this tab only.', '密钥仅保存在当前标签页中。'],
  keyUnknown: ['That key is not known.', '密钥无效。'],
  useKey: ['Continue', '继续'],
  welcome: ['Welcome to Fenlei', '欢迎使用 Fenlei'],
  welcomeHint: [
    'There is no classifier yet. Create one, then drop in labelled texts or just name its categories.',
    '还没有分类器。先创建一个，再拖入已标注的文本，或只写下类别名称。',
  ],
  sampleHint: ['To look around first, start the server with the sample:', '想先看看效果，可以带示例数据启动：'],
  missing: [(name: string) => `There is no classifier named "${name}"`, (name: string) => `没有名为“${name}”的分类器`],
  missingHint: ['It may have been deleted. Choose another.', '它可能已被删除，请另选一个。'],
  reload: ['Reload the page', '重新加载页面'],
  promoted: [
    (name: string) => `Callers get the version “${name}”, as do stored documents. All else here is the present model.`,
    (name: string) => `调用方和已存文档得到的是版本“${name}”的结果，这里的其余内容来自当前模型。`,
  ],
});
