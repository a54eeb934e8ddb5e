import type { TermBag } from '../../engine/statistics/term-counts.ts';
import { chooseStory } from '../../engine/stories/choose-story.ts';
import { outlineOf } from '../../engine/stories/outline.ts';
import type { Filed } from '../../engine/stories/outline-index.ts';
import { Words } from '../../engine/stories/words.ts';
import { inSlices } from '../../time-slices.ts';
import type { Classifier } from '../classifiers.ts';
import type { Session } from '../database.ts';
import type { FullDocument } from '../document-rows.ts';
import { findTerms } from '../terms.ts';
import { loadLexicon } from './lexicon.ts';
import { deleteOutlines, insertOutlines } from './outlines.ts';
import { type OutlineShelf, RecentOutlines } from './recent-outlines.ts';
import { findUngrouped, saveStoryIds, UNGROUPED } from './ungrouped.ts';

/** The classifier as the write will leave it. */
type Counters = { -readonly [Field in 'nextStoryId' | 'regroupedRevision' | 'hasUngrouped']: Classifier[Field] } & Pick<
  Classifier,
  'revision' | 'nextDocumentId'
>;

type Draft = Omit<FullDocument, 'revision'>;

/** Grouping fills in `after.storyId`. */
interface Placed {
  before?: Pick<FullDocument, 'id' | 'hash' | 'storyId'>;
  after?: Draft;
}

const EARLIER_A_STEP = 500;

/** One write's part in grouping documents into stories. */
export class Grouping {
  readonly #session: Session;
  readonly #before: Classifier;
  readonly #next: Counters;
  readonly #shelf: OutlineShelf;
  readonly #revision: number;
  readonly #founders = new Set<number>();
  readonly #wording = new WeakMap<TermBag, { words: Words; bag: TermBag }>();
  #recent: RecentOutlines | undefined;

  constructor(session: Session, before: Classifier, next: Counters, shelf: OutlineShelf) {
    this.#session = session;
    this.#before = before;
    this.#next = next;
    this.#shelf = shelf;
    this.#revision = before.revision + 1;
  }

  /** Whether the document began its story in this write. */
  began(documentId: number): boolean {
    return this.#founders.has(documentId);
  }

  /** Notes the words of freshly counted `terms`: `bags` are the same terms, as positions in `texts`. */
  async noteWords(terms: readonly TermBag[], bags: readonly TermBag[], texts: readonly string[]): Promise<void> {
    if (terms.length === 0) return;
    const words = new Words(texts, await loadLexicon());
    await inSlices(bags, (bag, at) => {
      words.count(bag);
      this.#wording.set(terms[at], { words, bag });
    });
  }

  /** Gives each new state its story. A text that has one keeps it, whatever else is edited. */
  async place(edits: readonly Placed[]): Promise<void> {
    for (const { before, after } of edits) if (after && before?.hash === after.hash) after.storyId ||= before.storyId;
    const bringsText = ({ before, after }: Placed): boolean => after !== undefined && before?.hash !== after.hash;
    while (this.#next.hasUngrouped && edits.some(bringsText)) await this.groupEarlier();
    const waits = ({ storyId }: Draft): boolean => storyId === UNGROUPED && this.#next.hasUngrouped;
    await this.#file(edits.filter(({ after }) => !after || (this.#wording.has(after.terms) && !waits(after))));
  }

  /** Groups the next few of the documents that a release without stories stored. */
  async groupEarlier(): Promise<void> {
    const [session, { id }] = [this.#session, this.#before];
    const documents = await findUngrouped(session, id, EARLIER_A_STEP);
    const bags = documents.map(({ terms }) => terms);
    const texts: string[] = [];
    for (const term of await findTerms(session, id, { ids: [...new Set(bags.flatMap(({ ids }) => [...ids]))] }))
      texts[term.id] = term.text;
    await this.noteWords(bags, bags, texts);
    await this.#file(documents.map((after) => ({ after })));
    await saveStoryIds(session, id, documents);
    for (const document of documents) this.#founders.delete(document.id);
    this.#next.hasUngrouped = documents.length === EARLIER_A_STEP;
  }

  /** Puts the outlines back in the cache. Call it once the write has committed, so that a rollback discards them. */
  shelve(): void {
    if (!this.#recent) return;
    this.#recent.reached = { revision: this.#next.revision, nextDocumentId: this.#next.nextDocumentId };
    this.#shelf.set(this.#before.id, this.#recent);
  }

  async #open(): Promise<RecentOutlines> {
    if (this.#recent) return this.#recent;
    this.#recent = this.#shelf.get(this.#before.id) ?? new RecentOutlines();
    this.#shelf.delete(this.#before.id);
    await this.#recent.catchUp(this.#session, this.#before);
    return this.#recent;
  }

  async #file(edits: readonly Placed[]): Promise<void> {
    if (edits.length === 0) return;
    const [session, { id, nextDocumentId }] = [this.#session, this.#before];
    const earlier = edits
      .flatMap(({ before, after }) => before?.id ?? after?.id ?? [])
      .filter((own) => own < nextDocumentId);
    if (earlier.length > 0) this.#next.regroupedRevision = this.#revision;
    await deleteOutlines(
      session,
      id,
      edits.flatMap(({ before }) => before?.id ?? []),
    );
    if (!this.#recent && !this.#shelf.get(id) && edits.every(({ after }) => !after)) return;

    const recent = await this.#open();
    const filed: Filed[] = [];
    await inSlices(edits, ({ before, after }) => {
      if (after) filed.push(this.#assign(recent, after, before?.storyId));
      else if (before) recent.index.remove(before.id);
    });
    await insertOutlines(session, id, this.#revision, filed);
    await deleteOutlines(session, id, recent.trim());
  }

  #assign(recent: RecentOutlines, document: Draft, formerStory?: number): Filed {
    const { words, bag } = this.#wording.get(document.terms) as { words: Words; bag: TermBag };
    const outline = outlineOf(document, words.of(bag, recent.index), bag.counts);
    document.storyId ||= chooseStory(recent.index, outline, formerStory) ?? UNGROUPED;
    if (document.storyId === UNGROUPED) {
      document.storyId = this.#next.nextStoryId;
      this.#founders.add(document.id);
    }
    this.#next.nextStoryId = Math.max(this.#next.nextStoryId, document.storyId + 1);
    const filed = { documentId: document.id, storyId: document.storyId, outline };
    recent.add(filed);
    return filed;
  }
}
