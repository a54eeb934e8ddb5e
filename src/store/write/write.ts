import type { Settings } from '../../engine/settings.ts';
import { renumber, type TermBag, tokensOf } from '../../engine/statistics/term-counts.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import { inSlices, mapInSlices } from '../../time-slices.ts';
import type { Classifier } from '../classifiers.ts';
import type { Session } from '../database.ts';
import type { DocumentVersion, FullDocument } from '../document-rows.ts';
import { findTermIds } from '../terms.ts';
import { CategoryDraft } from './category-draft.ts';
import { CountDeltas } from './count-deltas.ts';
import { insertDocuments, retireDocuments } from './document-writes.ts';

export type DocumentDraft = Omit<FullDocument, 'id' | 'revision' | 'storedAt'> & { storedAt?: Date };

/** Adds a document, replaces it or removes it. A write may edit each document once. */
export interface Edit {
  before?: FullDocument;
  after?: DocumentDraft;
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
  readonly #next: { -readonly [Field in keyof Classifier]: Classifier[Field] };
  readonly #removed: DocumentVersion[] = [];
  readonly #added: DocumentVersion[] = [];
  readonly #newTerms: { id: number; text: string }[] = [];
  readonly #knownTerms: Map<string, number>;
  #firstUnwrittenTerm: number;

  /** `knownTerms` saves look-ups, and gains this write's terms. It is void after a rollback or a settle. */
  constructor(session: Session, classifier: Classifier, knownTerms: Map<string, number> = new Map()) {
    this.#knownTerms = knownTerms;
    this.session = session;
    this.before = classifier;
    this.revision = classifier.revision + 1;
    this.categories = new CategoryDraft(classifier);
    this.#next = { ...classifier };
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
    return mapInSlices(bags, (bag) => renumber(bag, idOf));
  }

  /** Writes the documents together with their statistics, and returns the versions written. */
  async apply(edits: readonly Edit[]): Promise<FullDocument[]> {
    if (edits.length === 0) return [];
    const { session, revision } = this;
    const classifierId = this.before.id;
    const deltas = new CountDeltas(this.#next.nextTermId);
    const written: FullDocument[] = [];
    const now = new Date();
    await inSlices(edits, ({ before, after }) => {
      if (before) this.#count(before, -1, deltas);
      if (!after) return;
      const id = before?.id ?? this.#next.nextDocumentId++;
      written.push({ ...after, id, revision, storedAt: before?.storedAt ?? after.storedAt ?? now });
      this.#count(written[written.length - 1], 1, deltas);
    });

    await retireDocuments(
      session,
      classifierId,
      revision,
      edits.flatMap(({ before }) => before?.id ?? []),
    );
    await insertDocuments(session, classifierId, written);
    const newText = (id: number): string | undefined =>
      id >= this.#firstUnwrittenTerm ? this.#newTerms[id - this.before.nextTermId].text : undefined;
    this.#next.termCount += await deltas.write({ session, classifierId, revision, newText });
    this.#firstUnwrittenTerm = this.#next.nextTermId;
    this.#next.revision = revision;
    return written;
  }

  configure(settings: Settings): void {
    Object.assign(this.#next, { settings, revision: this.revision, trainingRevision: this.revision });
  }

  async setDictionary({ words, stopWords }: Dictionary): Promise<void> {
    const data = { words: [...words], stopWords: [...stopWords] };
    await this.session.classifier.updateMany({ where: { id: this.before.id }, data });
    Object.assign(this.#next, { revision: this.revision, dictionaryRevision: this.revision });
  }

  /** Raises the revision, if anything changed. */
  async finish(): Promise<Delta> {
    const next = this.#next;
    if (this.categories.isChanged) next.revision = this.revision;
    if (this.categories.isReshaped) next.trainingRevision = this.revision;
    const delta = { from: this.before.revision, removed: this.#removed, added: this.#added, newTerms: this.#newTerms };
    if (next.revision === this.before.revision) return { ...delta, classifier: this.before };

    await this.categories.save(this.session, next.id, this.revision);
    next.categories = this.categories.hierarchy;
    next.nextCategoryId = this.categories.nextId;
    await this.session.$executeRaw`
      UPDATE "Classifier" SET revision = ${next.revision}, "trainingRevision" = ${next.trainingRevision},
        "dictionaryRevision" = ${next.dictionaryRevision}, settings = ${JSON.stringify(next.settings)}::jsonb,
        "documentCount" = ${next.documentCount}, "storedCount" = ${next.storedCount}, "termCount" = ${next.termCount},
        "nextDocumentId" = ${next.nextDocumentId}, "nextTermId" = ${next.nextTermId},
        "nextCategoryId" = ${next.nextCategoryId},
        "writtenAt" = clock_timestamp(), "unsettledSince" = coalesce("unsettledSince", clock_timestamp())
      WHERE id = ${next.id}`;
    return { ...delta, classifier: next };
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
