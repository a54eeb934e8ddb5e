import { parseDate } from '../dates.ts';
import type { Line } from './lines.ts';
import type { Markup } from './markup.ts';

const DATE_META = [
  'article:published_time',
  'datepublished',
  'pubdate',
  'publishdate',
  'publish_date',
  'og:release_date',
  'dc.date.issued',
];
const LINKED_DATE = /"(?:datePublished|pubDate)"\s*:\s*"([^"]+)"/;
const WRITTEN_DATE = /((?:19|20)\d\d)\s?[-/.年]\s?(\d\d?)\s?[-/.月]\s?(\d\d?)日?(?:\s*(\d\d?[:：]\d\d(?::\d\d)?))?/;
const PUBLISHED_LABEL = /作者|(?:[发發][布佈表稿]|更新)(?:[时時][间間]|日期|[于於])|[来來]源/;
const LABEL_FIRST = new RegExp(`^(?:${PUBLISHED_LABEL.source})[:：]`);
const MAX_DATELINE = 100;

/** A date inside a sentence says when something happened, not when it was reported. */
const isDateline = ({ text, linkShare }: Line): boolean =>
  text.length <= MAX_DATELINE &&
  linkShare < 0.9 &&
  (!/[。，]/.test(text) || LABEL_FIRST.test(text)) &&
  WRITTEN_DATE.test(text);

/** A dateline that says it is one, unlike a date in a table or under a signature. */
export const isByline = (line: Line): boolean => isDateline(line) && PUBLISHED_LABEL.test(line.text);

function dateIn({ text }: Line): string {
  const [, year, month, day, time = ''] = WRITTEN_DATE.exec(text) ?? [];
  return `${year}/${month}/${day} ${time.replace('：', ':')}`.trim();
}

/** The declared time of publication, else a date written among the `nearby` lines, else one labelled as such. */
export function findPublishedAt(markup: Markup, nearby: Line[], lines: Line[], timeZone: string): string | undefined {
  const declared = [...DATE_META.map((name) => markup.meta.get(name)), LINKED_DATE.exec(markup.linkedData)?.[1]];
  const written = [...nearby.filter(isDateline), ...lines.filter(isByline)].map(dateIn);
  for (const candidate of [...declared, ...written, markup.meta.get('time')]) {
    const date = candidate && parseDate(candidate.trim(), timeZone);
    if (date) return date;
  }
  return undefined;
}
