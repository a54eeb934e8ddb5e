import { checkLimit } from '../../config.ts';
import { UserError } from '../../engine/errors.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import { normaliseDictionary } from '../../engine/text/dictionary-change.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import { checkName } from '../../ingest/document-rules.ts';
import { type Classifier, insertClassifier } from '../../store/classifiers.ts';
import { insertConfirmations } from '../../store/confirmations.ts';
import type { Session } from '../../store/database.ts';
import type { DocumentState } from '../../store/document-rows.ts';
import { insertChanges, type WholeChange } from '../../store/history/changes.ts';
import { insertPast, type PastDocument } from '../../store/history/past-documents.ts';
import type { OutlineShelf } from '../../store/stories/recent-outlines.ts';
import type { CategoryDraft } from '../../store/write/category-draft.ts';
import { Write } from '../../store/write/write.ts';
import type { Services } from '../services.ts';
import { mergeSettings } from '../write/classifiers.ts';
import { toIncoming } from '../write/incoming.ts';
import { distinctIds } from '../write/labels.ts';
import { withCountedTerms } from '../write/recount.ts';
import { restoreDeskLine } from './desk.ts';
import { isDeskLine } from './desk-format.ts';
import type { BodyLine, LineOf } from './format.ts';
import { restoreVersion } from './restore-version.ts';

const CHARACTERS_A_BATCH = 4_000_000;
const LINE_WEIGHT = 200;

export const unusable = (reason: string): UserError =>
  new UserError('BAD_USER_INPUT', `${reason} Nothing was restored.`);

function adoptCategories(categories: CategoryDraft, listed: LineOf<'classifier'>['categories']): void {
  const numbered = listed.map((category, place) => ({ ...category, id: category.id ?? place }));
  for (const { parent: _, name, ...shape } of numbered)
    categories.adopt({ ...shape, name: name && checkName(name, []) });
  for (const { id, parent } of numbered) {
    if (parent === null) continue;
    const above = categories.named(parent);
    if (!above || categories.isWithin(above.id, id))
      throw unusable('The backup is damaged: its categories form no tree.');
    categories.reshape(id, { parentId: above.id });
  }
}

/** Puts a line through the checks of any other input. */
function toState(line: LineOf<'document' | 'past'>, id: number, categories: readonly number[]): DocumentState {
  const { role, storedAt, writtenRevision, lineage, relabelSource, storyId } = line;
  const { labels: _, hasOwnKey: __, path: ___, ...checked } = toIncoming(line, 0);
  return { ...checked, id, categories, role, storedAt, writtenRevision, lineage, relabelSource, storyId };
}

/** One classifier being filled from a backup. It goes on from the backup's revision, so that its history still holds. */
export class Restoration {
  classifier: Classifier;
  readonly #segmenting: Services['segmenting'];
  readonly #session: Session;
  readonly #dictionary: Dictionary;
  readonly #outlines: OutlineShelf = new Map();
  #documents: DocumentState[] = [];
  #past: PastDocument[] = [];
  #changes: WholeChange[] = [];
  readonly #confirmed: number[] = [];
  #weight = 0;

  static async begin(
    { config, segmenting }: Pick<Services, 'config' | 'segmenting'>,
    session: Session,
    line: LineOf<'classifier'>,
  ): Promise<Restoration> {
    const { name, revision, nextDocumentId, nextStoryId } = line;
    const created = await insertClassifier(
      session,
      checkName(name, []),
      mergeSettings(DEFAULT_SETTINGS, line.settings),
    );
    if (!created)
      throw unusable(`There is a classifier named "${name}" already. Delete it, or restore it with --only and --as.`);
    const write = new Write(session, { ...created, revision, nextDocumentId, nextStoryId });
    adoptCategories(write.categories, line.categories);
    checkLimit(config, 'maxCategories', write.categories.size, 'Categories in a classifier');
    const dictionary = normaliseDictionary(line);
    await write.setDictionary(dictionary);
    return new Restoration(segmenting, session, (await write.finish()).classifier, dictionary);
  }

  private constructor(
    segmenting: Services['segmenting'],
    session: Session,
    classifier: Classifier,
    dictionary: Dictionary,
  ) {
    this.#segmenting = segmenting;
    this.#session = session;
    this.classifier = classifier;
    this.#dictionary = dictionary;
  }

  async add(line: Exclude<BodyLine, LineOf<'classifier' | 'end'>>): Promise<void> {
    if (isDeskLine(line)) return restoreDeskLine(this.#session, this.classifier.id, line);
    if (line.type === 'version') return restoreVersion(this.#session, this.classifier, line);
    if (line.type === 'document') {
      const id = line.id ?? this.classifier.nextDocumentId + this.#documents.length;
      if (line.confirmed) this.#confirmed.push(id);
      this.#documents.push(toState(line, id, distinctIds(line.labels.map((label) => this.#categoryNamed(label)))));
    } else if (line.type === 'past') {
      const { untilRevision, replacedAt } = line;
      this.#past.push({ ...toState(line, line.id, line.categories), untilRevision, replacedAt });
    } else this.#changes.push(line as WholeChange);
    this.#weight += LINE_WEIGHT + ('text' in line ? charactersOf(line) : 0);
    if (this.#weight > CHARACTERS_A_BATCH) await this.flush();
  }

  async flush(): Promise<void> {
    const write = new Write(this.#session, this.classifier, undefined, this.#outlines);
    const edits = this.#documents.map((after) => ({ after }));
    await write.overwrite(await withCountedTerms(this.#segmenting, write, this.#dictionary, edits));
    await insertConfirmations(this.#session, this.classifier.id, this.#confirmed.splice(0));
    await insertPast(this.#session, this.classifier.id, this.#past);
    await insertChanges(this.#session, this.classifier.id, this.#changes);
    this.classifier = (await write.finish()).classifier;
    write.stories.shelve();
    [this.#documents, this.#past, this.#changes, this.#weight] = [[], [], [], 0];
  }

  #categoryNamed(label: string): number {
    const category = this.classifier.categories.named(label);
    if (category) return category.id;
    throw unusable(`The backup is damaged: "${label}" is not among its categories.`);
  }
}
