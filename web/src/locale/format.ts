import { locale } from './language.ts';

const numbers = (options: Intl.NumberFormatOptions): ((value: number | null | undefined) => string) => {
  const { format } = new Intl.NumberFormat(locale, options);
  return (value) => (typeof value === 'number' ? format(value) : '–');
};

export const whole = numbers({ maximumFractionDigits: 0 });
export const decimal = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const threeDigits = numbers({ minimumSignificantDigits: 3, maximumSignificantDigits: 3 });
export const signed = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'exceptZero' });
export const compact = numbers({ notation: 'compact', maximumFractionDigits: 1 });
export const percent = numbers({ style: 'percent', minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** For English messages. */
export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
