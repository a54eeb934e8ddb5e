import { EventEmitter } from 'node:events';
import { type InputPath, UserError } from '../engine/errors.ts';
import { checkName } from '../ingest/document-rules.ts';
import {
  type Classifier,
  type ClassifierKey,
  type ClassifierStatus,
  findClassifier,
  isNewer,
  listClassifiers,
  readDictionary,
  readStatuses,
  type StoredDictionary,
} from '../store/classifiers.ts';
import type { Database, Session } from '../store/database.ts';

export type { Classifier };

export class ClassifierGone extends UserError {
  constructor() {
    super('NOT_FOUND', 'The classifier has been deleted.');
  }
}

/**
 * `loaded`: from memory where possible, and so up to a moment behind other replicas. `stored`: from the database.
 * `atLeast`: from memory if that has reached the revision, and otherwise from the database.
 */
export type Freshness = 'loaded' | 'stored' | { atLeast: number };

/** For a caller to whom a missing classifier is no error. */
export async function unlessMissing(asked: Classifier | Promise<Classifier>): Promise<Classifier | undefined> {
  try {
    return await asked;
  } catch (error) {
    if (error instanceof UserError && error.code === 'NOT_FOUND') return undefined;
    throw error;
  }
}

/** The latest state that this process has seen of each classifier, so that `classify` need not ask the database. */
export class Registry extends EventEmitter<{ changed: [Classifier]; deleted: [number] }> {
  readonly #database: Database;
  readonly #byId = new Map<number, Classifier>();
  readonly #idByName = new Map<string, number>();
  readonly #dictionaries = new Map<number, StoredDictionary>();

  constructor(database: Database) {
    super();
    this.setMaxListeners(0);
    this.#database = database;
  }

  get known(): Classifier[] {
    return [...this.#byId.values()];
  }

  /** The classifier of that name or id, or NOT_FOUND. `path` is the argument that named it. */
  get(key: string | number, freshness: Freshness, path: InputPath = ['classifier']): Classifier | Promise<Classifier> {
    const id = typeof key === 'number' ? key : this.#idByName.get(key);
    const loaded = freshness === 'stored' ? undefined : this.#byId.get(id ?? -1);
    if (loaded && (typeof freshness === 'string' || loaded.revision >= freshness.atLeast)) return loaded;
    return this.#read(key, path);
  }

  async list(): Promise<Classifier[]> {
    return (await listClassifiers(this.#database.session)).map((classifier) => this.observe(classifier));
  }

  /** Returns the newer of `classifier` and what was known. */
  observe(classifier: Classifier): Classifier {
    const known = this.#byId.get(classifier.id);
    // An answer that was slow in coming may be about an earlier classifier of the same name.
    this.#idByName.set(classifier.name, Math.max(classifier.id, this.#idByName.get(classifier.name) ?? 0));
    if (known && !isNewer(classifier, known)) return known;
    this.#byId.set(classifier.id, classifier);
    this.emit('changed', classifier);
    return classifier;
  }

  drop(id: number): void {
    const name = this.#byId.get(id)?.name;
    if (name === undefined) return;
    if (this.#idByName.get(name) === id) this.#idByName.delete(name);
    this.#byId.delete(id);
    this.#dictionaries.delete(id);
    this.emit('deleted', id);
  }

  /** Notices what other processes have written or deleted. */
  async poll(): Promise<ClassifierStatus[]> {
    const known = this.known;
    const statuses = new Map((await readStatuses(this.#database.session)).map((status) => [status.id, status]));
    for (const { id, revision } of known) {
      const status = statuses.get(id);
      const latest = this.#byId.get(id);
      // A revision falls when a standby that had not received the last writes takes over.
      if (!status || status.revision < revision) this.drop(id);
      else if (latest && isNewer(status, latest)) await unlessMissing(this.get(id, 'stored'));
    }
    return [...statuses.values()];
  }

  /** The dictionary as of `classifier` or later. Pass `session` inside a transaction. */
  async dictionary(classifier: Classifier, session: Session = this.#database.session): Promise<StoredDictionary> {
    const known = this.#dictionaries.get(classifier.id) ?? NO_DICTIONARY;
    if (known.dictionaryRevision >= classifier.dictionaryRevision) return known;
    const dictionary = await readDictionary(session, classifier.id);
    this.#dictionaries.set(classifier.id, dictionary);
    return dictionary;
  }

  async #read(typed: string | number, path: InputPath): Promise<Classifier> {
    const key: ClassifierKey = typeof typed === 'number' ? { id: typed } : { name: checkName(typed, path) };
    const expected = 'id' in key ? key.id : this.#idByName.get(key.name);
    const classifier = await findClassifier(this.#database.session, key);
    if (expected !== undefined && expected !== classifier?.id) this.drop(expected);
    if (classifier) return this.observe(classifier);
    if ('id' in key) throw new ClassifierGone();
    const message = `There is no classifier named "${typed}". Create it with createClassifier or "fenlei import".`;
    throw new UserError('NOT_FOUND', message, path, { reason: 'NO_CLASSIFIER', name: typed });
  }
}

const NO_DICTIONARY: StoredDictionary = { words: [], stopWords: [], dictionaryRevision: 0 };
