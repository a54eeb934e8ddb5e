import { asBackground, type Background, Profile, without } from '../../engine/statistics/profile.ts';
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
  const members = await reader.filters.members(selection);
  return family ? members.filter(({ categories }) => categories.some((id) => family.includes(id))) : members;
}

async function sumBags(reader: Reader, members: readonly Member[], profile: Profile, sign: 1 | -1): Promise<number> {
  const { services, classifier } = reader;
  let characters = 0;
  if (members.length === 0) return characters;
  await inSlices(await services.live.of(classifier).bags.read(classifier, members), (bag) => {
    if (!bag) return;
    profile.add(bag.terms, sign);
    characters += bag.characters;
  });
  return characters;
}

const emptyProfile = async (reader: Reader): Promise<Profile> =>
  new Profile((await readCounts(reader)).termText.length);

/** Sums the terms of the selected documents, each once. */
export async function profileOf(
  reader: Reader,
  selection: Selection,
  family?: readonly number[],
): Promise<{ profile: Profile; characters: number }> {
  const members = await membersOf(reader, selection, family);
  const profile = await emptyProfile(reader);
  return { profile, characters: await sumBags(reader, members, profile, 1) };
}

const reprintGroupsOf = (reader: Reader): Promise<ReadonlyMap<number, number>> =>
  reader.memo(['reprints'], () => reader.services.texts.reprintGroups(reader.classifier));

/** The members that are reprints of an earlier one with the same categories. */
async function reprintsAmong(reader: Reader, members: readonly Member[]): Promise<Member[]> {
  const groups = await reprintGroupsOf(reader);
  const seen = new Set<string>();
  return members
    .filter(({ id }) => groups.has(id))
    .sort((left, right) => left.id - right.id)
    .filter(({ id, categories }) => seen.size === seen.add(`${groups.get(id)} ${categories}`).size);
}

/** As `profileOf`, but a report and its reprints count once. */
export async function reportsOf(reader: Reader, selection: Selection, family?: readonly number[]): Promise<Profile> {
  const members = await membersOf(reader, selection, family);
  const reprints = new Set(await reprintsAmong(reader, members));
  const profile = await emptyProfile(reader);
  await sumBags(
    reader,
    members.filter((member) => !reprints.has(member)),
    profile,
    1,
  );
  return profile;
}

/** The training documents, of these categories or of all, that the stored statistics count and keywords should not. */
async function trainingReprints(reader: Reader, family?: readonly number[]): Promise<Member[]> {
  const selection = await reader.memo(['grouped'], async () => ({
    ...(await reader.filters.counted(null)),
    ids: [...(await reprintGroupsOf(reader)).keys()],
  }));
  return selection.ids.length === 0 ? [] : reprintsAmong(reader, await membersOf(reader, selection, family));
}

/** As `reportsOf` for the training documents, from the stored statistics. The categories must share no document. */
export async function storedReportsOf(reader: Reader, family: readonly number[]): Promise<Profile> {
  const profile = Profile.ofCategories((await readCounts(reader)).counts, family);
  await sumBags(reader, await trainingReprints(reader, family), profile, -1);
  return profile;
}

/** All the reports that keywords count: from the stored statistics or, with a filter, summed over its documents. */
export function wholeOf(reader: Reader, selection: Selection, isFiltered: boolean): Promise<Background> {
  return reader.memo(['whole', selection, isFiltered], async () => {
    if (isFiltered) return asBackground(await reportsOf(reader, selection));
    const reprints = await emptyProfile(reader);
    await sumBags(reader, await trainingReprints(reader), reprints, 1);
    return without((await readCounts(reader)).counts, reprints);
  });
}
