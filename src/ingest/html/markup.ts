import type { Handler } from 'htmlparser2';
import type { Attributes } from './outline.ts';

/** Collects what a page declares in its markup and does not show. */
export class Markup implements Partial<Handler> {
  title = '';
  base: string | undefined;
  /** `<meta>` contents by lower-case name; the first of a name wins. */
  readonly meta = new Map<string, string>();
  readonly hrefs = new Set<string>();
  /** The page's JSON-LD scripts, joined. */
  linkedData = '';
  #reading: 'title' | 'linkedData' | undefined;

  onopentag(tag: string, attributes: Attributes): void {
    const { href, src, content, datetime } = attributes;
    if ((tag === 'a' || tag === 'area') && href) this.hrefs.add(href);
    else if (tag === 'frame' && src) this.hrefs.add(src);
    else if (tag === 'base') this.base ??= href;
    else if (tag === 'title' && !this.title) this.#reading = 'title';
    else if (tag === 'script' && attributes.type === 'application/ld+json') this.#reading = 'linkedData';
    else if (tag === 'time' && datetime) this.#declare(attributes.itemprop ?? 'time', datetime);
    else if (tag === 'meta' && content) {
      this.#declare(attributes.property ?? attributes.name ?? attributes.itemprop ?? attributes['http-equiv'], content);
    }
  }

  ontext(text: string): void {
    if (this.#reading) this[this.#reading] += text;
  }

  onclosetag(): void {
    this.#reading = undefined;
  }

  #declare(name = '', content: string): void {
    if (!this.meta.has(name.toLowerCase())) this.meta.set(name.toLowerCase(), content);
  }
}
