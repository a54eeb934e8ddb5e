import type { Handler } from 'htmlparser2';
import type { Attributes } from './outline.ts';

const MENU = /^(?:nav|navbar|menu|aside|sidebar|foot|footer)$/i;
const REFRESH_TARGET = /url\s*=\s*['"]?([^'"]+)/i;

/** Collects what a page declares in its markup and does not show. */
export class Markup implements Partial<Handler> {
  title = '';
  base: string | undefined;
  /** `<meta>` contents by lower-case name; the first of a name wins. */
  readonly meta = new Map<string, string>();
  readonly hrefs = new Set<string>();
  /** Those outside the site's own menus and footer. */
  readonly mainHrefs = new Set<string>();
  /** The page's JSON-LD scripts, joined. */
  linkedData = '';
  /** How many elements deep the parser is in a menu or footer. */
  #menuDepth = 0;
  #reading: 'title' | 'linkedData' | undefined;

  onopentag(tag: string, attributes: Attributes): void {
    const { href, src, content, datetime } = attributes;
    if (this.#menuDepth > 0 || MENU.test(tag) || MENU.test(attributes.id ?? attributes.class ?? '')) this.#menuDepth++;
    if (tag === 'a' || tag === 'area') this.#link(href);
    else if (tag === 'frame') this.#link(src);
    else if (attributes['http-equiv']?.toLowerCase() === 'refresh') this.#link(REFRESH_TARGET.exec(content ?? '')?.[1]);
    else if (tag === 'base') this.base ??= href;
    else if (tag === 'title' && !this.title) this.#reading = 'title';
    else if (tag === 'script' && attributes.type === 'application/ld+json') this.#reading = 'linkedData';
    else if (tag === 'time' && datetime) this.#declare(attributes.itemprop ?? 'time', datetime);
    else if (tag === 'meta' && content) {
      this.#declare(attributes.property ?? attributes.name ?? attributes.itemprop, content);
    }
  }

  ontext(text: string): void {
    if (this.#reading) this[this.#reading] += text;
  }

  onclosetag(): void {
    this.#reading = undefined;
    if (this.#menuDepth > 0) this.#menuDepth--;
  }

  #link(href: string | undefined): void {
    if (!href) return;
    this.hrefs.add(href);
    if (this.#menuDepth === 0) this.mainHrefs.add(href);
  }

  #declare(name = '', content: string): void {
    if (!this.meta.has(name.toLowerCase())) this.meta.set(name.toLowerCase(), content);
  }
}
