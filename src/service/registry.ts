import { EventEmitter } from 'node:events';
import { type InputPath, UserError } from '../engine/errors.ts';
import { checkName } from '../ingest/document-rules.ts';
import {
  type Classifier,
  type ClassifierKey,
  findClassifier,
  listClassifiers,
  type Pulse,
  readDictionary,
  readPulses,
  type StoredDictionary,
} from '../store/classifiers.ts';
import type { Database, Session } from '../store/database.ts';

export type { Classifier };

export const isNewer = (left: Pick<Classifier, 'revision' | 'settledRevision'>, right: Classifier): boolean =>
  left.revision > right.revision || left.settledRevision > right.settledRevision;

export class ClassifierGone extends UserError {
  constructor() {
    super('NOT_FOUND', 'The classifier has been deleted.');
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

  /** From the database. */
  async find(key: ClassifierKey): Promise<Classifier | undefined> {
    const expected = 'id' in key ? key.id : this.#idByName.get(key.name);
    const classifier = await findClassifier(this.#database.session, key);
    if (expected !== undefined && expected !== classifier?.id) this.drop(expected);
    return classifier && this.observe(classifier);
  }

  async list(): Promise<Classifier[]> {
    return (await listClassifiers(this.#database.session)).map((classifier) => this.observe(classifier));
  }

  /** From the database, or NOT_FOUND. */
  async fresh(name: string, path: InputPath = ['classifier']): Promise<Classifier> {
    const classifier = await this.find({ name: checkName(name, path) });
    if (classifier) return classifier;
    throw new UserError(
      'NOT_FOUND',
      `There is no classifier named "${name}". Create it with createClassifier or "fenlei import".`,
      path,
    );
  }

  async refresh(id: number): Promise<Classifier> {
    const classifier = await this.find({ id });
    if (!classifier) throw new ClassifierGone();
    return classifier;
  }

  /** From memory where possible, and so up to a moment behind other replicas. */
  recent(name: string): Classifier | Promise<Classifier> {
    return this.#byId.get(this.#idByName.get(name) ?? -1) ?? this.fresh(name);
  }

  latest(classifier: Classifier): Classifier {
    return this.#byId.get(classifier.id) ?? classifier;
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
  async poll(): Promise<Pulse[]> {
    const known = this.known;
    const pulses = new Map((await readPulses(this.#database.session)).map((pulse) => [pulse.id, pulse]));
    for (const { id } of known) {
      const pulse = pulses.get(id);
      const latest = this.#byId.get(id);
      if (!pulse) this.drop(id);
      else if (latest && isNewer(pulse, latest)) await this.find({ id });
    }
    return [...pulses.values()];
  }

  /** The dictionary as of `classifier` or later. Pass `session` inside a transaction. */
  async dictionary(classifier: Classifier, session: Session = this.#database.session): Promise<StoredDictionary> {
    const known = this.#dictionaries.get(classifier.id) ?? NO_DICTIONARY;
    if (known.dictionaryRevision >= classifier.dictionaryRevision) return known;
    const dictionary = await readDictionary(session, classifier.id);
    this.#dictionaries.set(classifier.id, dictionary);
    return dictionary;
  }
}

const NO_DICTIONARY: StoredDictionary = { words: [], stopWords: [], dictionaryRevision: 0 };
