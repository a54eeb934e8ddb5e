import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';
import type { MethodName } from '../../engine/methods/names.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Token } from '../../engine/text/segmenter.ts';
import type { Session } from '../../store/database.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import {
  type ArrivalQuery,
  countByPeriod,
  countDocuments,
  findDocuments,
  type Member,
  pageByArrival,
  selectIds,
  selectMembers,
  type TrendPoint,
  type TrendQuery,
} from '../../store/documents.ts';
import { findPredictions, type Prediction } from '../../store/predictions.ts';
import { findTermStatistics, findTerms, type StoredTerm, type Term, type TermStatistic } from '../../store/terms.ts';
import type { Classification } from '../classify/classification.ts';
import { classifyTexts, forCallers } from '../classify/classify.ts';
import type { Classifier } from '../registry.ts';
import type { SearchResult } from '../search/text-indexes.ts';
import type { Services } from '../services.ts';
import { conditionsOf, type DocumentFilter, searchOf } from './filter.ts';

// Keeps a statement that joins many queries under the limit on parameters.
const QUERIES_A_STATEMENT = 1000;

/** For keys that stand for whole queries. */
const byQuery = <K, V>(load: (queries: readonly K[]) => Promise<V[]>): DataLoader<K, V, string> =>
  new DataLoader(load, { cacheKeyFn: (query) => JSON.stringify(query), maxBatchSize: QUERIES_A_STATEMENT });

/** For rows that are looked up by one of their fields. */
const byField = <K, V>(load: (keys: readonly K[]) => Promise<V[]>, keyOf: (row: V) => K): DataLoader<K, V[]> =>
  new DataLoader(async (keys) => {
    const groups = new Map(keys.map((key) => [key, [] as V[]]));
    for (const row of await load(keys)) groups.get(keyOf(row))?.push(row);
    return keys.map((key) => groups.get(key) as V[]);
  });

async function runInTurn(pieces: readonly (() => Promise<unknown>)[]): Promise<unknown[]> {
  const results: unknown[] = [];
  for (const piece of pieces) {
    results.push(await piece().catch((error) => error));
    await nextTurn();
  }
  return results;
}

/** Reads one classifier for one request, batching and remembering, so that statements do not grow with rows. */
export class Reader {
  readonly services: Services;
  readonly classifier: Classifier;
  readonly #memos = new Map<string, unknown>();

  constructor(services: Services, classifier: Classifier) {
    this.services = services;
    this.classifier = classifier;
  }

  memo<T>(key: readonly unknown[], make: () => T): T {
    const name = JSON.stringify(key);
    if (!this.#memos.has(name)) this.#memos.set(name, make());
    return this.#memos.get(name) as T;
  }

  /**
   * Runs heavy work one piece at a time once `input` is ready, giving way to other requests in between.
   * The pieces are answered together, so that the fields below them share their statements.
   */
  async inTurn<T, R>(input: Promise<T>, work: (input: T) => Promise<R>): Promise<R> {
    const ready = await input;
    return this.memo(['turn'], () => new DataLoader(runInTurn)).load(() => work(ready)) as Promise<R>;
  }

  /** This reader, or a later one if a write has added one of these categories since the request began. */
  knowing(categoryIds: readonly number[]): Reader | Promise<Reader> {
    if (categoryIds.every((id) => id < this.classifier.nextCategoryId)) return this;
    return this.memo(
      ['later'],
      async () => new Reader(this.services, await this.services.registry.get(this.classifier.id, 'stored')),
    );
  }

  resolve(filter: DocumentFilter, argument = 'filter'): Promise<Selection> {
    return this.memo(['filter', argument, filter], async () => ({
      ...conditionsOf(this.classifier, filter, argument),
      ids: (await this.search(filter, argument))?.found.map(({ id }) => id),
    }));
  }

  /** Undefined if the filter has no search. */
  search(filter: DocumentFilter, argument = 'filter'): Promise<SearchResult> | undefined {
    const query = searchOf(filter, argument);
    return query && this.memo(['search', filter.search], () => this.services.texts.search(this.classifier, query));
  }

  /** What the analytic fields count: training documents and, with a filter, unlabelled ones too. */
  async counted(filter: DocumentFilter | null | undefined, argument?: string): Promise<Selection> {
    if (!filter) return { classifierId: this.classifier.id, roles: ['TRAINING'] };
    const selection = await this.resolve(filter, argument);
    return { ...selection, roles: selection.roles ?? ['TRAINING', 'UNLABELLED'] };
  }

  async document(id: number): Promise<StoredDocument | undefined> {
    return (await this.#rows('document', 'id', id, (ids) => findDocuments(...this.#scope, { ids })))[0];
  }

  async documentByKey(key: string): Promise<StoredDocument | undefined> {
    return (await this.#rows('document', 'key', key, (keys) => findDocuments(...this.#scope, { keys })))[0];
  }

  async prediction(id: number): Promise<Prediction | undefined> {
    return (await this.#rows('prediction', 'documentId', id, (ids) => findPredictions(...this.#scope, ids)))[0];
  }

  async term(id: number): Promise<Term | undefined> {
    return (await this.#rows('term', 'id', id, (ids) => findTerms(...this.#scope, { ids })))[0];
  }

  async termByText(text: string): Promise<StoredTerm | undefined> {
    return (await this.#rows('term', 'text', text, (texts) => findTerms(...this.#scope, { texts })))[0];
  }

  termStatistics(id: number): Promise<TermStatistic[]> {
    return this.#rows('statistics', 'termId', id, (ids) => findTermStatistics(...this.#scope, ids));
  }

  members(selection: Selection): Promise<Member[]> {
    return this.#answer('members', selection, selectMembers);
  }

  ids(selection: Selection): Promise<number[]> {
    return this.#answer('ids', selection, selectIds);
  }

  count(selection: Selection): Promise<number> {
    return this.#answer('count', selection, countDocuments);
  }

  arrivals(query: ArrivalQuery): Promise<number[]> {
    return this.#answer('arrivals', query, pageByArrival);
  }

  trend(query: TrendQuery): Promise<TrendPoint[]> {
    return this.#answer('trend', query, (session, all) => countByPeriod(session, all, this.services.config.timeZone));
  }

  tokens(content: Content): Promise<Iterable<Token>> {
    const { registry, segmenting } = this.services;
    const locate = async (contents: readonly Content[]): Promise<Iterable<Token>[]> =>
      segmenting.locate(await registry.dictionary(this.classifier), contents);
    return this.memo(['tokens'], () => new DataLoader(locate)).load(content);
  }

  classification({ key, title, text }: StoredDocument, method?: MethodName | null): Promise<Classification> {
    const classify = (contents: readonly Content[]): Promise<Classification[]> =>
      classifyTexts(
        this.services,
        this.classifier,
        contents,
        { method },
        forCallers(this.classifier, { atLeast: this.classifier.revision }),
      );
    return this.memo(['classification', method], () => new DataLoader(classify)).load({ key, title, text } as Content);
  }

  /** The rows whose `field` is `key`, fetched together with those of the other keys asked for. */
  #rows<Field extends string, Key, Row extends Record<Field, Key>>(
    kind: string,
    field: Field,
    key: Key,
    load: (keys: readonly Key[]) => Promise<Row[]>,
  ): Promise<Row[]> {
    return this.memo([kind, field], () => byField<Key, Row>(load, (row) => row[field])).load(key);
  }

  /** One query's answer, from a statement that it shares with the others of its kind. */
  #answer<Query, Answer>(
    kind: string,
    query: Query,
    load: (session: Session, all: readonly Query[]) => Promise<Answer[]>,
  ): Promise<Answer> {
    return this.memo([kind], () => byQuery((all: readonly Query[]) => load(this.services.database.session, all))).load(
      query,
    );
  }

  get #scope(): [Session, number] {
    return [this.services.database.session, this.classifier.id];
  }
}
