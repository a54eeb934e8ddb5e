import type { Settings } from '../../engine/settings.ts';
import { renumber, type TermBag, tokensOf } from '../../engine/statistics/term-counts.ts';
import type { DictionaryChange } from '../../engine/text/dictionary-change.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import { inSlices, mapInSlices } from '../../time-slices.ts';
import type { Classifier } from '../classifiers.ts';
import type { Session } from '../database.ts';
import { withdrawDeliveries } from '../deliveries.ts';
import type { DocumentVersion, FullDocument } from '../document-rows.ts';
import type { SetupEdit } from '../history/changes.ts';
import { retirePredictions } from '../past-predictions.ts';
import { Grouping } from '../stories/grouping.ts';
import type { OutlineShelf } from '../stories/recent-outlines.ts';
import { UNGROUPED } from '../stories/ungrouped.ts';
import { findTermIds } from '../terms.ts';
import { CategoryDraft } from './category-draft.ts';
import { ChangeDraft } from './change-draft.ts';
import { CountDeltas } from './count-deltas.ts';
import { insertDocuments, retireDocuments } from './document-writes.ts';

/** How many documents a long write holds in memory at once. */
export const DOCUMENTS_A_STEP = 1000;

/** A state as the history or a backup has it, to be stored as it is. */
export type WholeDraft = Omit<FullDocument, 'revision'>;

type Assigned = 'id' | 'storedAt' | 'writtenRevision' | 'lineage' | 'storyId';

/** A new state. It has an id only if the document once had that one. */
export type DocumentDraft = Omit<WholeDraft, Assigned> & Partial<Pick<WholeDraft, 'id' | 'storedAt' | 'storyId'>>;

/** Adds a document, replaces it or removes it. A write may edit each document once. */
export interface Edit<Draft = DocumentDraft> {
  before?: FullDocument;
  after?: Draft;
}

function lineageOf(before: FullDocument | undefined, { source }: DocumentDraft): FullDocument['lineage'] {
  if (!before) return 'FIRST';
  return before.lineage === 'OTHER_SOURCE' || before.source !== source ? 'OTHER_SOURCE' : 'SAME_SOURCE';
}

/** How the training documents changed between revision `from` and `classifier`. */
export interface Delta {
  from: number;
  classifier: Classifier;
  removed: readonly DocumentVersion[];
  added: readonly DocumentVersion[];
  newTerms: readonly { id: number; text: string }[];
}

/** One revision in the making, inside a transaction that holds the classifier's lock. */
export class Write {
  readonly session: Session;
  readonly before: Classifier;
  readonly revision: number;
  readonly categories: CategoryDraft;
  readonly stories: Grouping;
  readonly change = new ChangeDraft();
  readonly #next: { -readonly [Field in keyof Classifier]: Classifier[Field] };
  readonly #removed: DocumentVersion[] = [];
  readonly #added: DocumentVersion[] = [];
  readonly #newTerms: { id: number; text: string }[] = [];
  readonly #knownTerms: Map<string, number>;
  #firstUnwrittenTerm: number;
  #dictionaryReversal: DictionaryChange | undefined;

  /** `knownTerms` saves look-ups, and gains this write's terms. It is void after a rollback or a settle. */
  constructor(
    session: Session,
    classifier: Classifier,
    knownTerms: Map<string, number> = new Map(),
    outlines: OutlineShelf = new Map(),
  ) {
    this.#knownTerms = knownTerms;
    this.session = session;
    this.before = classifier;
    this.revision = classifier.revision + 1;
    this.categories = new CategoryDraft(classifier);
    this.#next = { ...classifier };
    this.stories = new Grouping(session, classifier, this.#next, outlines);
    this.#firstUnwrittenTerm = classifier.nextTermId;
  }

  /** Renumbers bags from positions in `words` to term ids. All of them must go into the next `apply`. */
  async adoptTerms(words: readonly string[], bags: readonly TermBag[]): Promise<TermBag[]> {
    const known = this.#knownTerms;
    const isUsed = new Uint8Array(words.length);
    await inSlices(bags, ({ ids }) => {
      for (let at = 0; at < ids.length; at++) isUsed[ids[at]] = 1;
    });
    const idOf = new Int32Array(words.length);
    const unknown: number[] = [];
    await inSlices(words, (word, position) => {
      const id = isUsed[position] ? known.get(word) : 0;
      if (id === undefined) unknown.push(position);
      else idOf[position] = id;
    });

    const mayBeStored = known.size < this.#next.nextTermId;
    const found = mayBeStored
      ? await findTermIds(
          this.session,
          this.before.id,
          unknown.map((position) => words[position]),
        )
      : [];
    await inSlices(unknown, (position, at) => {
      idOf[position] = found[at] >= 0 ? found[at] : this.#next.nextTermId++;
      known.set(words[position], idOf[position]);
      if (idOf[position] !== found[at]) this.#newTerms.push({ id: idOf[position], text: words[position] });
    });
    const terms = await mapInSlices(bags, (bag) => renumber(bag, idOf));
    await this.stories.noteWords(terms, bags, words);
    return terms;
  }

  /** Writes the documents together with their statistics, and keeps what they were in the history. */
  async apply(edits: readonly Edit[]): Promise<FullDocument[]> {
    const now = new Date();
    const completed = await mapInSlices(edits, ({ before, after }) => {
      this.change.count(before, after);
      if (!after) return { before };
      const id = before?.id ?? after.id ?? this.#next.nextDocumentId++;
      const storedAt = before?.storedAt ?? after.storedAt ?? now;
      return {
        before,
        after: {
          ...after,
          id,
          storedAt,
          storyId: after.storyId ?? UNGROUPED,
          writtenRevision: this.revision,
          lineage: lineageOf(before, after),
        },
      };
    });
    return this.#store(completed, true);
  }

  /** As `apply`, but with no trace in the history: for forgetting, recounting and restoring. */
  overwrite(edits: readonly Edit<WholeDraft>[]): Promise<FullDocument[]> {
    return this.#store(edits, false);
  }

  /** Raises the revision for a change that no other method of this write knows of. */
  touch(): void {
    this.#next.revision = this.revision;
  }

  configure(settings: Settings): void {
    Object.assign(this.#next, { settings, revision: this.revision, trainingRevision: this.revision });
  }

  /** `reversal` is the change that would take this one back. */
  async setDictionary({ words, stopWords }: Dictionary, reversal?: DictionaryChange): Promise<void> {
    this.#dictionaryReversal = reversal;
    const data = { words: [...words], stopWords: [...stopWords] };
    await this.session.classifier.updateMany({ where: { id: this.before.id }, data });
    Object.assign(this.#next, { revision: this.revision, dictionaryRevision: this.revision });
  }

  get hasChanged(): boolean {
    return this.#next.revision === this.revision || this.categories.isChanged;
  }

  /** What this write has done to the categories, the settings and the dictionary. */
  get setupEdit(): SetupEdit {
    const [before, after] = [this.before.settings, this.#next.settings];
    return {
      categories: this.categories.edits,
      settings: before === after ? undefined : { before, after },
      dictionaryReversal: this.#dictionaryReversal,
    };
  }

  /** Raises the revision, if anything changed. */
  async finish(): Promise<Delta> {
    const next = this.#next;
    if (this.categories.isReshaped) next.trainingRevision = this.revision;
    const delta = { from: this.before.revision, removed: this.#removed, added: this.#added, newTerms: this.#newTerms };
    if (!this.hasChanged) return { ...delta, classifier: this.before };

    this.touch();
    await this.categories.save(this.session, next.id);
    next.categories = this.categories.hierarchy;
    next.nextCategoryId = this.categories.nextId;
    await this.session.$executeRaw`
      UPDATE "Classifier" SET revision = ${next.revision}, "trainingRevision" = ${next.trainingRevision},
        "dictionaryRevision" = ${next.dictionaryRevision}, settings = ${JSON.stringify(next.settings)}::jsonb,
        "documentCount" = ${next.documentCount}, "storedCount" = ${next.storedCount}, "termCount" = ${next.termCount},
        "nextDocumentId" = ${next.nextDocumentId}, "nextTermId" = ${next.nextTermId},
        "nextCategoryId" = ${next.nextCategoryId}, "nextStoryId" = ${next.nextStoryId},
        "regroupedRevision" = ${next.regroupedRevision}, "hasUngrouped" = ${next.hasUngrouped},
        "writtenAt" = clock_timestamp(), "unsettledSince" = coalesce("unsettledSince", clock_timestamp())
      WHERE id = ${next.id}`;
    return { ...delta, classifier: next };
  }

  async #store(edits: readonly Edit<WholeDraft>[], isRemembered: boolean): Promise<FullDocument[]> {
    if (edits.length === 0) return [];
    const { session, revision } = this;
    const classifierId = this.before.id;
    const deltas = new CountDeltas(this.#next.nextTermId);
    const written: FullDocument[] = [];
    await this.stories.place(edits);
    await inSlices(edits, ({ before, after }) => {
      if (before) this.#count(before, -1, deltas);
      if (!after) return;
      this.#next.nextDocumentId = Math.max(this.#next.nextDocumentId, after.id + 1);
      written.push({ ...after, revision });
      this.#count(written[written.length - 1], 1, deltas);
    });

    const replaced = edits.flatMap(({ before }) => before?.id ?? []);
    await retireDocuments(session, classifierId, revision, replaced, isRemembered);
    await retirePredictions(session, classifierId, edits);
    await withdrawDeliveries(session, classifierId, edits);
    await insertDocuments(session, classifierId, written);
    const newText = (id: number): string | undefined =>
      id >= this.#firstUnwrittenTerm ? this.#newTerms[id - this.before.nextTermId].text : undefined;
    this.#next.termCount += await deltas.write({ session, classifierId, revision, newText });
    this.#firstUnwrittenTerm = this.#next.nextTermId;
    this.touch();
    return written;
  }

  #count(version: DocumentVersion, sign: 1 | -1, deltas: CountDeltas): void {
    deltas.count(version, sign);
    this.#next.storedCount += sign;
    if (version.role !== 'TRAINING') return;
    this.#next.documentCount += sign;
    this.#next.trainingRevision = this.revision;
    (sign > 0 ? this.#added : this.#removed).push(version);
    const tokens = tokensOf(version.terms);
    for (const id of version.categories) this.categories.count(id, sign, charactersOf(version), tokens);
  }
}
