// Model-written reports of events that never took place.

const reports = (name, day, rows) =>
  rows.map(([title, text], at) => ({
    key: `${name}${at + 1}`,
    title,
    text,
    publishedAt: `2026-07-${day}T0${at + 1}:00:00Z`,
  }));

export const CRASH = reports('crash', 10, [
  [
    '青岚航空一架客机在贵州榕江坠毁',
    '7月10日上午，青岚航空一架客机在贵州榕江县山区坠毁，机上载有86人。救援队伍正赶往坠机现场。',
  ],
  ['榕江客机坠毁现场发现残骸', '记者从贵州榕江县获悉，救援人员已在坠机现场发现青岚航空客机残骸，搜救仍在进行。'],
  ['青岚航空回应客机坠毁', '青岚航空发布公告，确认一架客机在榕江坠毁，公司已开通家属热线，并派工作组前往坠机现场。'],
  ['榕江坠毁客机黑匣子已找到', '民航部门通报，青岚航空坠毁客机的一部黑匣子已在榕江坠机现场找到，将送往实验室译码。'],
]);

export const FLOOD = reports('flood', 11, [
  [
    '湖南平江遭遇洪水 汨罗江水位超警',
    '受持续暴雨影响，湖南平江县遭遇洪水，汨罗江水位超过警戒线，县城多处被淹，群众紧急转移。',
  ],
  ['平江洪水已转移群众两万人', '湖南平江县防汛指挥部介绍，汨罗江洪水漫过堤防，全县已转移群众两万人，暴雨还将持续。'],
  [
    '汨罗江洪峰通过平江县城',
    '汨罗江洪峰今晨通过平江县城，水位开始回落。洪水退去后，平江将组织清淤，转移群众陆续返家。',
  ],
]);

export const bulletin = (date, place, magnitude = '5.1') =>
  `中国地震台网正式测定：${date}10时20分在${place}发生${magnitude}级地震，震源深度10千米。`;

/** Each document's story id, by key. */
export async function storyIdsOf(classifier) {
  const { documents } = await classifier.read('documents(first: 200) { nodes { key story { id } } }');
  const rows = documents.nodes.map(({ key, story }) => [key, story.id]);
  return Object.fromEntries(rows.sort(([left], [right]) => left.localeCompare(right)));
}

/** Each story's keys. */
export async function groupsOf(classifier) {
  const groups = {};
  for (const [key, id] of Object.entries(await storyIdsOf(classifier))) groups[id] = [...(groups[id] ?? []), key];
  return Object.values(groups);
}
