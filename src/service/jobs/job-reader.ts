import DataLoader from 'dataloader';
import { findJob, findJobResults, type Job, type JobKind, listJobs } from '../../store/jobs.ts';
import { Reader } from '../explore/reader.ts';
import type { Services } from '../services.ts';

/** Reads jobs for one request. */
export class JobReader {
  readonly #services: Services;
  readonly #results: DataLoader<number, unknown>;
  readonly #classifiers: DataLoader<number, Reader>;

  constructor(services: Services) {
    this.#services = services;
    this.#results = new DataLoader(async (ids) => {
      const rows = await findJobResults(services.database.session, ids);
      return ids.map((id) => rows.find((row) => row.id === id)?.result);
    });
    this.#classifiers = new DataLoader((ids) =>
      Promise.all(ids.map(async (id) => new Reader(services, await services.registry.get(id, 'stored')))),
    );
  }

  find(id: number): Promise<Job | null> {
    return findJob(this.#services.database.session, id);
  }

  list(classifierId: number, kind: JobKind | undefined, first: number): Promise<Job[]> {
    return listJobs(this.#services.database.session, classifierId, kind, first);
  }

  result({ id }: Job): Promise<unknown> {
    return this.#results.load(id);
  }

  classifier({ classifierId }: Job): Promise<Reader> {
    return this.#classifiers.load(classifierId);
  }
}
