import type { ScaleOptions } from '@observablehq/plot';
import type { Interval } from '../generated/operations.ts';
import { calendarDay } from '../locale/dates.ts';
import { locale } from '../locale/language.ts';

const TICK_WIDTH = 130;

/** The server's calendar days are drawn as UTC days, wherever the browser is. */
export const chartDay = (instant: string): Date => new Date(calendarDay(instant));

export const dateFormat = (interval: Interval): ((date: Date) => string) =>
  new Intl.DateTimeFormat(locale, {
    timeZone: 'UTC',
    year: 'numeric',
    month: 'short',
    day: interval === 'MONTH' ? undefined : 'numeric',
  }).format;

/** Ticks are spread evenly over the time, however the rising `dates` crowd. */
export function timeAxis(dates: Date[], interval: Interval, width: number): ScaleOptions {
  const [first, last] = [dates[0].getTime(), dates[dates.length - 1].getTime()];
  const count = Math.max(2, Math.floor(width / TICK_WIDTH));
  const ticks = Array.from({ length: count }, (_, at) => {
    const day = new Date(first + ((last - first) * at) / (count - 1)).toISOString();
    return day.slice(0, interval === 'MONTH' ? 7 : 10);
  });
  return {
    type: 'utc',
    label: null,
    ticks: [...new Set(ticks)].map((day) => new Date(day)),
    tickFormat: dateFormat(interval),
  };
}
