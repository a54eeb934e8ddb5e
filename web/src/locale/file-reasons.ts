import { localise } from './language.ts';
import { figure, quoted, type Wording } from './values.ts';

/** What an import can find in a file. */
export const fileReasons = localise<Record<string, Wording>>({
  FILE_CHANGED: [
    () => 'The file has been changed or moved since it was chosen. Choose it again.',
    () => '文件在选定之后被修改或移动过，请重新选择。',
  ],
  FILE_UNREADABLE: [() => 'The file cannot be read.', () => '无法读取此文件。'],
  GZIP_CUT_SHORT: [
    () => 'The gzip data is cut short. Copy or compress the file again.',
    () => 'gzip 数据不完整，请重新复制或压缩。',
  ],
  GZIP_CORRUPT: [
    () => 'The gzip data is corrupt. Copy or compress the file again.',
    () => 'gzip 数据已损坏，请重新复制或压缩。',
  ],
  ZIP_DAMAGED: [
    () => 'It is a damaged workbook or zip archive. Copy or save it again.',
    () => '工作簿或压缩包已损坏，请重新复制或保存。',
  ],
  ZIP_LOCKED: [
    () => 'It has a password, or an unusual compression. Unpack it first.',
    () => '文件有密码或压缩方式特殊，请先解压。',
  ],
  ZIP_NESTED: [() => 'It is an archive inside an archive. Unpack it first.', () => '压缩包里还有压缩包，请先解压。'],
  ZIP_TOO_MANY_FILES: [
    (v) => `The archive holds over ${figure(v.limit)} files. Split it.`,
    (v) => `压缩包中的文件超过 ${figure(v.limit)} 个，请拆分。`,
  ],
  NO_FILES: [() => 'It holds no files.', () => '其中没有文件。'],
  NOT_TEXT: [
    () => 'It is not text in a known encoding. If it is text, name its encoding under More options.',
    () => '它不是已知编码的文本。如果确是文本，请在“更多选项”中指定编码。',
  ],
  OLD_WORKBOOK: [
    () => 'It is an old .xls workbook, or has a password. Save it as plain xlsx or CSV.',
    () => '这是旧版 .xls 工作簿或带有密码，请另存为 xlsx 或 CSV。',
  ],
  NOT_A_WORKBOOK: [
    () => 'It is an office file, but no xlsx workbook. Save it as xlsx, CSV or text.',
    () => '这是办公文档，但不是 xlsx 工作簿，请另存为 xlsx、CSV 或文本。',
  ],
  NO_SHEET: [
    (v) => `There is no sheet “${v.sheet}”. The sheets are ${quoted(v.sheets)}.`,
    (v) => `没有工作表“${v.sheet}”，现有：${quoted(v.sheets)}。`,
  ],
  NO_ARTICLE: [() => 'No article could be extracted.', () => '未能提取出文章。'],
  FILE_HAS_NO_LABELS: [
    () => 'It has no labels. Choose to store it unlabelled.',
    () => '文件中没有标签，请选择“分类后存为未标注”。',
  ],
  NO_COLUMN: [(v) => `There is no column “${v.column}”.`, (v) => `没有“${v.column}”这一列。`],
  NO_TEXT_COLUMN: [
    () => 'Cannot tell which column holds the text. Choose it above.',
    () => '无法判断哪一列是正文，请在上方选择。',
  ],
  NO_LABEL_COLUMN: [
    () => 'There is no label column. Choose one above, or store the rows unlabelled.',
    () => '没有标签列。请在上方选择，或改为“分类后存为未标注”。',
  ],
  RIVAL_COLUMNS: [
    (v) => `Cannot tell which of ${quoted(v.rivals)} is meant. Choose the ${v.role} column above.`,
    (v) => `无法判断该用 ${quoted(v.rivals)} 中的哪一列，请在上方选择。`,
  ],
  LIST_UNCLEAR: [
    (v) =>
      `Cannot tell whether “${v.cell}” is one label or several. Under More options, give “${v.separator}” as one of the separators, or “none” as that of several labels.`,
    (v) =>
      `无法判断“${v.cell}”是一个还是多个标签。请在“更多选项”中将“${v.separator}”填为某一种分隔符，或在“多标签分隔符”中填 none。`,
  ],
  A_CATEGORY_A_ROW: [
    (v) =>
      `${figure(v.rows)} rows would make ${figure(v.categories)} new categories, such as ${quoted(v.examples)}. Check the label column, or allow it under More options.`,
    (v) =>
      `${figure(v.rows)} 行将产生 ${figure(v.categories)} 个新类别，如 ${quoted(v.examples)}。请检查标签列，或在“更多选项”中允许。`,
  ],
  UNDECODABLE: [
    (v) => `Some bytes are not valid ${v.encoding}. Name another encoding under More options.`,
    (v) => `部分字节不是有效的 ${v.encoding}，请在“更多选项”中指定其他编码。`,
  ],
  ROW_HAS_NO_TEXT: [() => 'The row has no text.', () => '此行没有正文。'],
  ROW_HAS_NO_LABEL: [() => 'The row has no label.', () => '此行没有标签。'],
  ROW_HAS_SEVERAL_LABELS: [
    () => 'The row has several labels. Allow that in Settings.',
    () => '此行有多个标签，可在“设置”中允许。',
  ],
  ROW_TOO_LONG: [
    (v) => `The text is longer than the limit of ${figure(v.limit)} characters.`,
    (v) => `正文超过了 ${figure(v.limit)} 个字符的上限。`,
  ],
  ROW_TOO_WIDE: [
    (v) =>
      `The row has ${v.cells} cells, and the table ${v.width} columns. Put quotes around a text that holds the separator.`,
    (v) => `此行有 ${v.cells} 格，而表格只有 ${v.width} 列。含分隔符的文本请加引号。`,
  ],
  STRAY_QUOTE: [
    (v) => `A quotation mark is not properly closed, so lines ${v.first} to ${v.last} are not read.`,
    (v) => `引号没有正确闭合，第 ${v.first} 至 ${v.last} 行未读取。`,
  ],
  QUOTE_NEVER_CLOSED: [
    () => 'A quotation mark is never closed, so the rest of the file is not read.',
    () => '引号一直没有闭合，文件的其余部分未读取。',
  ],
  ROW_NEVER_ENDS: [
    () => 'The row is far too long, or has a stray quote, so the rest of the file is not read.',
    () => '此行过长或有多余的引号，文件的其余部分未读取。',
  ],
  LINE_NOT_JSON: [() => 'The line is not valid JSON.', () => '此行不是有效的 JSON。'],
  JSON_INVALID: [() => 'The JSON is invalid, so the rest is not read.', () => 'JSON 无效，其余部分未读取。'],
  NOT_AN_OBJECT: [() => 'The row is not a JSON object.', () => '此行不是 JSON 对象。'],
  TEXT_NOT_A_STRING: [() => 'The text is a list or an object, not a string.', () => '正文是列表或对象，而不是字符串。'],
  KEY_INEXACT: [
    () => 'The key is a number too long to read exactly. Write it as a string.',
    () => '主键是过长的数字，无法精确读取，请写成字符串。',
  ],
  DATE_UNREADABLE: [
    (v) => `The date “${v.date}” is unreadable or ambiguous. Write it year first, or set the date column to None.`,
    (v) => `日期“${v.date}”无法识别或有歧义。请把年份写在最前，或将日期列设为“无”。`,
  ],
  LABEL_NOT_A_NAME: [
    () => 'A label is an object or a nested list, not a name.',
    () => '标签是对象或嵌套列表，而不是名称。',
  ],
  LABEL_EMPTY: [() => 'One of the labels is empty.', () => '有一个标签为空。'],
  LABELS_NAMELESS: [
    () => 'The labels are a list of 0 and 1 without names. Give their names, or a column to each.',
    () => '标签是没有名称的 0、1 列表。请写出名称，或每个标签一列。',
  ],
  NOT_A_FLAG: [
    (v) => `“${v.column}” should be 0 or 1, and is “${v.cell}”.`,
    (v) => `“${v.column}”应为 0 或 1，实为“${v.cell}”。`,
  ],
  ANNOTATIONS_DISAGREE: [
    () => 'Its annotations disagree. Mark one as the ground truth, or delete the others.',
    () => '多份标注不一致，请指定一份为准，或删除其余的。',
  ],
  KEY_CONTRADICTED: [
    (v) => `The key “${v.key}” has another text, label or role at ${v.place}, which was kept.`,
    (v) => `主键“${v.key}”在 ${v.place} 处有不同的正文、标签或用途，以那一处为准。`,
  ],
  TEXT_CONTRADICTED: [
    (v) => `The same text has another label or role at ${v.place}, which was kept.`,
    (v) => `相同的正文在 ${v.place} 处有不同的标签或用途，以那一处为准。`,
  ],
  NO_DOCUMENTS: [() => 'It holds no documents.', () => '其中没有文档。'],
  SHEETS_NOT_READ: [
    (v) => `Sheets not read: ${quoted(v.sheets)}. Choose one under More options.`,
    (v) => `未读取的工作表：${quoted(v.sheets)}。可在“更多选项”中选择。`,
  ],
  FORMULAS_UNCALCULATED: [
    (v) => `Formulas such as the one in ${v.cell} have no result yet. Open the workbook in a spreadsheet and save it.`,
    (v) => `${v.cell} 等处的公式还没有结果，请用表格软件打开并保存。`,
  ],
  HEADER_TAKEN: [
    (v) => `Line ${v.line} is taken as the header; the rows below it are read.`,
    (v) => `第 ${v.line} 行被视为表头，读取其下各行。`,
  ],
  HEADER_REPEATED: [
    (v) => `Line ${v.line} repeats the header and is not read.`,
    (v) => `第 ${v.line} 行重复了表头，未读取。`,
  ],
  COLUMNS_GUESSED: [
    (v) => `The use of ${quoted(Object.values(v).flat())} is a guess. Check it in the preview.`,
    (v) => `${quoted(Object.values(v).flat())} 的用途是推测的，请在预览中核对。`,
  ],
  COLUMNS_NOT_KEPT: [
    (v) => `Columns not kept: ${quoted(v.columns)}. They can be kept under More options.`,
    (v) => `未保留的列：${quoted(v.columns)}。可在“更多选项”中保留。`,
  ],
  KEPT_DAMAGED: [
    (v) => `Documents kept with bytes that are not valid ${v.encoding}: ${figure(v.count)}, from line ${v.line}.`,
    (v) => `有 ${figure(v.count)} 篇文档含无效的 ${v.encoding} 字节，仍予保留（始于第 ${v.line} 行）。`,
  ],
  KEPT_UNDATED: [
    (v) =>
      `Documents kept undated, for dates such as “${v.date}” on line ${v.line}: ${figure(v.count)}. Write dates year first.`,
    (v) =>
      `有 ${figure(v.count)} 篇文档的日期无法识别，按无日期保留（如第 ${v.line} 行的“${v.date}”）。请把年份写在最前。`,
  ],
  NESTED_FOLDERS: [
    (v) =>
      `Nested folders give labels such as “${v.label}”. For a hierarchy, give / as the separator of nested labels.`,
    (v) => `嵌套文件夹产生了“${v.label}”这样的标签。如需层级，请将“层级标签分隔符”设为 /。`,
  ],
  READ_AS_HIERARCHY: [
    (v) => `“${v.separator}” in a label is read as a step down a hierarchy.`,
    (v) => `标签中的“${v.separator}”被视为层级分隔符。`,
  ],
  READ_AS_LISTS: [
    (v) =>
      `Labels such as “${v.cell}” are read as lists. To keep them whole, give “none” as the separator of several labels.`,
    (v) => `“${v.cell}”这样的标签被视为多个标签。如不拆分，请在“多标签分隔符”中填 none。`,
  ],
  NOW_MULTI_LABEL: [
    () => 'Rows have several labels, so the classifier is multi-label.',
    () => '有的行带多个标签，因此分类器为多标签。',
  ],
  LOOKALIKE_KEPT: [
    (v) => `The text is nearly that at ${v.place}, which has another label. Both were kept.`,
    (v) => `正文与 ${v.place} 处几乎相同，但标签不同，两者均已保留。`,
  ],
  FILE_TAKES_TOO_MUCH_MEMORY: [
    () => 'Reading the file takes too much memory. Split it, or save it as CSV.',
    () => '读取此文件所需内存过多，请拆分或另存为 CSV。',
  ],
  NO_ENCODING: [
    (v) => `“${v.encoding}” is no known encoding. Try utf-8, utf-16, gb18030 or big5.`,
    (v) => `“${v.encoding}”不是已知的编码，可试试 utf-8、utf-16、gb18030 或 big5。`,
  ],
  FIRST_WORD_IS_LABEL: [
    () => 'The first word of each line is read as its label. If it is none, store the rows unlabelled.',
    () => '每行的第一个词被视为标签。如果不是，请改为“分类后存为未标注”。',
  ],
});
