import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import type { Box, Line } from './lines.ts';

type Element = ReturnType<typeof parseHTML>['document']['body'];

/** Readability scores by length and commas. A Chinese character says as much as two letters, and 。 ends a clause. */
const restate = (text: string): string => text.replace(/[。！？；]/g, '，').repeat(2);

/** Asks Readability which of the lines are the article, showing it only them and the boxes around them. */
export function chooseWithReadability(lines: Line[]): Line[] {
  const { document } = parseHTML('<html><head></head><body></body></html>');
  const elements = new Map<Box, Element>();
  const elementOf = (box: Box): Element => {
    if (!box.parent) return document.body;
    // A paragraph is a line, not a candidate to hold the article.
    if (box.tag === 'p' || box.end - box.start === 1) return elementOf(box.parent);
    let element = elements.get(box);
    if (!element) {
      element = elementOf(box.parent).appendChild(document.createElement('div'));
      element.className = box.tag === 'article' ? `article ${box.name}` : box.name;
      elements.set(box, element);
    }
    return element;
  };
  for (const [at, { text, box }] of lines.entries()) {
    const paragraph = elementOf(box).appendChild(document.createElement('p'));
    paragraph.setAttribute('data-line', String(at));
    paragraph.textContent = restate(text);
  }
  const serializer = (content: unknown): Line[] =>
    [...(content as Element).querySelectorAll('[data-line]')].map(
      (paragraph) => lines[Number(paragraph.getAttribute('data-line'))],
    );
  return new Readability(document, { charThreshold: 1, disableJSONLD: true, serializer }).parse()?.content ?? [];
}
