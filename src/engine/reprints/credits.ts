// What a site adds around a text that it reprints. The patterns read folded text, with line breaks and without spaces.

const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;

const LABEL = anyOf('转载 转发 转帖 转贴 转 原创 独家 快讯 组图 图文 图 视频 最新 突发 热点 推荐 重磅 完 zt');
const ROLE = anyOf('责任编辑 责编 编辑 来源 出处 作者 供稿 校对 审核 原标题');
const SITE = anyOf('网 报 社 新闻 频道 在线 资讯');
const MENTION = anyOf(`${ROLE} 记者 通讯员 转载 转发 转自 摘自 报道 本文`);
const APPEAL = anyOf(
  '转载[请自须] 禁止转载 本文[转由系] 转自 摘自 版权[所归] 欢迎关注 请关注 扫码关注 阅读原文 更多精彩 免责声明 仅供参考',
);
const IN_BRACKETS = '[^()【】[\\]\\n]{0,30}';
const IN_CLAUSE = '[^,;!?。\\n]';
const BREAK = '[,;!?。\\n]';
// Brackets alone are no sign of a credit: 【青川县】 may be all that tells two bulletins apart.
const BRACKETED = `[(【[](?:${LABEL}\\d*|${IN_BRACKETS}(?:${MENTION}${IN_BRACKETS}|${SITE}(?:讯|电|消息)?))[)】\\]]`;

const OPENINGS = [
  BRACKETED,
  `${LABEL}[:|丨]`,
  `(?:转载自|转自|据)${IN_CLAUSE}{1,8}${SITE}(?:报道|消息)?[:,\\n]`,
  `[\\d\\-/:年月日]*${ROLE}:[^\\n]{0,40}\\n`,
  `${IN_CLAUSE}{0,8}[网社报](?:${IN_CLAUSE}{0,10}\\d日(?:电|讯|消息)|讯|消息)`,
];
const ENDINGS = [
  BRACKETED,
  `(?:本文|文章|稿件)?${ROLE}[:/|][^]*`,
  `[-_|—]+${IN_CLAUSE}{1,8}${SITE}`,
  `(?:${BREAK}${IN_CLAUSE}{0,12})?${APPEAL}[^]*`,
];

/** Matches the credits, labels and datelines that a text begins with. */
export const OPENING_CREDITS = new RegExp(`^(?:(?:${OPENINGS.join('|')})[:,\\n]?)+`);
/** Matches a credit that a text ends with. */
export const CLOSING_CREDIT = new RegExp(`(?:${ENDINGS.join('|')})[)】\\]!。.\\n]*$`);
