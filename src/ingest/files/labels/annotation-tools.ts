import { type Finding, finding } from '../../findings.ts';
import { isStructure } from '../cells.ts';
import { foldName } from '../columns/column-names.ts';
import type { Layout, Row } from '../events.ts';
import { choicesIn } from './label-cell.ts';

/** What Label Studio adds to its flat exports. Its times are of the labelling, not of the text. */
const LABEL_STUDIO_COLUMNS = ['annotation_id', 'annotator', 'lead_time', 'created_at', 'updated_at', 'agreement'];
const DOCCANO_COLUMNS = ['Comments', 'annotation_approver'];

const isLabelStudio = (columns: readonly string[]): boolean =>
  columns.includes('annotation_id') && columns.includes('annotator');

/** The columns that are a labelling tool's own, and play no part in a document. */
export const bookkeepingOf = (columns: readonly string[]): string[] =>
  isLabelStudio(columns) ? LABEL_STUDIO_COLUMNS : [];

/** Whether a row with an empty label is one that nobody has labelled yet. `"labels": []` is ours, and off topic. */
export function leavesUnlabelled(row: Row, { columns, roles }: Layout, written: 'blank' | 'emptyList'): boolean {
  if (isLabelStudio(columns) || DOCCANO_COLUMNS.some((column) => columns.includes(column))) return true;
  const column = roles.label !== undefined && Object.hasOwn(row, roles.label) ? roles.label : undefined;
  return (
    written === 'emptyList' && (column === undefined ? !Object.hasOwn(row, 'labels') : foldName(column) !== 'labels')
  );
}

/** Turns the nested records of Label Studio and Prodigy into plain ones. Returns what is wrong, if that fails. */
export function adaptRecord(record: Row, wantsLabels: boolean): Row | Finding {
  const annotations = record.annotations ?? record.completions;
  if (isStructure(record.data) && !Array.isArray(record.data) && Array.isArray(annotations)) {
    const row = { id: record.id, ...record.data };
    if (!wantsLabels) return row;
    const label = agreedChoices(annotations);
    return label ? { ...row, label } : finding('ANNOTATIONS_DISAGREE');
  }
  if (wantsLabels && '_task_hash' in record && typeof record.answer === 'string') {
    // A rejected suggestion says only what the text is not.
    return { ...record, label: record.answer === 'accept' ? (record.accept ?? record.label) : [] };
  }
  return record;
}

/** The ground truth's choices, or else those that most annotations made. Undefined for a tie. */
function agreedChoices(annotations: readonly unknown[]): unknown[] | undefined {
  const made = annotations.filter((own): own is Row => isStructure(own) && !(own as Row).was_cancelled);
  const truths = made.filter((own) => own.ground_truth);
  const votes = new Map<string, { choices: unknown[]; count: number }>();
  for (const { result } of truths.length > 0 ? truths : made) {
    const answers: unknown[] = Array.isArray(result) ? result.map((answer) => answer?.value) : [];
    const choices = answers.filter(isStructure).flatMap((answer) => choicesIn(answer) ?? []);
    const key = choices.toSorted().join('\n');
    if (choices.length > 0) votes.set(key, { choices, count: (votes.get(key)?.count ?? 0) + 1 });
  }
  const [first, second] = [...votes.values()].sort((left, right) => right.count - left.count);
  return first && first.count === second?.count ? undefined : (first?.choices ?? []);
}
