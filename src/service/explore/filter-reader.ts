import type { Session } from '../../store/database.ts';
import type { Selection } from '../../store/document-filter.ts';
import {
  type ArrivalQuery,
  countByPeriod,
  countDocuments,
  type Member,
  pageByArrival,
  selectIds,
  selectMembers,
  type TrendPoint,
  type TrendQuery,
} from '../../store/documents.ts';
import type { SearchResult } from '../search/text-indexes.ts';
import { conditionsOf, type DocumentFilter, searchOf } from './filter.ts';
import type { Reader } from './reader.ts';

/** Which documents a filter chooses, and how many. */
export class FilterReader {
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  resolve(filter: DocumentFilter, argument = 'filter'): Promise<Selection> {
    return this.#reader.memo(['filter', argument, filter], async () => ({
      ...conditionsOf(this.#reader.classifier, filter, argument),
      ids: (await this.search(filter, argument))?.found.map(({ id }) => id),
    }));
  }

  /** Undefined if the filter has no search. */
  search(filter: DocumentFilter, argument = 'filter'): Promise<SearchResult> | undefined {
    const { services, classifier } = this.#reader;
    const query = searchOf(filter, argument);
    return query && this.#reader.memo(['search', filter.search], () => services.texts.search(classifier, query));
  }

  /** What the analytic fields count: training documents and, with a filter, unlabelled ones too. */
  async counted(filter: DocumentFilter | null | undefined, argument?: string): Promise<Selection> {
    if (!filter) return { classifierId: this.#reader.classifier.id, roles: ['TRAINING'] };
    const selection = await this.resolve(filter, argument);
    return { ...selection, roles: selection.roles ?? ['TRAINING', 'UNLABELLED'] };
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
    const { timeZone } = this.#reader.services.config;
    return this.#answer('trend', query, (session, all) => countByPeriod(session, all, timeZone));
  }

  #answer<Query, Answer>(
    kind: string,
    query: Query,
    load: (session: Session, all: readonly Query[]) => Promise<Answer[]>,
  ): Promise<Answer> {
    return this.#reader.answer(kind, query, (all) => load(this.#reader.services.database.session, all));
  }
}
