import { DateTime } from 'luxon';

/** An optional time of day: `14:30`, `14:30:05.250`, `下午2点30分`, `2:30 PM`, then an optional offset. */
const TIME =
  /^(?<period>凌晨|早上|上午|中午|下午|晚上)?\s*(?<hour>\d{1,2})(?:[:时時点點](?:(?<minute>\d{1,2})(?:[:分](?:(?<second>\d{1,2})(?<fraction>\.\d+)?秒?)?)?)?)\s*(?<meridiem>[ap]m)?\s*(?:(?:UTC|GMT)?(?<offset>[+-]\d{1,2}(?::?\d\d)?)|(?<utc>Z|UTC|GMT))?$/i;
const YEAR_FIRST = /^(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})\s*[日号號]?/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?!\d)/;
const WEEKDAY_AND_GAP = /^[\s,Tt]*(?:\(?(?:星期|周|週)[一二三四五六日天]\)?\s*)?/;
const MONTH_NAME_FORMATS = ['MMM d, yyyy', 'MMMM d, yyyy', 'd MMM yyyy', 'd MMMM yyyy', 'd-MMM-yyyy'];

type Day = { year: number; month: number; day: number };

/**
 * Reads a whole string as a date, in `timeZone` unless it gives an offset. Returns ISO 8601, or undefined
 * when it is unreadable or ambiguous: `01/02/2024`, a two-digit year, a day without a year.
 */
export function parseDate(text: string, timeZone: string): string | undefined {
  const written = text.normalize('NFKC').trim();
  const date = fromDigits(written, timeZone) ?? fromWords(written, timeZone);
  return date?.toISO({ suppressMilliseconds: true }) ?? undefined;
}

export type DateOrder = 'dayFirst' | 'monthFirst';

/** The order of day and month in dates written with the year last, if those that show one all show the same. */
export function dateOrderOf(dates: readonly string[]): DateOrder | undefined {
  const matches = dates.map((date) => YEAR_LAST.exec(date));
  const [isDayFirst, isMonthFirst] = [1, 2].map((place) => matches.some((match) => Number(match?.[place]) > 12));
  if (isDayFirst === isMonthFirst) return undefined;
  return isDayFirst ? 'dayFirst' : 'monthFirst';
}

export const withYearFirst = (date: string, order: DateOrder): string =>
  date.replace(YEAR_LAST, order === 'dayFirst' ? '$3-$2-$1' : '$3-$1-$2');

function fromDigits(written: string, timeZone: string): DateTime | undefined {
  if (/^\d{8}T\d{4}/.test(written)) return DateTime.fromISO(written, { zone: timeZone, setZone: true });
  const compactTime = /^((?:19|20)\d{6})\s?(\d{4}|\d{6})$/.exec(written);
  if (compactTime) return fromDigits(`${compactTime[1]}T${compactTime[2]}`, timeZone);
  const leading = leadingDay(written);
  if (!leading) return undefined;
  const rest = written.slice(leading.length).replace(WEEKDAY_AND_GAP, '');
  return rest === '' ? DateTime.fromObject(leading.day, { zone: timeZone }) : atTime(leading.day, rest, timeZone);
}

function leadingDay(written: string): { day: Day; length: number } | undefined {
  const yearFirst = YEAR_FIRST.exec(written) ?? COMPACT.exec(written);
  const match = yearFirst ?? YEAR_LAST.exec(written);
  if (!match) return undefined;
  const [first, second, third] = match.slice(1).map(Number);
  const { length } = match[0];
  if (yearFirst) return { day: { year: first, month: second, day: third }, length };
  // With the year last, day and month can be told apart only when one is over 12 or they are equal.
  if (first <= 12 && second <= 12 && first !== second) return undefined;
  return { day: { year: third, month: Math.min(first, second), day: Math.max(first, second) }, length };
}

function atTime(day: Day, written: string, timeZone: string): DateTime | undefined {
  const time = TIME.exec(written)?.groups;
  if (!time) return undefined;
  const offset = time.offset?.replace(/(\d\d)(\d\d)$/, '$1:$2');
  return DateTime.fromObject(
    {
      ...day,
      hour: hourOfDay(Number(time.hour), time.period ?? time.meridiem?.toLowerCase()),
      minute: Number(time.minute ?? 0),
      second: Number(time.second ?? 0),
      millisecond: Number(time.fraction?.slice(1, 4).padEnd(3, '0') ?? 0),
    },
    { zone: time.utc || offset ? `UTC${offset ?? ''}` : timeZone },
  );
}

function hourOfDay(hour: number, period: string | undefined): number {
  if (hour === 12 && (period === 'am' || period === '凌晨')) return 0;
  if (hour === 12 && period === '晚上') return 24;
  const afternoon = period === 'pm' || period === '下午' || period === '晚上' || (period === '中午' && hour < 3);
  return afternoon && hour < 12 ? hour + 12 : hour;
}

function fromWords(written: string, timeZone: string): DateTime | undefined {
  if (!/[a-z]{3}/i.test(written)) return undefined;
  const options = { zone: timeZone, setZone: true, locale: 'en-US' };
  const mailed = DateTime.fromRFC2822(written, options);
  if (mailed.isValid) return mailed;
  const [, words = '', time] = /^(.{5,14}\d{4}),?\s*(.*)$/.exec(written) ?? [];
  const date = MONTH_NAME_FORMATS.map((format) => DateTime.fromFormat(words, format, options)).find(
    (own) => own.isValid,
  );
  return date && time ? atTime({ year: date.year, month: date.month, day: date.day }, time, timeZone) : date;
}
