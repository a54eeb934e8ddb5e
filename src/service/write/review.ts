import { UserError } from '../../engine/errors.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { deleteConfirmations, insertConfirmations } from '../../store/confirmations.ts';
import type { FullDocument, Role } from '../../store/document-rows.ts';
import type { Write } from '../../store/write/write.ts';
import { findByKeys } from './stage.ts';
import type { Writer } from './writer.ts';

/** What a reviewer saw of a document. */
export interface SeenLabels {
  role: Role;
  labels: readonly string[];
}

export async function requireDocuments(write: Write, keys: readonly string[]): Promise<FullDocument[]> {
  const stored = await findByKeys(write, keys);
  const missing = keys.findIndex((key) => !stored.has(key));
  if (missing < 0) return [...stored.values()];
  const message = `No document has the key "${keys[missing]}". Store it with learn first.`;
  throw new UserError('NOT_FOUND', message, ['keys', missing], { reason: 'NO_DOCUMENT' });
}

/** Refuses to act on a document that someone else has labelled since the reviewer saw it. */
export function checkAsSeen({ categories }: Write, document: FullDocument, seen?: SeenLabels | null): void {
  if (!seen) return;
  const { key, role, categories: ids } = document;
  const seenIds = new Set(seen.labels.map((name) => categories.labelled(name)?.id));
  if (role === seen.role && seenIds.size === ids.length && ids.every((id) => seenIds.has(id))) return;
  const labels = ids.flatMap((id) => categories.row(id).name ?? []);
  const message = `The document "${key}" is now ${role}, with the labels ${JSON.stringify(labels)}. Nothing was changed.`;
  throw new UserError('CONFLICT', message, ['expected'], { reason: 'LABELLED_MEANWHILE', role, labels });
}

interface Confirmation {
  keys: readonly string[];
  confirmed: boolean;
  expected?: SeenLabels | null;
}

/** Nothing is learned from it, so it makes no revision. Returns the number of documents. */
export async function confirmLabels(writer: Writer, name: string, request: Confirmation): Promise<number> {
  const { result } = await writer.run(name, async (write) => {
    const documents = await requireDocuments(write, request.keys);
    for (const document of documents) {
      checkAsSeen(write, document, request.expected);
      if (document.role === 'UNLABELLED')
        refuse(`The document "${document.key}" has no labels to confirm. Give it some with label.`, ['keys']);
    }
    const ids = documents.map(({ id }) => id);
    await (request.confirmed ? insertConfirmations : deleteConfirmations)(write.session, write.before.id, ids);
    return ids.length;
  });
  return result;
}
