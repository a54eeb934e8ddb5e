import type { IngestedDocument } from './document.ts';
import type { ReadEvent, Said } from './files/events.ts';

type Layout = Extract<ReadEvent, { kind: 'layout' }>;

export interface Remark extends Said {
  kind: 'problem' | 'notice';
  file: string;
  line?: number;
}

/** What storing one batch did, as in the API's `Change`. */
export interface Tally {
  id?: string | null;
  added: number;
  updated: number;
  unchanged: number;
  relabelled: number;
  withdrawn: number;
  newCategories: readonly string[];
}

const MAX_LISTED = 1000;
const MAX_LAYOUTS = 10;
const PREVIEW_DOCUMENTS = 5;
const PREVIEW_CHARACTERS = 100;

/** What an import read and did, or in a dry run would do. Its lists are bounded, and its counts are not. */
export class ImportReport {
  /** What `undo` takes. Null for a dry run, and where nothing changed. */
  change: string | null = null;
  documents = 0;
  readonly roles = { training: 0, offTopic: 0, heldOut: 0, unlabelled: 0 };
  added = 0;
  updated = 0;
  unchanged = 0;
  relabelled = 0;
  withdrawn = 0;
  readonly newCategories: string[] = [];
  problemCount = 0;
  readonly problems: Omit<Remark, 'kind'>[] = [];
  readonly notices: Omit<Remark, 'kind'>[] = [];
  /** One for each different way that the files are laid out. */
  readonly layouts: Omit<Layout, 'kind' | 'header'>[] = [];
  readonly preview: Pick<IngestedDocument, 'title' | 'text' | 'labels' | 'publishedAt'>[] = [];
  readonly labels: { name: string; documents: number }[] = [];
  readonly #labelsByName = new Map<string, ImportReport['labels'][number]>();
  readonly #newCategories = new Set<string>();

  note(event: Remark | Layout): void {
    if (event.kind === 'layout') {
      const { kind: _kind, header: _header, ...layout } = event;
      const isKnown = this.layouts.some(
        ({ format, encoding, columns }) =>
          format === layout.format && encoding === layout.encoding && columns.join() === layout.columns.join(),
      );
      if (!isKnown && this.layouts.length < MAX_LAYOUTS) this.layouts.push(layout);
      return;
    }
    const { kind, file, line, message, reason, values } = event;
    if (kind === 'problem') this.problemCount++;
    const list = kind === 'problem' ? this.problems : this.notices;
    if (list.length < MAX_LISTED) list.push({ file, line, message, reason, values });
  }

  /** With a `sign` of -1, takes back a document that was counted and then refused. */
  count({ title, text, labels, publishedAt, heldOut }: IngestedDocument, sign: 1 | -1 = 1): void {
    this.documents += sign;
    const taught = labels?.length ? 'training' : 'offTopic';
    const labelled = heldOut ? 'heldOut' : taught;
    this.roles[labels ? labelled : 'unlabelled'] += sign;
    if (sign > 0 && this.preview.length < PREVIEW_DOCUMENTS) {
      this.preview.push({ title, text: text.slice(0, PREVIEW_CHARACTERS).toWellFormed(), labels, publishedAt });
    }
    for (const name of labels ?? []) {
      if (!this.#labelsByName.has(name) && this.labels.length < MAX_LISTED) {
        this.#labelsByName.set(name, this.labels[this.labels.push({ name, documents: 0 }) - 1]);
      }
      const label = this.#labelsByName.get(name);
      if (label) label.documents += sign;
    }
  }

  add(tally: Tally): void {
    this.change = tally.id ?? this.change;
    for (const count of ['added', 'updated', 'unchanged', 'relabelled', 'withdrawn'] as const)
      this[count] += tally[count];
    // Each batch of a dry run finds the same categories missing.
    for (const name of tally.newCategories) {
      if (!this.#newCategories.has(name)) this.newCategories.push(name);
      this.#newCategories.add(name);
    }
  }

  get stored(): number {
    return this.added + this.updated + this.unchanged;
  }
}
