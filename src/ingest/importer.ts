import { UserError } from '../engine/errors.ts';
import { charactersOf, contentHash } from '../engine/text/normalise.ts';
import { Batches, type BatchLimits } from './batches.ts';
import type { IngestedDocument } from './document.ts';
import { checkDetails, checkLabels, isBlank, refuse } from './document-rules.ts';
import type { ReadEvent } from './files/read-documents.ts';
import { ImportReport } from './import-report.ts';

export const IMPORT_MODES = ['labelled', 'held-out', 'unlabelled', 'off-topic'] as const;
export type ImportMode = (typeof IMPORT_MODES)[number];

export interface Tally {
  added: number;
  updated: number;
  unchanged: number;
}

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
}

export type Remark = Extract<ReadEvent, { kind: 'problem' | 'notice' }>;
type DocumentEvent = Extract<ReadEvent, { kind: 'document' }>;

function inMode(document: IngestedDocument, mode: ImportMode): IngestedDocument {
  if (mode === 'held-out') return { ...document, heldOut: true };
  return mode === 'off-topic' ? { ...document, labels: [] } : document;
}

/** Finds the rows that the server would refuse, and those that contradict an earlier row. */
class RowChecker {
  readonly #seen = new Map<string, { meaning: string; file: string; line: number }>();
  readonly #separator: string | undefined;

  constructor(separator: string | undefined) {
    this.#separator = separator;
  }

  /** What is wrong with the row, if anything. */
  faultOf({ document, file, line }: DocumentEvent): string | undefined {
    try {
      if (isBlank(document.text) && isBlank(document.title)) refuse('The row has no text.', []);
      checkDetails(document, []);
      const labels = checkLabels(document.labels ?? [], []).sort();
      if (this.#separator) for (const label of labels) checkLabels(label.split(this.#separator), []);

      const hash = contentHash(document);
      const meaning = `${document.key ? hash : ''}${labels.join('\n')}`;
      const first = this.#seen.get(document.key ?? hash);
      if (!first) this.#seen.set(document.key ?? hash, { meaning, file, line });
      if (!first || first.meaning === meaning) return undefined;
      const clash = document.key
        ? `The key "${document.key}" has another text or label`
        : 'The same text has another label';
      return `${clash} at ${first.file}:${first.line}, which was kept.`;
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  }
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

      const document = inMode(event.document, mode);
      if ((document.labels?.length ?? 0) > 1 && !takesSeveralLabels && !existing?.documentCount) {
        await create();
        await target?.allowSeveralLabels();
        takesSeveralLabels = true;
        remark({
          kind: 'notice',
          file: event.file,
          message: 'Rows have several labels, so the classifier is multi-label.',
        });
      }
      const hasTooMany = new Set(document.labels).size > 1 && !takesSeveralLabels;
      const message = hasTooMany
        ? "The row has several labels, and the classifier's multiLabel setting is off."
        : checker.faultOf({ ...event, document });
      if (message) {
        remark({ kind: 'problem', file: event.file, line: event.line, message });
        continue;
      }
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
        if (event.kind === 'document' && !event.document.labels && !checker.faultOf(event))
          await rest.add(event.document);
      }
    });
  }
  return report;
}

/** About the bytes that a document takes in a request. */
export const weigh = (document: IngestedDocument): number =>
  3 * (charactersOf(document) + JSON.stringify({ ...document, title: undefined, text: undefined }).length);

export function tallyStored(answers: readonly { alreadyStored: boolean }[]): Tally {
  const unchanged = answers.filter(({ alreadyStored }) => alreadyStored).length;
  return { added: answers.length - unchanged, updated: 0, unchanged };
}
