import type { Outcome } from '../generated/operations.ts';
import { localise } from '../locale/language.ts';

export const outcomeNames: Record<Outcome, string> = localise({
  ACCEPTED: ['Accepted', '已接受'],
  OFF_TOPIC: ['Off topic', '无关'],
  LOW_CONFIDENCE: ['Not sure', '置信度不足'],
  NO_EVIDENCE: ['No evidence', '没有依据'],
  FAILED_LEAF: ['No category', '叶节点无类别'],
});

export const t = localise({
  hint: [
    'See how a text is classified and why, and correct the answer.',
    '查看一段文本的分类结果及其依据，并加以纠正。',
  ],
  placeholder: ['Paste or type a Chinese text', '粘贴或输入一段中文'],
  examples: ['Or start from a recent document', '或从最近的文档开始'],
  probabilities: ['Probabilities', '概率'],
  evidence: ['Evidence', '依据'],
  speaksFor: [(name: string) => `for ${name}`, (name: string) => `支持“${name}”`],
  speaksAgainst: ['against', '反对'],
  noEvidence: ['This method knows nothing in the text.', '此方法在文本中没有找到任何已知内容。'],
  notReady: ['Not ready yet', '尚未就绪'],
  followPath: ['Follow it through the tree', '在决策树中查看路径'],
  teach: ['Confirm or correct', '确认或纠正'],
  teachHint: ['Choose the right category, and the text is learned at once.', '选择正确的类别，文本会立即被学习。'],
  learned: [(labels: string) => `Learned as ${labels}.`, (labels: string) => `已学习为“${labels}”。`],
  relabelled: [
    (labels: string) => `The stored document is labelled ${labels}.`,
    (labels: string) => `已存文档的标签为“${labels}”。`,
  ],
  heldOut: [
    (labels: string) => `The stored document is labelled ${labels}, and stays held out.`,
    (labels: string) => `已存文档的标签为“${labels}”，仍为留出文档。`,
  ],
  relevance: ['Relevance', '相关度'],
  relevanceHint: [
    (least: string) => `How likely it is to belong to any category. Below ${least}, it is off topic.`,
    (least: string) => `属于任一类别的可能性，低于 ${least} 即判为无关。`,
  ],
  neighbours: ['Training documents most like it', '最相似的训练文档'],
});
