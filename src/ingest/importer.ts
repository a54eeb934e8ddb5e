import { randomBytes } from 'node:crypto';
import type { Limits } from '../config.ts';
import { UserError } from '../engine/errors.ts';
import { charactersOf } from '../engine/text/normalise.ts';
import { Batches } from './batches.ts';
import type { IngestedDocument } from './document.ts';
import type { ReadEvent } from './files/read-documents.ts';
import { finding, findingOf } from './findings.ts';
import { ImportReport, type Remark } from './import-report.ts';
import { type ImportTarget, rehearsing, type TargetState } from './import-target.ts';
import { type LabelOptions, type LabelPlan, planLabels } from './label-plan.ts';
import { type KeptEvent, ReadAhead } from './read-ahead.ts';
import { RowChecker, type RowPlace } from './row-checker.ts';

export const IMPORT_MODES = ['labelled', 'held-out', 'unlabelled', 'off-topic', 'held-out-off-topic'] as const;
export type ImportMode = (typeof IMPORT_MODES)[number];

export interface ImportPlan extends LabelOptions {
  read(labels: 'required' | 'ignored'): AsyncIterable<ReadEvent>;
  limits: Omit<Limits, 'pageItems'>;
  mode: ImportMode;
  dryRun?: boolean;
  /** Optional only for a dry run. */
  target?: ImportTarget;
  /** Told of each problem and notice as it is found. */
  onRemark?(remark: Remark): void;
  /** Told how far the storing is, after each batch. */
  onStored?(share: number, report: ImportReport): void;
}

type PlacedDocument = RowPlace & { document: IngestedDocument };

/** Reads everything, then checks and stores it as one change. Running it again counts nothing twice. */
export async function importDocuments(plan: ImportPlan): Promise<ImportReport> {
  const ahead = new ReadAhead();
  try {
    await ahead.read(plan.read(plan.mode === 'labelled' || plan.mode === 'held-out' ? 'required' : 'ignored'));
    const state = await plan.target?.describe();
    const target = plan.target && !plan.dryRun ? plan.target : rehearsing(plan.target, state);
    return await new Import(plan, ahead, target, state).run();
  } finally {
    ahead.close();
  }
}

class Import {
  readonly #report = new ImportReport();
  readonly #change = randomBytes(5).toString('hex');
  readonly #plan: ImportPlan;
  readonly #ahead: ReadAhead;
  readonly #target: ImportTarget;
  readonly #state: TargetState | undefined;
  readonly #labels: LabelPlan;
  readonly #checker: RowChecker;
  #takesSeveralLabels: boolean;
  #creating: Promise<void> | undefined;

  constructor(plan: ImportPlan, ahead: ReadAhead, target: ImportTarget, state: TargetState | undefined) {
    this.#plan = plan;
    this.#ahead = ahead;
    this.#target = target;
    this.#state = state;
    this.#labels = planLabels(ahead, state?.categories ?? [], plan);
    this.#checker = new RowChecker(this.#labels.labelSeparator, plan.limits.documentCharacters);
    this.#takesSeveralLabels = state?.multiLabel ?? false;
  }

  async run(): Promise<ImportReport> {
    const { labelled, documents } = this.#ahead;
    const isMixed = labelled > 0 && labelled < documents;
    // Unlabelled documents are classified on storing, so they go in after the labelled ones.
    await this.#send(labelled > 0 || this.#plan.mode.endsWith('off-topic') ? 'learn' : 'store', true);
    if (isMixed) await this.#send('store', false);
    return this.#report;
  }

  async #send(method: 'learn' | 'store', isFirstPass: boolean): Promise<void> {
    const batches = new Batches<PlacedDocument>(this.#plan.limits, weigh, (rows) => this.#write(method, rows));
    const remarks = isFirstPass ? [...this.#labels.remarks] : [];
    await batches.fill(async () => {
      for (const event of this.#ahead.events()) {
        if (event.kind !== 'document') {
          if (isFirstPass) this.#note(event);
          continue;
        }
        const { file, line } = event;
        for (const remark of remarks.splice(0)) this.#note({ kind: 'notice', file, ...remark });
        const given = this.#documentOf(event);
        if ((given.labels !== undefined) !== (method === 'learn')) continue;
        if (new Set(given.labels).size > 1 && !this.#takesSeveralLabels && !(await this.#allowSeveralLabels(event)))
          continue;

        const { document, found, isRepeat } = this.#checker.check(given, event);
        if (found) this.#note({ kind: document ? 'notice' : 'problem', file, line, ...found });
        if (!document) continue;
        this.#report.count(document);
        // A dry run's batches know nothing of one another.
        if (isRepeat && this.#plan.dryRun) this.#report.unchanged++;
        else await batches.add({ file, line, document });
      }
    });
  }

  #documentOf({ document, mayBeList }: Extract<KeptEvent, { kind: 'document' }>): IngestedDocument {
    const { mode } = this.#plan;
    if (mayBeList && document.labels) document.labels = this.#labels.split(document.labels[0]);
    if (mode.endsWith('off-topic')) document.labels = [];
    if (mode.startsWith('held-out') && document.labels) document.heldOut = true;
    return document;
  }

  /** Turns `multiLabel` on if the classifier is empty. Otherwise the row is reported, and false returned. */
  async #allowSeveralLabels({ file, line }: RowPlace): Promise<boolean> {
    if (this.#state?.documentCount) {
      this.#note({ kind: 'problem', file, line, ...finding('ROW_HAS_SEVERAL_LABELS') });
      return false;
    }
    await this.#create();
    await this.#target.allowSeveralLabels();
    this.#note({ kind: 'notice', file, ...finding('NOW_MULTI_LABEL') });
    this.#takesSeveralLabels = true;
    return true;
  }

  /** Only once there is something to store, so that an unreadable file leaves nothing behind. */
  #create(): Promise<void> | undefined {
    if (this.#state) return undefined;
    this.#creating ??= this.#target.create().catch(async (error) => {
      // Another import may have created it meanwhile.
      if (!(await this.#target.describe())) throw error;
    });
    return this.#creating;
  }

  async #write(method: 'learn' | 'store', batch: PlacedDocument[]): Promise<void> {
    await this.#create();
    const common = {
      labelSeparator: this.#labels.labelSeparator,
      change: this.#change,
      dryRun: this.#plan.dryRun ?? false,
    };
    for (let rows = batch; rows.length > 0; ) {
      try {
        this.#report.add(await this.#target[method]({ ...common, documents: rows.map(({ document }) => document) }));
        break;
      } catch (error) {
        rows = this.#withoutRefused(rows, error);
      }
    }
    this.#plan.onStored?.(this.#report.stored / this.#ahead.documents, this.#report);
  }

  /** Leaves out the rows with a label that only the classifier could find fault with. Any other error stops the import. */
  #withoutRefused(rows: PlacedDocument[], error: unknown): PlacedDocument[] {
    if (!(error instanceof UserError) || error.code !== 'BAD_USER_INPUT') throw error;
    const [, row, field, place] = error.inputPath ?? [];
    const labels = field === 'labels' ? rows[Number(row)]?.document.labels : undefined;
    const label = labels && [...new Set(labels.map((own) => own.trim()))][Number(place)];
    if (label === undefined) throw error;
    return rows.filter(({ file, line, document }) => {
      if (!document.labels?.some((own) => own.trim() === label)) return true;
      this.#report.count(document, -1);
      this.#note({ kind: 'problem', file, line, ...findingOf(error) });
      return false;
    });
  }

  #note(event: Exclude<KeptEvent, { kind: 'document' }> | Remark): void {
    this.#report.note(event);
    if (event.kind !== 'layout') this.#plan.onRemark?.(event);
  }
}

/** About the bytes that a document takes in a request. */
const weigh = ({ document }: PlacedDocument): number =>
  3 * (charactersOf(document) + JSON.stringify({ ...document, title: undefined, text: undefined }).length);
