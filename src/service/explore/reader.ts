import type { Session } from '../../store/database.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { Batches } from './batches.ts';
import { DocumentReader } from './document-reader.ts';
import { FilterReader } from './filter-reader.ts';
import { TermReader } from './term-reader.ts';

/** One classifier, as one request reads it. */
export class Reader extends Batches {
  readonly services: Services;
  readonly classifier: Classifier;
  readonly documents = new DocumentReader(this);
  readonly terms = new TermReader(this);
  readonly filters = new FilterReader(this);

  constructor(services: Services, classifier: Classifier) {
    super();
    this.services = services;
    this.classifier = classifier;
  }

  /** The first two arguments of the store's look-ups. */
  get scope(): [Session, number] {
    return [this.services.database.session, this.classifier.id];
  }

  /** This reader, or a later one if a write has added one of these categories since the request began. */
  knowing(categoryIds: readonly number[]): Reader | Promise<Reader> {
    if (categoryIds.every((id) => id < this.classifier.nextCategoryId)) return this;
    return this.memo(
      ['later'],
      async () => new Reader(this.services, await this.services.registry.get(this.classifier.id, 'stored')),
    );
  }
}
