import { hashOf } from './words.ts';

/** What the opening of a text says of when its event took place. */
export interface Dates {
  /** The first date given, as yyyymmdd with zeros for the parts left out. 0 if there is none. */
  date: number;
  /** Whether an hour goes with it, as with an earthquake or a crash. */
  isTimed: boolean;
  /** A bit for each day of the month that is named. */
  days: number;
  /** A hash of all the figures. */
  figures: number;
}

const DATE =
  /(?<!\d)(?:(?:(\d{4})年)?(\d{1,2})月)?(\d{1,2})(?:日|(?<=月\d+)号)|(?<!\d)(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?!\d)/g;
// These date the report, and not its event.
const AS_OF = /截[至止]到?(?:北京时间|当地时间)?$|(?:时间|日期|发布|更新):$/;
const FILED = /^(?:电|讯|专电|消息|报道|\s?\d\d:\d\d(?::\d\d)?(?:\s|来源|$))/;
const HOUR = /^\s?(?:凌晨|早上|上午|中午|下午|傍晚|晚上?|夜间?)?\d{1,2}[时点:]/;
const NEARBY = 12;

const NUMERALS = '一二三四五六七八九';
const IN_CHARACTERS = /([一二三四五六七八九十]{1,2})月([一二三四五六七八九十]{1,3})[日号]/g;

/** Reads a number up to 九十九. */
function numberOf(characters: string): number {
  const digit = (character: string): number => (character ? NUMERALS.indexOf(character) + 1 : 0);
  const [tens, units] = characters.split('十');
  return units === undefined ? digit(tens) : 10 * (digit(tens) || 1) + digit(units);
}

export function datesOf(normalised: string): Dates {
  const opening = normalised.replace(IN_CHARACTERS, (_, month, day) => `${numberOf(month)}月${numberOf(day)}日`);
  const dates = { date: 0, isTimed: false, days: 0, figures: 0 };
  const figures = opening.match(/\d+/g);
  if (!figures) return dates;
  dates.figures = hashOf(figures.join());
  let filed = 0;
  for (const match of opening.matchAll(DATE)) {
    const [year, month, day] = [1, 2, 3].map((part) => Number(match[part] ?? match[part + 3] ?? 0));
    if (day < 1 || day > 31 || month > 12) continue;
    const end = match.index + match[0].length;
    const after = opening.slice(end, end + NEARBY);
    const date = 10_000 * year + 100 * month + day;
    if (FILED.test(after) || AS_OF.test(opening.slice(Math.max(0, match.index - NEARBY), match.index))) {
      filed ||= date;
      continue;
    }
    // A headline's 4日 is the text's 1月4日10时.
    if (dates.date === 0 || (isSameDate(dates.date, date) && !dates.isTimed)) {
      dates.date = Math.max(dates.date, date);
      dates.isTimed = HOUR.test(after);
    }
    dates.days |= 1 << day;
  }
  // The report's own date supplies the month of a bare 4日, or stands in for the event's.
  if (dates.date === 0) dates.date = filed;
  else if (dates.date <= dayOf(filed)) dates.date += filed - dayOf(filed);
  return dates;
}

export const dayOf = (date: number): number => date % 100;
const monthOf = (date: number): number => Math.floor(date / 100) % 100;
const yearOf = (date: number): number => Math.floor(date / 10_000);

const mayEqual = (left: number, right: number): boolean => left === right || left === 0 || right === 0;

export const isSameDate = (left: number, right: number): boolean =>
  dayOf(left) === dayOf(right) && mayEqual(monthOf(left), monthOf(right)) && mayEqual(yearOf(left), yearOf(right));

/** About how many days lie between two dates. A part that either leaves out is taken to be the nearest. */
export function daysBetween(left: number, right: number): number {
  if (!monthOf(left) || !monthOf(right)) return aroundOf(dayOf(left) - dayOf(right), 31);
  const days = 30.5 * (monthOf(left) - monthOf(right)) + dayOf(left) - dayOf(right);
  return yearOf(left) && yearOf(right) ? Math.abs(days + 366 * (yearOf(left) - yearOf(right))) : aroundOf(days, 366);
}

const aroundOf = (difference: number, period: number): number =>
  Math.min(Math.abs(difference), period - Math.abs(difference));
