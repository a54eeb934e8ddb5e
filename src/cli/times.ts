import { DateTime } from 'luxon';

/** An instant of the API, to the minute in the server's time zone. */
export const localTime = (instant: string, zone: string): string =>
  DateTime.fromISO(instant, { zone }).toFormat('yyyy-MM-dd HH:mm');
