import { type Line, tidy } from './lines.ts';
import type { Markup } from './markup.ts';

const TITLE_META = ['og:title', 'articletitle', 'twitter:title'];
/** What sites put between a headline and their own name. A hyphen inside a Latin word or a number is none. */
const SEPARATOR = /\s*(?:[_|｜]|--|\s[-–—·]\s|(?<![a-z\d])-|-(?![a-z\d]))\s*/i;
const MIN_HEADLINE = 4;

const squeeze = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');
const longest = <T>(items: T[], lengthOf: (item: T) => number): T | undefined =>
  items.reduce<T | undefined>((best, item) => (best && lengthOf(best) >= lengthOf(item) ? best : item), undefined);

/** The title, and the line that shows it if one does: `<title>` often adds the site's name, and `<h1>` is often its logo. */
export function findTitle(lines: Line[], markup: Markup): { title?: string; headline?: Line } {
  const declared = [...TITLE_META.map((name) => markup.meta.get(name) ?? ''), markup.title].map(tidy).filter(Boolean);
  const squeezed = declared.map(squeeze);
  const bare = longest(declared[0]?.split(SEPARATOR) ?? [], (part) => part.length);
  const maxLength = Math.max(0, ...declared.map((title) => title.length)) + MIN_HEADLINE;
  const minLength = Math.max(MIN_HEADLINE, squeeze(bare ?? '').length / 2);
  const echoes = lines.filter(({ text }) => {
    const words = text.length <= maxLength ? squeeze(text) : '';
    return words.length >= minLength && squeezed.some((title) => title.includes(words));
  });
  const isHeading = ({ box }: Line): boolean => /^h[1-3]$/.test(box.tag);
  const headline =
    longest(echoes.filter(isHeading), ({ text }) => text.length) ??
    lines.find(
      ({ box, text, linkShare }) => box.tag === 'h1' && linkShare === 0 && text.length >= (bare?.length ?? 0),
    ) ??
    longest(
      echoes.filter(({ linkShare }) => linkShare === 0),
      ({ text }) => text.length,
    );
  return { title: headline?.text ?? bare, headline };
}
