import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { UserError } from '../../engine/errors.ts';
import { DEFAULT_SETTINGS } from '../../engine/settings.ts';
import { charactersOf } from '../../engine/text/normalise.ts';
import type { Dictionary } from '../../engine/text/segmenter.ts';
import { checkName, storable } from '../../ingest/document-rules.ts';
import { type Classifier, insertClassifier } from '../../store/classifiers.ts';
import type { Session } from '../../store/database.ts';
import { Write } from '../../store/write/write.ts';
import type { Services } from '../services.ts';
import { mergeSettings } from '../write/classifiers.ts';
import { type Incoming, toIncoming } from '../write/incoming.ts';
import { findOrCreateCategory } from '../write/labels.ts';
import { stage } from '../write/stage.ts';
import { type ArchiveCounts, type BodyLine, bodyLine, headerLine, VERSION } from './format.ts';

const CHARACTERS_A_BATCH = 4_000_000;
const DOCUMENT_WEIGHT = 200;

const unusable = (reason: string): UserError => new UserError('BAD_USER_INPUT', `${reason} Nothing was restored.`);

async function* readLines(path: string): AsyncGenerator<BodyLine> {
  let number = 0;
  const input = pipeline(createReadStream(path), createGunzip(), () => {});
  try {
    for await (const text of createInterface({ input })) {
      if (++number > 1) {
        yield bodyLine.parse(JSON.parse(text));
        continue;
      }
      const { version } = headerLine.parse(JSON.parse(text));
      if (version > VERSION)
        throw unusable(`The backup is of format ${version}, from a newer Fenlei. Upgrade to restore it.`);
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw unusable(number <= 1 ? 'The file is not a Fenlei backup.' : `The backup is damaged near line ${number}.`);
  } finally {
    input.destroy();
  }
}

/** One classifier being filled. */
class Restoration {
  readonly #services: Services;
  readonly #session: Session;
  readonly #dictionary: Dictionary;
  #classifier: Classifier;
  #batch: Incoming[] = [];
  #weight = 0;

  static async begin(
    services: Services,
    session: Session,
    line: Extract<BodyLine, { type: 'classifier' }>,
  ): Promise<Restoration> {
    const created = await insertClassifier(
      session,
      checkName(line.name, []),
      mergeSettings(DEFAULT_SETTINGS, line.settings),
    );
    if (!created)
      throw unusable(`There is a classifier named "${line.name}" already. Delete it, or restore into another store.`);
    const write = new Write(session, created);
    const idOf = (name: string): number =>
      findOrCreateCategory(services.config, write.categories, checkName(name, []), []).id;
    for (const { name, parent } of line.categories) {
      const [id, parentId] = [idOf(name), parent === null ? null : idOf(parent)];
      if (parentId !== null && write.categories.isWithin(parentId, id))
        throw unusable('The backup is damaged: its categories form a cycle.');
      write.categories.reshape(id, { parentId });
    }
    const dictionary = { words: line.words.map(storable), stopWords: line.stopWords.map(storable) };
    await write.setDictionary(dictionary);
    return new Restoration(services, session, (await write.finish()).classifier, dictionary);
  }

  private constructor(services: Services, session: Session, classifier: Classifier, dictionary: Dictionary) {
    this.#services = services;
    this.#session = session;
    this.#classifier = classifier;
    this.#dictionary = dictionary;
  }

  async add({ role, labels, ...fields }: Extract<BodyLine, { type: 'document' }>): Promise<void> {
    const input = { ...fields, labels: role === 'UNLABELLED' ? undefined : labels, heldOut: role === 'HELD_OUT' };
    this.#batch.push(toIncoming(input, this.#batch.length));
    this.#weight += charactersOf(fields) + DOCUMENT_WEIGHT;
    if (this.#weight > CHARACTERS_A_BATCH) await this.flush();
  }

  async flush(): Promise<void> {
    const write = new Write(this.#session, this.#classifier);
    await stage(
      this.#services,
      write,
      this.#batch,
      await this.#services.segmenting.count(this.#dictionary, this.#batch),
    );
    this.#classifier = (await write.finish()).classifier;
    this.#batch = [];
    this.#weight = 0;
  }
}

/** Adds a backup's classifiers to the store, all or none, and returns their names. They still have to settle. */
export function restoreBackup(services: Services, path: string): Promise<ArchiveCounts & { names: string[] }> {
  return services.database.transaction(async (session) => {
    const names: string[] = [];
    let documents = 0;
    let current: Restoration | undefined;
    let end: ArchiveCounts | undefined;
    for await (const line of readLines(path)) {
      if (line.type === 'document') {
        await current?.add(line);
        documents += current ? 1 : 0;
        continue;
      }
      await current?.flush();
      current = line.type === 'classifier' ? await Restoration.begin(services, session, line) : undefined;
      if (line.type === 'classifier') names.push(line.name);
      else end = line;
    }
    if (current || end?.classifiers !== names.length || end.documents !== documents)
      throw unusable('The backup is incomplete.');
    return { classifiers: names.length, documents, names };
  });
}
