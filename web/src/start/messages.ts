import { localise } from '../locale/language.ts';

export const t = localise({
  hint: [
    'With no labelled documents: name the categories, add texts, and label the ones that it asks about.',
    '没有已标注的文档也能开始：写下类别，加入文本，再标注模型挑出的那些。',
  ],
  nameStep: ['1. Name the categories', '1. 写下类别'],
  newCategories: ['New categories', '新类别'],
  newCategoriesHint: [
    'One a line. After a colon, add words that point to it.',
    '每行一个。可在冒号后写上指向该类别的词。',
  ],
  addCategories: ['Add the categories', '添加类别'],
  textStep: ['2. Add unlabelled texts', '2. 加入未标注的文本'],
  paste: ['Or paste texts, one a line', '或粘贴文本，每行一篇'],
  addTexts: ['Add the texts', '添加文本'],
  labelStep: ['3. Label what it proposes', '3. 标注模型挑出的文档'],
  labelHint: [
    'Each label is learned at once, and each batch is chosen afresh. Key 1 accepts its best guess.',
    '每个标签都会立即被学习，每一批都会重新挑选。按 1 接受它的最佳猜测。',
  ],
  needsCategories: ['Name at least two categories first.', '请先写下至少两个类别。'],
  semantic: ['Read with a pretrained encoder', '使用预训练编码器'],
  semanticHint: [
    'The Semantic method does better with few labels, and is slower. The server downloads the encoder once.',
    '“语义”方法在标注很少时更准确，但速度较慢。服务器只需下载一次编码器。',
  ],
});
