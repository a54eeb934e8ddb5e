import type { Handler } from 'htmlparser2';
import { type Box, type Line, tidy } from './lines.ts';

export type Attributes = Record<string, string | undefined>;

const tags = (names: string): Set<string> => new Set(names.split(' '));

const BLOCKS = tags(
  'address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header li main nav ol p pre section summary table td th tr ul',
);
const BREAKS = tags('br hr');
const UNSEEN = tags('audio button canvas iframe noscript rp rt script select style svg template textarea title video');
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
/** Deeper blocks still break lines but get no box, which bounds every walk up or down the boxes. */
const MAX_BOX_DEPTH = 100;

interface OpenElement {
  box: Box;
  depth: number;
  isUnseen: boolean;
  isLink: boolean;
  keepsBreaks: boolean;
}

/** Reduces a page to its visible lines and the blocks that hold them. */
export class Outline implements Partial<Handler> {
  readonly lines: Line[] = [];
  readonly root: Box = { tag: 'body', name: '', isHidden: false, parent: undefined, start: 0, end: 0 };
  /** Parents come before their children. */
  readonly boxes: Box[] = [this.root];
  readonly #enclosing: OpenElement[] = [];
  #current: OpenElement = { box: this.root, depth: 0, isUnseen: false, isLink: false, keepsBreaks: false };
  #text = '';
  #linkText = '';

  onopentag(tag: string, attributes: Attributes): void {
    const outer = this.#current;
    const isHidden = 'hidden' in attributes || HIDING_STYLE.test(attributes.style ?? '');
    // Scripts often reveal a hidden body or block, so a block is only marked.
    const staysHidden = isHidden && !BLOCKS.has(tag) && tag !== 'body' && tag !== 'html';
    const element = {
      ...outer,
      isUnseen: outer.isUnseen || UNSEEN.has(tag) || staysHidden,
      isLink: outer.isLink || (tag === 'a' && 'href' in attributes),
      keepsBreaks: outer.keepsBreaks || tag === 'pre',
    };
    this.#breakAt(tag);
    if (BLOCKS.has(tag) && !element.isUnseen && element.depth++ < MAX_BOX_DEPTH) {
      const name = [attributes.class, attributes.id, attributes.role].filter(Boolean).join(' ');
      element.box = { tag, name, isHidden, parent: outer.box, start: this.lines.length, end: this.lines.length };
      this.boxes.push(element.box);
    }
    this.#enclosing.push(outer);
    this.#current = element;
  }

  onclosetag(tag: string): void {
    this.#breakAt(tag);
    this.#current.box.end = this.lines.length;
    this.#current = this.#enclosing.pop() ?? this.#current;
  }

  ontext(text: string): void {
    const { isUnseen, isLink, keepsBreaks } = this.#current;
    if (isUnseen) return;
    for (const [index, piece] of (keepsBreaks ? text.split('\n') : [text]).entries()) {
      if (index > 0) this.#endLine();
      this.#text += piece;
      if (isLink) this.#linkText += piece;
    }
  }

  onend(): void {
    this.#endLine();
    this.root.end = this.lines.length;
  }

  #breakAt(tag: string): void {
    if (!this.#current.isUnseen && (BLOCKS.has(tag) || BREAKS.has(tag))) this.#endLine();
  }

  #endLine(): void {
    const text = tidy(this.#text);
    if (text) this.lines.push({ text, linkShare: tidy(this.#linkText).length / text.length, box: this.#current.box });
    this.#text = '';
    this.#linkText = '';
  }
}
