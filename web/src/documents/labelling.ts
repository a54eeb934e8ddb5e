import { request } from '../api/client.ts';
import { ConfirmLabelsDocument, LabelDocument, type Role } from '../generated/operations.ts';
import { undoChange } from '../history/undo.tsx';
import { common } from '../locale/common.ts';
import { namesOf } from '../ui/category.tsx';
import { announce } from '../ui/toast.tsx';
import { t } from './messages.ts';

export interface Labelling {
  role: Role;
  labels: string[];
}

/** What a reviewer did to one document. */
export interface Step {
  key: string;
  after: Labelling;
  undo(): Promise<void>;
}

export const labellingOf = ({ role, labels }: { role: Role; labels: { name: string }[] }): Labelling => ({
  role,
  labels: namesOf(labels),
});

export const isAlike = (left: Labelling, right: Labelling): boolean =>
  left.role === right.role &&
  left.labels.length === right.labels.length &&
  left.labels.every((label) => right.labels.includes(label));

export const labelList = (labels: readonly string[]): string => labels.join(', ') || common.offTopic;

/** Labels a document that is still as it was `seen`. A person's choice is also a confirmation, so it is no suspect. */
export async function decide(classifier: string, key: string, seen: Labelling, labels: string[]): Promise<Step> {
  const after = { role: seen.role === 'UNLABELLED' ? 'TRAINING' : seen.role, labels };
  const target = { classifier, keys: [key] };
  const change = (await request(LabelDocument, { ...target, labels, expected: seen })).label.id;
  const isChecked = seen.role !== 'UNLABELLED';
  if (isChecked) await request(ConfirmLabelsDocument, { ...target, confirmed: true, expected: after });
  announce((isAlike(seen, after) ? t.confirmed : t.labelled)(labelList(labels)));

  async function undo(): Promise<void> {
    if (change) return undoChange(classifier, change);
    await request(ConfirmLabelsDocument, { ...target, confirmed: false });
    announce(common.undone);
  }
  return { key, after, undo };
}
