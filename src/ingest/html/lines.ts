import type { Span } from './spans.ts';

/** A block element and the lines it holds. */
export interface Box extends Span {
  tag: string;
  /** Its classes, id and role, which often say what it is for. */
  name: string;
  isHidden: boolean;
  parent: Box | undefined;
}

/** Text that a browser would show between two line breaks. */
export interface Line {
  text: string;
  /** How much of the text is inside links, from 0 to 1. */
  linkShare: number;
  box: Box;
}

export const isLink = ({ linkShare }: Line): boolean => linkShare > 0.5;

const MIN_LINKED_HEADLINE = 8;

export const isLinkedHeadline = (line: Line): boolean => isLink(line) && line.text.length >= MIN_LINKED_HEADLINE;

export const hasSentence = ({ text }: Line): boolean => /[。！？]|[.!?](?:\s|$)/.test(text);

export const isProse = (line: Line): boolean => hasSentence(line) || /[；，]|,\s|[\u4e00-\u9fff],/.test(line.text);

export const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);

/** Collapses white space. Source lines wrapped in the middle of Chinese text are joined with no space. */
export const tidy = (text: string): string =>
  text
    .replace(/[\s\0\u200b]+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(/(?<=[\u3001-\u9fff\uff01-\uff5e])\n(?=[\u3001-\u9fff\uff01-\uff5e])/g, '')
    .replaceAll('\n', ' ')
    .trim();
