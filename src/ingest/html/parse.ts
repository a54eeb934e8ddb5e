import { Parser } from 'htmlparser2';
import { Markup } from './markup.ts';
import { Outline } from './outline.ts';

/** Browsers ignore these end tags; obeying a stray one would close every open element. */
const DOCUMENT_END = /<\/(?:html|body)\s*>/gi;

/** Reads a page in one pass, with no DOM and no recursion. */
export function parsePage(html: string): { outline: Outline; markup: Markup } {
  const outline = new Outline();
  const markup = new Markup();
  new Parser({
    onopentag(tag, attributes) {
      outline.onopentag(tag, attributes);
      markup.onopentag(tag, attributes);
    },
    ontext(text) {
      outline.ontext(text);
      markup.ontext(text);
    },
    onclosetag(tag) {
      outline.onclosetag(tag);
      markup.onclosetag();
    },
    onend: () => outline.onend(),
  }).end(html.replace(DOCUMENT_END, ''));
  return { outline, markup };
}
