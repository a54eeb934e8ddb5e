import { charactersOf } from '../engine/text/normalise.ts';
import { Batches, type BatchLimits } from './batches.ts';
import type { IngestedDocument } from './document.ts';
import type { ReadEvent } from './files/read-documents.ts';
import { ImportReport, type Tally } from './import-report.ts';
import { RowChecker } from './row-checker.ts';

export const IMPORT_MODES = ['labelled', 'held-out', 'unlabelled', 'off-topic'] as const;
export type ImportMode = (typeof IMPORT_MODES)[number];

/** Where an import's documents go: the services, or a server's API. */
export interface ImportTarget {
  /** Undefined if there is no such classifier yet. */
  describe(): Promise<{ multiLabel: boolean; documentCount: number } | undefined>;
  create(): Promise<void>;
  allowSeveralLabels(): Promise<void>;
  learn(documents: IngestedDocument[]): Promise<Tally>;
  storeUnlabelled(documents: IngestedDocument[]): Promise<Tally>;
}

export interface ImportPlan extends BatchLimits {
  /** May be called twice. */
  read(labels: 'required' | 'ignored'): AsyncIterable<ReadEvent>;
  mode: ImportMode;
  labelSeparator?: string;
  /** Absent for a dry run. */
  target?: ImportTarget;
  /** Told of each problem and notice as it is found. */
  onRemark?(remark: Remark): void;
  /** Told what share of the documents read so far has been stored. */
  onStored?(share: number): void;
}

export type Remark = Extract<ReadEvent, { kind: 'problem' | 'notice' }> & { line?: number };

function inMode(document: IngestedDocument, mode: ImportMode): IngestedDocument {
  if (mode === 'held-out') return { ...document, heldOut: true };
  return mode === 'off-topic' ? { ...document, labels: [] } : document;
}

/** Reads, checks and stores documents. Running it again counts nothing twice. */
export async function importDocuments(plan: ImportPlan): Promise<ImportReport> {
  const { mode, target } = plan;
  const report = new ImportReport();
  const remark = (event: Remark): void => {
    report.note(event);
    plan.onRemark?.(event);
  };
  const existing = await target?.describe();
  let takesSeveralLabels = existing?.multiLabel ?? false;
  // Only once there is something to store, so that an unreadable file leaves nothing behind.
  let creating: Promise<void> | undefined;
  const create = (): Promise<void> | undefined => (creating ??= existing ? undefined : target?.create());
  const batchesTo = (method: 'learn' | 'storeUnlabelled'): Batches<IngestedDocument> =>
    new Batches(plan, weigh, async (documents) => {
      if (!target) return;
      if (method === 'learn') await create();
      report.add(await target[method](documents));
      plan.onStored?.(report.stored / report.documents);
    });

  const checker = new RowChecker(plan.labelSeparator);
  const labels = mode === 'unlabelled' || mode === 'off-topic' ? 'ignored' : 'required';
  const batches = batchesTo(mode === 'unlabelled' ? 'storeUnlabelled' : 'learn');
  let hasUnlabelled = false;
  await batches.fill(async () => {
    for await (const event of plan.read(labels)) {
      if (event.kind === 'layout') report.note(event);
      if (event.kind === 'problem' || event.kind === 'notice') remark(event);
      if (event.kind !== 'document') continue;

      const { file, line } = event;
      const hasSeveralLabels = new Set(event.document.labels).size > 1;
      if (hasSeveralLabels && !takesSeveralLabels && !existing?.documentCount) {
        await create();
        await target?.allowSeveralLabels();
        takesSeveralLabels = true;
        remark({
          kind: 'notice',
          file,
          message: 'Rows have several labels, so the classifier is multi-label.',
        });
      }
      const { document, message } =
        hasSeveralLabels && !takesSeveralLabels
          ? {
              document: undefined,
              message: 'The row has several labels. Allow that with "fenlei configure CLASSIFIER multiLabel=true".',
            }
          : checker.check(inMode(event.document, mode), `${file}:${line}`);
      if (message) remark({ kind: document ? 'notice' : 'problem', file, line, message });
      if (!document) continue;
      report.count(document);
      if (document.labels || mode === 'unlabelled') await batches.add(document);
      else hasUnlabelled = true;
    }
  });

  // An export's unlabelled documents are classified on storing, which needs its labelled ones in first.
  if (hasUnlabelled && target) {
    const rest = batchesTo('storeUnlabelled');
    await rest.fill(async () => {
      for await (const event of plan.read(labels)) {
        if (event.kind !== 'document' || event.document.labels) continue;
        const { document } = checker.check(event.document, `${event.file}:${event.line}`);
        if (document) await rest.add(document);
      }
    });
  }
  return report;
}

/** About the bytes that a document takes in a request. */
const weigh = (document: IngestedDocument): number =>
  3 * (charactersOf(document) + JSON.stringify({ ...document, title: undefined, text: undefined }).length);

export function tallyStored(answers: readonly { alreadyStored: boolean }[]): Tally {
  const unchanged = answers.filter(({ alreadyStored }) => alreadyStored).length;
  return { added: answers.length - unchanged, updated: 0, unchanged, withdrawn: 0, newCategories: [] };
}
