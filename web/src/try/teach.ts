import { request } from '../api/client.ts';
import { DocumentRoleDocument, LabelDocument, LearnDocument, LookalikesDocument } from '../generated/operations.ts';
import { wholeText } from './verdict.ts';

export interface Taught {
  /** Null if nothing changed. */
  change: string | null;
  labels: string[];
  effect: 'learned' | 'relabelled' | 'heldOut';
}

const squeezed = (text: string): string => text.normalize('NFKC').replace(/\s/g, '');

/** The keys of the stored documents that are this text, with or without their title. */
async function findStored(classifier: string, text: string, labels: string[]): Promise<string[]> {
  const search =
    text
      .match(/\p{Script=Han}{2,30}/gu)
      ?.slice(0, 12)
      .join(' ') ?? text.trim().slice(0, 500);
  const found = (await request(LookalikesDocument, { classifier, search })).classifier?.documents.nodes ?? [];
  const same = found.filter((one) => [wholeText(one), one.text].map(squeezed).includes(squeezed(text)));
  if (same.length > 0) return same.map(({ key }) => key);
  // That comparison misses a copy in Traditional characters, say. A dry run finds it by its default key.
  const { added, keys } = (await request(LearnDocument, { classifier, text, labels, dryRun: true })).learn;
  return added > 0 ? [] : keys;
}

/** Learns a new text. One that is stored already is relabelled, and so keeps its title, its source and its role. */
export async function teach(classifier: string, text: string, labels: string[]): Promise<Taught> {
  const keys = await findStored(classifier, text, labels);
  if (keys.length === 0) {
    const { id } = (await request(LearnDocument, { classifier, text, labels, dryRun: false })).learn;
    return { change: id, labels, effect: 'learned' };
  }
  const { id } = (await request(LabelDocument, { classifier, keys, labels })).label;
  const role = (await request(DocumentRoleDocument, { classifier, key: keys[0] })).classifier?.document?.role;
  return { change: id, labels, effect: role === 'HELD_OUT' ? 'heldOut' : 'relabelled' };
}
