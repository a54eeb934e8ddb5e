import { asBackground, type Background, Profile } from '../../engine/statistics/profile.ts';
import type { Selection } from '../../store/document-filter.ts';
import type { Member } from '../../store/documents.ts';
import { inSlices } from '../../time-slices.ts';
import type { LiveCounts } from '../live/counts.ts';
import type { Reader } from './reader.ts';

export async function readCounts({ services, classifier }: Reader): Promise<LiveCounts> {
  return (await services.live.of(classifier).counts.reach(classifier)).value;
}

/** Whether the stored statistics of these categories can be summed without counting a document twice. */
export const areDisjoint = ({ classifier }: Reader, family: readonly number[]): boolean =>
  family.length === 1 || !classifier.settings.multiLabel;

/** The selected documents that count in one of the categories, or all of them. */
export async function membersOf(reader: Reader, selection: Selection, family?: readonly number[]): Promise<Member[]> {
  const members = await reader.members(selection);
  return family ? members.filter(({ categories }) => categories.some((id) => family.includes(id))) : members;
}

/** Sums the terms of the selected documents, each once. */
export async function profileOf(
  reader: Reader,
  selection: Selection,
  family?: readonly number[],
): Promise<{ profile: Profile; characters: number }> {
  const { services, classifier } = reader;
  const members = await membersOf(reader, selection, family);
  const { termText } = await readCounts(reader);
  const bags = await services.live.of(classifier).bags.read(classifier, members);
  const profile = new Profile(termText.length);
  let characters = 0;
  await inSlices(bags, (bag) => {
    if (!bag) return;
    profile.add(bag.terms);
    characters += bag.characters;
  });
  return { profile, characters };
}

/** All that the analytic fields count: the stored statistics or, with a filter, a sum over its documents. */
export async function wholeOf(reader: Reader, selection: Selection, isFiltered: boolean): Promise<Background> {
  if (!isFiltered) return (await readCounts(reader)).counts;
  return reader.memo(['whole', selection], async () => asBackground((await profileOf(reader, selection)).profile));
}
