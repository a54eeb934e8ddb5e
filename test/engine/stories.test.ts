import { expect, test } from 'vitest';
import { seededRandom, shuffle } from '../../src/engine/random.ts';
import { chooseStory } from '../../src/engine/stories/choose-story.ts';
import { outlineOf } from '../../src/engine/stories/outline.ts';
import { OutlineIndex } from '../../src/engine/stories/outline-index.ts';
import { Words } from '../../src/engine/stories/words.ts';
import { Segmenter } from '../../src/engine/text/segmenter.ts';
import { loadLexicon } from '../../src/store/stories/lexicon.ts';
import { bulletin, CRASH, FLOOD } from '../support/stories.ts';

const lexicon = await loadLexicon();
const segmenter = new Segmenter();

function outline(index, given) {
  const { publishedAt, ...content } = typeof given === 'string' ? { text: given } : given;
  const counts = segmenter.count(content);
  const bag = { ids: Int32Array.from([...counts].keys()), counts: Int32Array.from(counts.values()) };
  const report = {
    ...content,
    publishedAt: publishedAt ? new Date(publishedAt) : null,
    storedAt: new Date('2027-01-04'),
  };
  const words = new Words([...counts.keys()], lexicon);
  words.count(bag);
  return outlineOf(report, words.of(bag, index), bag.counts);
}

/** Each report's story, named by the place of the report that began it. */
function group(reports) {
  const index = new OutlineIndex();
  return reports.map((report, documentId) => {
    const own = outline(index, report);
    const storyId = chooseStory(index, own) ?? documentId;
    index.add({ documentId, storyId, outline: own });
    return storyId;
  });
}

const RESPONSE =
  '地震发生后，当地政府立即启动应急预案，组织消防、医疗、电力等部门赶赴震区，开展人员搜救、隐患排查和群众安置。' +
  '据介绍，震中周边村镇震感强烈，部分房屋出现裂缝，道路交通和通信基本正常，学校已经停课，帐篷、棉被等救灾物资正在调运。';
const article = (date, place) => ({ title: `${place}发生5.1级地震`, text: bulletin(date, place) + RESPONSE });
const outage = (place) => `市民来电反映，${place}从早上开始停水，物业没有通知，请有关部门尽快恢复供水。`;
const warning = (place) => `${place}气象台发布暴雨橙色预警信号：预计未来三小时降雨量将达五十毫米以上，请注意防范。`;

const PLACES = [
  ...[
    '四川宜宾市长宁县',
    '四川宜宾市珙县',
    '四川甘孜州泸定县',
    '四川雅安市芦山县',
    '四川阿坝州九寨沟县',
    '云南大理州漾濞县',
  ],
  ...[
    '甘肃临夏州积石山县',
    '青海海北州门源县',
    '青海果洛州玛多县',
    '新疆阿克苏地区乌什县',
    '新疆喀什地区伽师县',
    '西藏日喀则市定日县',
  ],
  ...['台湾花莲县海域', '台湾宜兰县海域', '山东德州市平原县', '河北唐山市古冶区', '日本本州东岸近海', '日本北海道地区'],
  ...['印尼苏门答腊岛', '智利', '秘鲁', '汤加群岛', '斐济群岛'],
];

test.each([
  ['bulletins', (place) => bulletin('1月4日', place)],
  ['articles', (place) => article('1月4日', place)],
  ['headlines', (place) => `${place}发生5.1级地震`],
])('%s from one template are a story for each place, and each is found again', (_, write) => {
  const own = [...PLACES.keys()];
  expect(group([...PLACES, ...PLACES].map(write))).toEqual([...own, ...own]);
});

test.each([
  ['days', bulletin('1月4日', PLACES[0]), bulletin('1月5日', PLACES[0])],
  ['months', article('1月4日', PLACES[0]), article('3月4日', PLACES[0])],
  ['years', bulletin('2025年1月4日', PLACES[0]), bulletin('2026年1月4日', PLACES[0])],
  ['days, without an hour', '1月4日，四川长宁县发生地震，多地有震感。', '1月5日，四川长宁县发生地震，多地有震感。'],
  [
    'days, in figures',
    '2027-01-03 10:20:11 四川长宁县发生地震，多地有震感',
    '2027-01-04 10:20:11 四川长宁县发生地震，多地有震感',
  ],
  [
    'days, in characters',
    '一月四日，四川长宁县发生地震，多地有震感。',
    '三月二十一日，四川长宁县发生地震，多地有震感。',
  ],
  ['days, in other words', bulletin('1月4日', PLACES[0]), '1月6日凌晨2时，宜宾市长宁县发生地震，震源深度8千米。'],
  ['weeks of publication', CRASH[0], { ...CRASH[0], publishedAt: '2026-08-10' }],
  [
    'figures and days of publication',
    { text: '四川长宁县发生5.1级地震，震源深度10千米。', publishedAt: '2027-01-01' },
    { text: '四川长宁县发生3.2级地震，震源深度8千米。', publishedAt: '2027-01-03' },
  ],
  ['housing estates', outage('岳麓区金茂悦小区'), outage('岳麓区枫林绿洲小区')],
  ['districts', outage('岳麓区'), outage('雨花区')],
  ['cities', warning('长沙市'), warning('武汉市')],
  ['cities abroad', '东京发生一起严重火灾，消防部门正在扑救。', '巴黎发生一起严重火灾，消防部门正在扑救。'],
])('two reports that differ in their %s are two stories', (_, first, second) => {
  expect(group([first, second])).toEqual([0, 1]);
});

test.each([
  ['names less of the address', bulletin('1月4日', PLACES[0]), bulletin('1月4日', '四川长宁')],
  ['revises the magnitude', bulletin('1月4日', PLACES[0]), bulletin('01月04日', PLACES[0], '5.3')],
  [
    'has another dateline',
    `新华社北京1月4日电 ${bulletin('1月4日', PLACES[0])}`,
    `中新网成都1月5日电 ${bulletin('1月4日', PLACES[0])}`,
  ],
  [
    'is in Traditional characters',
    '台湾花莲县海域发生6.2级地震，全岛有震感。',
    '臺灣花蓮縣海域發生6.2級地震，全島有震感。',
  ],
  [
    'follows it up',
    article('1月4日', PLACES[0]),
    { title: '长宁地震已致12人受伤', text: '截至1月5日8时，四川宜宾长宁县5.1级地震已致12人受伤，震区群众得到安置。' },
  ],
  ['is longer', bulletin('1月4日', PLACES[0]), article('1月4日', PLACES[0])],
  [
    'is a reprint with a later date above it',
    `2027-01-03 09:12 来源：晨报\n${RESPONSE}`,
    `2027-01-04 18:40 来源：晚报\n${RESPONSE}`,
  ],
])('a report that %s joins the story', (_, first, second) => {
  expect(group([first, second])).toEqual([0, 0]);
});

test('an undated report joins an old story only as a reprint, or by the date in its text', () => {
  const old = { title: '震区展开人员搜救', text: RESPONSE, publishedAt: '2026-01-04' };
  const report = { title: '青岚县地震', text: '青岚县震区房屋出现裂缝，消防部门展开人员搜救，帐篷、棉被正在调运。' };
  const dated = (one) => ({ ...one, text: `1月4日，${one.text}` });
  expect(group([{ ...old, publishedAt: '2027-01-03' }, report])).toEqual([0, 0]);
  expect(group([old, report])).toEqual([0, 1]);
  expect(group([report, old])).toEqual([0, 1]);
  expect(group([old, { ...old, publishedAt: null }])).toEqual([0, 0]);
  expect(group([dated(old), dated(report)])).toEqual([0, 0]);
});

test('a headline does not join an article that only names its place', () => {
  const travel =
    '摩洛哥北部的小城以蓝色街巷闻名，游客可以沿着石阶散步，参观古老的集市和手工作坊，品尝薄荷茶与塔吉锅。' +
    '摩洛哥的旅馆多由庭院改建，价格适中，春秋两季气候宜人，适合摄影。从港口乘坐渡轮，傍晚便能欣赏海峡的落日，' +
    '当地向导还会推荐地毯、皮具、香料和陶器，购物之前不妨耐心讲价。';
  expect(group([travel, '摩洛哥北部发生车祸致5死40伤'])).toEqual([0, 1]);
});

test('long reports of one kind of accident on different dates are two stories', () => {
  const first =
    '3月30日，某中学多名学生出现食物中毒症状，呕吐腹泻，被送往医院。卫生部门封存了食堂的剩余饭菜，抽取样品化验，' +
    '并约谈承包商。校长向家长道歉，承诺更换供货渠道，公开每日菜单，邀请家长代表监督后厨，教育局也派出督导小组。';
  const second =
    '7月5日，一场婚宴的宾客出现食物中毒症状，呕吐腹泻，被送往医院。卫生部门封存了剩余饭菜，抽取样品化验。' +
    '新郎说，酒席由流动厨师操办，凉菜提前一夜备好，天气炎热，冰柜又断了电。村干部挨家挨户走访，提醒老人和儿童及时就诊。';
  const titled = (text) => ({ title: '数十人食物中毒送医', text });
  expect(group([first, second].map(titled))).toEqual([0, 1]);
  expect(group([first, second.replace('7月5日', '3月30日')].map(titled))).toEqual([0, 0]);
});

test('a vague report does not bridge two events', () => {
  const [first, , last] = group([
    bulletin('1月4日', PLACES[0]),
    bulletin('1月4日', '四川'),
    bulletin('1月4日', PLACES[2]),
  ]);
  expect(last).not.toBe(first);
});

test('texts without words are stories of their own', () => {
  expect(group(['123', '123 456', '。'])).toEqual([0, 1, 2]);
});

test('two events are two stories in any order of arrival', () => {
  const random = seededRandom(1);
  for (let round = 0; round < 20; round++) {
    const reports = shuffle([...CRASH, ...FLOOD], random);
    const firstOfEvent = (report) => reports.findIndex(({ key }) => key[0] === report.key[0]);
    expect(group(reports)).toEqual(reports.map(firstOfEvent));
  }
});

test('an index that documents were removed from answers as if it never had them', () => {
  const filed = PLACES.map((place, id) => ({
    documentId: id,
    storyId: id % 3,
    outline: outline(new OutlineIndex(), article('1月4日', place)),
  }));
  for (const removed of [2, 15]) {
    const [used, fresh] = [new OutlineIndex(), new OutlineIndex()];
    for (const one of filed) used.add(one);
    for (const { documentId } of filed.slice(0, removed)) used.remove(documentId);
    for (const one of filed.slice(removed)) fresh.add(one);
    const answers = (index) =>
      filed.map((one) => [
        index.nearest(one.outline, 5),
        index.latestOf(one.storyId, 99),
        outline(index, article('1月4日', PLACES[0])),
      ]);
    expect(answers(used)).toEqual(answers(fresh));
  }
});

test('a story that fills its batch holds together', () => {
  const random = seededRandom(2);
  const sentences = CRASH.flatMap(({ text }) => text.split(/[，。]/).filter(Boolean));
  const bags = Array.from({ length: 150 }, (_, at) => {
    const report = {
      title: CRASH[at % CRASH.length].title,
      text: shuffle([...sentences], random)
        .slice(0, 4)
        .join('，'),
    };
    return { report, counts: segmenter.count(report) };
  });
  const texts = [...new Set(bags.flatMap(({ counts }) => [...counts.keys()]))];
  const [words, index] = [new Words(texts, lexicon), new OutlineIndex()];
  const batch = bags.map(({ report, counts }) => {
    const bag = {
      ids: Int32Array.from(counts.keys(), (text) => texts.indexOf(text)),
      counts: Int32Array.from(counts.values()),
    };
    words.count(bag);
    return { report: { ...report, publishedAt: null, storedAt: new Date(0) }, bag };
  });
  for (const [documentId, { report, bag }] of batch.entries()) {
    const own = outlineOf(report, words.of(bag, index), bag.counts);
    expect(chooseStory(index, own)).toBe(documentId === 0 ? undefined : 1);
    index.add({ documentId, storyId: 1, outline: own });
  }
});
