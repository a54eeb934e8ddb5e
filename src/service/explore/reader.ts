import { setImmediate as nextTurn } from 'node:timers/promises';
import DataLoader from 'dataloader';
import type { Method } from '../../engine/decision.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Token } from '../../engine/text/segmenter.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { StoredDocument } from '../../store/document-rows.ts';
import {
  type ArrivalQuery,
  countByPeriod,
  countDocuments,
  findDocuments,
  type Member,
  pageByArrival,
  selectMembers,
  type TrendPoint,
  type TrendQuery,
} from '../../store/documents.ts';
import { findPredictions, type Prediction } from '../../store/predictions.ts';
import { findTermStatistics, findTerms, type Term, type TermStatistic } from '../../store/terms.ts';
import type { Classification } from '../classify/classification.ts';
import { classifyTexts } from '../classify/classify.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { type DocumentFilter, type ResolvedFilter, resolveFilter } from './filter.ts';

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
      async () => new Reader(this.services, await this.services.registry.refresh(this.classifier.id)),
    );
  }

  resolve(filter: DocumentFilter, argument = 'filter'): Promise<ResolvedFilter> {
    return this.memo(['filter', filter], () => resolveFilter(this.services, this.classifier, filter, argument));
  }

  /** What the analytic fields count: training documents and, with a filter, unlabelled ones too. */
  async counted(filter: DocumentFilter | null | undefined, argument?: string): Promise<Selection> {
    if (!filter) return { classifierId: this.classifier.id, roles: ['TRAINING'] };
    const selection = await this.resolve(filter, argument);
    return { ...selection, roles: selection.roles ?? ['TRAINING', 'UNLABELLED'] };
  }

  async document(id: number): Promise<StoredDocument | undefined> {
    const loader = this.memo(['document'], () =>
      byField(
        (ids: readonly number[]) => findDocuments(...this.#scope, { ids }),
        (row) => row.id,
      ),
    );
    return (await loader.load(id))[0];
  }

  async documentByKey(key: string): Promise<StoredDocument | undefined> {
    const loader = this.memo(['key'], () =>
      byField(
        (keys: readonly string[]) => findDocuments(...this.#scope, { keys }),
        (row) => row.key,
      ),
    );
    return (await loader.load(key))[0];
  }

  async prediction(id: number): Promise<Prediction | undefined> {
    const loader = this.memo(['prediction'], () =>
      byField(
        (ids: readonly number[]) => findPredictions(...this.#scope, ids),
        (row) => row.documentId,
      ),
    );
    return (await loader.load(id))[0];
  }

  async term(id: number): Promise<Term | undefined> {
    const loader = this.memo(['term'], () =>
      byField(
        (ids: readonly number[]) => findTerms(...this.#scope, { ids }),
        (row) => row.id,
      ),
    );
    return (await loader.load(id))[0];
  }

  async termByText(text: string): Promise<Term | undefined> {
    const loader = this.memo(['text'], () =>
      byField(
        (texts: readonly string[]) => findTerms(...this.#scope, { texts }),
        (row) => row.text,
      ),
    );
    return (await loader.load(text))[0];
  }

  termStatistics(id: number): Promise<TermStatistic[]> {
    return this.memo(['statistics'], () =>
      byField(
        (ids: readonly number[]) => findTermStatistics(...this.#scope, ids),
        (row) => row.termId,
      ),
    ).load(id);
  }

  members(selection: Selection): Promise<Member[]> {
    return this.memo(['members'], () =>
      byQuery((all: readonly Selection[]) => selectMembers(this.#scope[0], all)),
    ).load(selection);
  }

  count(selection: Selection): Promise<number> {
    return this.memo(['count'], () => byQuery((all: readonly Selection[]) => countDocuments(this.#scope[0], all))).load(
      selection,
    );
  }

  arrivals(query: ArrivalQuery): Promise<number[]> {
    return this.memo(['arrivals'], () =>
      byQuery((all: readonly ArrivalQuery[]) => pageByArrival(this.#scope[0], all)),
    ).load(query);
  }

  trend(query: TrendQuery): Promise<TrendPoint[]> {
    const { timeZone } = this.services.config;
    return this.memo(['trend'], () =>
      byQuery((all: readonly TrendQuery[]) => countByPeriod(this.#scope[0], all, timeZone)),
    ).load(query);
  }

  tokens(content: Content): Promise<Token[]> {
    const { registry, segmenting } = this.services;
    const locate = async (contents: readonly Content[]): Promise<Token[][]> =>
      segmenting.locate(await registry.dictionary(this.classifier), contents);
    return this.memo(['tokens'], () => new DataLoader(locate)).load(content);
  }

  classification({ key, title, text }: StoredDocument, method: Method): Promise<Classification> {
    const classify = (contents: readonly Content[]): Promise<Classification[]> =>
      classifyTexts(this.services, this.classifier, contents, { method }, true);
    return this.memo(['classification', method], () => new DataLoader(classify)).load({ key, title, text } as Content);
  }

  get #scope(): [Services['database']['session'], number] {
    return [this.services.database.session, this.classifier.id];
  }
}
