import type { IngestedDocument } from './document.ts';
import type { Tally } from './import-report.ts';

export interface TargetState {
  multiLabel: boolean;
  /** Of those that it learns from. */
  documentCount: number;
  categories: string[];
}

export interface BatchWrite {
  /** All labelled, or all unlabelled. */
  documents: IngestedDocument[];
  labelSeparator?: string;
  /** The same for every batch of an import, which makes them one change. */
  change: string;
  dryRun: boolean;
}

/** Where an import's documents go: the services, or a server's API. */
export interface ImportTarget {
  /** Undefined if there is no such classifier yet. */
  describe(): Promise<TargetState | undefined>;
  create(): Promise<void>;
  allowSeveralLabels(): Promise<void>;
  learn(batch: BatchWrite): Promise<Tally>;
  store(batch: BatchWrite): Promise<Tally>;
}

/** Stands in for a target in a dry run. It changes nothing, and answers for a classifier that is yet to be made. */
export function rehearsing(target: ImportTarget | undefined, state: TargetState | undefined): ImportTarget {
  const categories = new Set(state?.categories);
  const parents = new Map<string, string>();

  function namesOf(label: string, separator: string | undefined): string[] {
    const steps = separator ? label.split(separator).map((step) => step.trim()) : [label];
    return steps.map((step, depth) => {
      if (depth === 0) return step;
      if (!parents.has(step)) parents.set(step, steps[depth - 1]);
      // Names are unique, so a second 其他 under another parent goes by its whole path.
      return parents.get(step) === steps[depth - 1] ? step : steps.slice(0, depth + 1).join(separator);
    });
  }

  function asNew({ documents, labelSeparator }: BatchWrite): Tally {
    const names = documents.flatMap(({ labels = [] }) => labels.flatMap((label) => namesOf(label, labelSeparator)));
    const newCategories = [...new Set(names)].filter((name) => !categories.has(name));
    return { added: documents.length, updated: 0, unchanged: 0, relabelled: 0, withdrawn: 0, newCategories };
  }

  async function learn(batch: BatchWrite): Promise<Tally> {
    if (!target || !state) return asNew(batch);
    if (state.multiLabel || batch.documents.every(({ labels = [] }) => labels.length <= 1)) return target.learn(batch);
    // The real import would turn `multiLabel` on. A dry run cannot, so it sends each document's first label alone.
    const documents = batch.documents.map((document) => ({ ...document, labels: document.labels?.slice(0, 1) }));
    return { ...(await target.learn({ ...batch, documents })), newCategories: asNew(batch).newCategories };
  }

  return {
    describe: async () => state,
    create: async () => {},
    allowSeveralLabels: async () => {},
    learn,
    store: async (batch) => (target && state ? target.store(batch) : asNew(batch)),
  };
}
