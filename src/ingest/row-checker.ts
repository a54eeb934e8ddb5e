import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { UserError } from '../engine/errors.ts';
import { contentHash } from '../engine/text/content-hash.ts';
import { charactersOf } from '../engine/text/normalise.ts';
import type { IngestedDocument } from './document.ts';
import { checkDetails, checkLabels, hasContent } from './document-rules.ts';
import { type Finding, finding, findingOf } from './findings.ts';
import { SeenRows } from './seen-rows.ts';

export interface RowCheck {
  /** Absent if the row must be left out. */
  document?: IngestedDocument;
  /** An earlier row said the same. */
  isRepeat?: boolean;
  found?: Finding;
}

export interface RowPlace {
  file: string;
  line: number;
}

const spellingOf = ({ title = '', text }: IngestedDocument): Buffer =>
  Buffer.from(`${title.trim()}\n${text.trim()}`, 'utf16le');

/** Finds the rows of an import that the server would refuse, and those that contradict an earlier row. */
export class RowChecker {
  readonly #seen = new SeenRows();
  readonly #files: string[] = [];
  readonly #separator: string | undefined;
  readonly #maxCharacters: number;

  constructor(labelSeparator: string | undefined, maxCharacters: number) {
    this.#separator = labelSeparator;
    this.#maxCharacters = maxCharacters;
  }

  check(document: IngestedDocument, place: RowPlace): RowCheck {
    if (this.#files.at(-1) !== place.file) this.#files.push(place.file);
    try {
      if (!hasContent(document)) return { found: finding('ROW_HAS_NO_TEXT') };
      if (charactersOf(document) > this.#maxCharacters)
        return { found: finding('ROW_TOO_LONG', { limit: this.#maxCharacters }) };
      checkDetails(document, []);
      const labels = checkLabels(document.labels ?? [], []).sort();
      if (this.#separator) for (const label of labels) checkLabels(label.split(this.#separator), []);
      return this.#compare(document, [...labels, document.heldOut ? '\0' : ''].join('\n'), place.line);
    } catch (error) {
      if (error instanceof UserError) return { found: findingOf(error) };
      throw error;
    }
  }

  #compare(document: IngestedDocument, labels: string, line: number): RowCheck {
    const { key } = document;
    const content = contentHash(document);
    // A text's default key is its hash, which an export writes out.
    const identity = key === undefined || key === content ? content : hash('sha256', key);
    const own = {
      meaning: crc32(content + labels),
      spelling: crc32(spellingOf(document)),
      file: this.#files.length - 1,
      line,
    };
    const first = this.#seen.firstOrAdd(identity, own);
    if (!first) return { document };
    // Storing a text unlabelled never takes its labels away.
    if (first.meaning === own.meaning || (!key && !document.labels)) return { document, isRepeat: true };
    const place = `${this.#files[first.file]}:${first.line}`;
    if (key) return { found: finding('KEY_CONTRADICTED', { key, place }) };
    if (first.spelling === own.spelling) return { found: finding('TEXT_CONTRADICTED', { place }) };

    // The texts normalise alike but are written differently, so the second gets a key of its own and both are kept.
    const ownKey = hash('sha256', spellingOf(document)).slice(0, 32);
    const keyed = ownKey === content ? `${ownKey}-2` : ownKey;
    return { found: finding('LOOKALIKE_KEPT', { place }), ...this.#compare({ ...document, key: keyed }, labels, line) };
  }
}
