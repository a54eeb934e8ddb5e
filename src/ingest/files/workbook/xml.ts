import { StringDecoder } from 'node:string_decoder';
import { Parser } from 'htmlparser2';
import type { ZipMember } from '../zip.ts';

export type Attributes = Record<string, string | undefined>;

export interface XmlHandlers {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(name: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export async function* textOf(part: ZipMember): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  for await (const chunk of part.read()) yield decoder.write(chunk);
}

/** Parses a part of a workbook, pausing after each chunk. Names come without their prefixes. */
export async function* parseInSteps(part: ZipMember, { open, text, close }: XmlHandlers): AsyncGenerator<void> {
  const parser = new Parser(
    {
      onopentag: (name, attributes) => open?.(localName(name), attributes),
      ontext: text,
      onclosetag: (name) => close?.(localName(name)),
    },
    { xmlMode: true },
  );
  for await (const chunk of textOf(part)) {
    parser.write(chunk);
    yield;
  }
}

export async function parseWhole(part: ZipMember | undefined, handlers: XmlHandlers): Promise<void> {
  if (part) for await (const _ of parseInSteps(part, handlers));
}

/** Gathers a cell's or a shared string's text from its runs, without the reading aids of Japanese editions. */
export class TextGatherer {
  #text = '';
  #isInText = false;
  #isInReadingAid = false;
  readonly #mostCharacters: number;

  constructor(mostCharacters: number) {
    this.#mostCharacters = mostCharacters;
  }

  mark(name: string, isOpening: boolean): void {
    if (name === 't' || name === 'v') this.#isInText = isOpening && !this.#isInReadingAid;
    else if (name === 'rPh') this.#isInReadingAid = isOpening;
  }

  readonly add = (text: string): void => {
    if (this.#isInText && this.#text.length <= this.#mostCharacters) this.#text += text;
  };

  take(): string {
    const text = this.#text.includes('\r') ? this.#text.replace(/\r\n/g, '\n') : this.#text;
    this.#text = '';
    // XML cannot hold control characters, so a workbook spells them as in `_x000D_`.
    return text.includes('_x')
      ? text.replace(/_x([\da-fA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      : text;
  }
}
