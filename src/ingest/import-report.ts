import type { IngestedDocument } from './document.ts';
import type { ReadEvent } from './files/read-documents.ts';

type Layout = Extract<ReadEvent, { kind: 'layout' }>;

/** What storing one batch did, as in the API's `Change`. */
export interface Tally {
  added: number;
  updated: number;
  unchanged: number;
  withdrawn: number;
  newCategories: readonly string[];
}

const MAX_LISTED = 1000;
const MAX_LAYOUTS = 10;
const PREVIEW_DOCUMENTS = 5;
const PREVIEW_CHARACTERS = 100;

/** What an import read and did. Its lists are bounded, and its counts are not. */
export class ImportReport {
  documents = 0;
  added = 0;
  updated = 0;
  unchanged = 0;
  withdrawn = 0;
  readonly newCategories: string[] = [];
  problemCount = 0;
  readonly problems: { file: string; line?: number; message: string }[] = [];
  readonly notices: { file: string; line?: number; message: string }[] = [];
  /** One for each different way that the files are laid out. */
  readonly layouts: Omit<Layout, 'kind' | 'header'>[] = [];
  readonly preview: Pick<IngestedDocument, 'title' | 'text' | 'labels' | 'publishedAt'>[] = [];
  readonly labels: { name: string; documents: number }[] = [];
  readonly #labelsByName = new Map<string, ImportReport['labels'][number]>();

  note(event: Exclude<ReadEvent, { kind: 'document' }> & { line?: number }): void {
    const { file } = event;
    if (event.kind === 'problem') {
      if (++this.problemCount <= MAX_LISTED) this.problems.push({ file, line: event.line, message: event.message });
    } else if (event.kind === 'notice') {
      if (this.notices.length < MAX_LISTED) this.notices.push({ file, line: event.line, message: event.message });
    } else {
      const { format, encoding, columns, roles } = event;
      const isKnown = this.layouts.some(
        (own) => own.format === format && own.encoding === encoding && own.columns.join() === columns.join(),
      );
      if (!isKnown && this.layouts.length < MAX_LAYOUTS) this.layouts.push({ file, format, encoding, columns, roles });
    }
  }

  count({ title, text, labels, publishedAt }: IngestedDocument): void {
    if (++this.documents <= PREVIEW_DOCUMENTS) {
      this.preview.push({ title, text: text.slice(0, PREVIEW_CHARACTERS).toWellFormed(), labels, publishedAt });
    }
    for (const name of labels ?? []) {
      if (!this.#labelsByName.has(name) && this.labels.length < MAX_LISTED) {
        this.#labelsByName.set(name, this.labels[this.labels.push({ name, documents: 0 }) - 1]);
      }
      const label = this.#labelsByName.get(name);
      if (label) label.documents++;
    }
  }

  add({ added, updated, unchanged, withdrawn, newCategories }: Tally): void {
    this.added += added;
    this.updated += updated;
    this.unchanged += unchanged;
    this.withdrawn += withdrawn;
    this.newCategories.push(...newCategories);
  }

  get stored(): number {
    return this.added + this.updated + this.unchanged;
  }
}
