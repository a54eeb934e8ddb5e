import { createHash } from 'node:crypto';
import { UserError } from '../engine/errors.ts';
import { contentHash } from '../engine/text/content-hash.ts';
import type { IngestedDocument } from './document.ts';
import { checkDetails, checkLabels, hasContent, refuse } from './document-rules.ts';

export interface RowCheck {
  /** Absent if the row must be left out. */
  document?: IngestedDocument;
  message?: string;
}

const spellingOf = ({ title = '', text }: IngestedDocument): string =>
  createHash('sha256').update(`${title.trim()}\n${text.trim()}`, 'utf16le').digest('hex').slice(0, 32);

/** Finds the rows of an import that the server would refuse, and those that contradict an earlier row. */
export class RowChecker {
  readonly #seen = new Map<string, { meaning: string; spelling: string; place: string }>();
  readonly #separator: string | undefined;

  constructor(labelSeparator: string | undefined) {
    this.#separator = labelSeparator;
  }

  check(document: IngestedDocument, place: string): RowCheck {
    try {
      if (!hasContent(document)) refuse('The row has no text.', []);
      checkDetails(document, []);
      const labels = checkLabels(document.labels ?? [], []).sort();
      if (this.#separator) for (const label of labels) checkLabels(label.split(this.#separator), []);
      return this.#compare(document, [...labels, document.heldOut ? '\0' : ''].join('\n'), place);
    } catch (error) {
      if (error instanceof UserError) return { message: error.message };
      throw error;
    }
  }

  #compare(document: IngestedDocument, labels: string, place: string): RowCheck {
    const { key } = document;
    const hash = contentHash(document);
    const own = { meaning: key ? hash + labels : labels, spelling: spellingOf(document), place };
    const first = this.#seen.get(key ?? hash);
    if (!first) this.#seen.set(key ?? hash, own);
    if (!first || first.meaning === own.meaning) return { document };
    if (key) return { message: `The key "${key}" has another text, label or role at ${first.place}, which was kept.` };
    if (first.spelling === own.spelling)
      return { message: `The same text has another label or role at ${first.place}, which was kept.` };

    // To their author these are two texts, so neither may replace the other.
    const message = `The text differs only in spacing or character forms from the one at ${first.place}, which has another label. Both were kept.`;
    return { message, ...this.#compare({ ...document, key: own.spelling }, labels, place) };
  }
}
