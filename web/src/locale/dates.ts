import { locale } from './language.ts';

const DAY = { year: 'numeric', month: 'short', day: 'numeric' } as const;

function formatsIn(timeZone: string): Record<'day' | 'moment' | 'calendar', Intl.DateTimeFormat> {
  const offsetIn = (zone?: string): string =>
    new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset', era: 'short' }).format();
  const timeZoneName = offsetIn(timeZone) === offsetIn() ? undefined : 'short';
  return {
    day: new Intl.DateTimeFormat(locale, { timeZone, ...DAY }),
    moment: new Intl.DateTimeFormat(locale, { timeZone, ...DAY, hour: 'numeric', minute: '2-digit', timeZoneName }),
    calendar: new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' }),
  };
}

let zone = 'UTC';
let formats = formatsIn(zone);

/** The server filters and counts by the days of its own zone, so dates are shown in that zone too. */
export function adoptTimeZone(timeZone: string): void {
  if (timeZone !== zone) [zone, formats] = [timeZone, formatsIn(timeZone)];
}

export const day = (instant: string): string => formats.day.format(new Date(instant));

/** Names the zone if it is not the browser's. */
export const moment = (instant: string): string => formats.moment.format(new Date(instant));

/** The server's day as `2026-05-07`, by default today. */
export const calendarDay = (instant?: string): string =>
  formats.calendar.format(instant ? new Date(instant) : new Date());

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** A date field holds years such as 0020 while one is typed. */
export const wholeDate = (typed: string | undefined): string | undefined =>
  typed && /^[1-9]\d{3}-\d\d-\d\d/.test(typed) && Date.parse(typed.slice(0, 10)) >= Date.UTC(1001) ? typed : undefined;
