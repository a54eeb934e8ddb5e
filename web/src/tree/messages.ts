import { counted, whole } from '../locale/format.ts';
import { localise } from '../locale/language.ts';

export const t = localise({
  summary: [
    (nodes: number, depth: number) =>
      `${counted(nodes, 'node')}, ${counted(depth, 'level')}. Each test counts how many of its words a text holds.`,
    (nodes: number, depth: number) => `${whole(nodes)} 个节点，${whole(depth)} 层。每个判断统计文本含有其中几个词。`,
  ],
  growing: ['The tree grows at the next settle…', '决策树将在下次整定时生成…'],
  zoomIn: ['Zoom in', '放大'],
  zoomOut: ['Zoom out', '缩小'],
  toRoot: ['Back to the root', '回到根节点'],
  expandAll: ['Expand all', '全部展开'],
  collapseAll: ['Collapse', '收起'],
  expand: [
    (count: number) => `Show the ${counted(count, 'node')} below`,
    (count: number) => `展开下面的 ${whole(count)} 个节点`,
  ],
  collapse: ['Hide the nodes below', '收起下面的节点'],
  noCategory: ['No category', '无类别'],
  sure: [(share: string) => `${share} sure`, (share: string) => `置信度 ${share}`],
  path: ['Follow a text', '跟随一段文本'],
  pathPlaceholder: ['Paste a text to light up its path', '粘贴文本，点亮它经过的路径'],
  level: [(depth: number) => `Level ${depth + 1}`, (depth: number) => `第 ${depth + 1} 层`],
  passed: [
    (count: number) => `${counted(count, 'test')} with no word found`,
    (count: number) => `${whole(count)} 个判断未命中任何词`,
  ],
  test: ['Test', '判断节点'],
  leaf: ['Leaf', '叶节点'],
  confidence: ['Confidence', '置信度'],
  gain: ['Gain, bits', '增益（比特）'],
  wordsOf: ['Words of', '词串来自'],
  distribution: ['Documents that reach it', '到达此节点的文档'],
  replaced: ['That node belongs to a tree that has since been replaced.', '该节点所在的决策树已被更新。'],
  rejected: ['Text rejected', '文本被拒识'],
});
