import { cellText, dateOfSerial } from '../cells.ts';

/** The formats that Excel knows by number alone: its own dates and times, then those of East Asian editions. */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
];

export function isDateFormat(id: number, code: string | undefined): boolean {
  if (code === undefined) return BUILT_IN_DATES.some(([first, last]) => id >= first && id <= last);
  return /[ymdhs]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));
}

const LAST_SERIAL = 2_958_465;

/** A number shown as a date. One past the year 9999, such as 20240507, was typed into a date's cell, and stays. */
export function dateCell(serial: number, from1904: boolean): Date | string | number {
  if (!(serial >= 0 && serial <= LAST_SERIAL)) return serial;
  const date = dateOfSerial(serial, from1904);
  const isTimeOfDay = serial < 1;
  return isTimeOfDay ? cellText(date).slice(-8) : date;
}
