import { expect, test } from 'vitest';
import { stratifiedFolds } from '../../src/engine/evaluation/folds.ts';
import { fingerprintOf } from '../../src/engine/reprints/fingerprint.ts';
import { countReprints, reprintGroups } from '../../src/engine/reprints/groups.ts';
import { Reprints, reprintKeys } from '../../src/engine/reprints/reprints.ts';

const bulletin = (place: string, magnitude: number | string) =>
  `据地震台网测定，${place}发生${magnitude}级地震，震源深度10公里。目前没有人员伤亡报告，当地交通正常，供电正常，通信正常。有关部门已经启动应急响应，请居民不要恐慌，注意防范余震。`;
const BULLETIN = bulletin('青川县', 5.2);
const REPORT = Array.from({ length: 60 }, (_, village) => `第${village}村已经恢复供电。`).join('\n');
const ESSAY = Array.from({ length: 30 }, (_, at) => `${String.fromCharCode(0x5c00 + at)}村的道路已经恢复通行。`).join(
  '',
);
const HEADLINE = '青川县发生5.2级地震 暂无伤亡报告';

const print = (text: string) => fingerprintOf({ text });
const isRepeated = (first: string, second: string) => new Reprints([print(first)]).has(print(second));

test.each([
  ['other credits', `示例社5月7日电 ${BULLETIN}\n责任编辑：甲`, `${BULLETIN}（来源：示例网）\n责任编辑：乙`],
  ['Traditional characters', BULLETIN, BULLETIN.replace('发生', '發生')],
  ['spaces between its characters', BULLETIN, [...BULLETIN].join(' ')],
  ['a sentence added', BULLETIN, `${BULLETIN}详情正在核实之中。`],
  ['another ending', `${BULLETIN}详情正在核实之中。`, `${BULLETIN}我们将继续跟进。`],
  ['its end cut', REPORT, REPORT.split('\n').slice(0, 54).join('\n')],
  ['some words changed in a long text', ESSAY, ESSAY.replace('尐村的道路已经', '尐村的道路现已')],
  ['a label before a headline', HEADLINE, `【转载】${HEADLINE}`],
  ['other credits after a headline', `${HEADLINE}_示例新闻`, `${HEADLINE} 来源：示例网 编辑：乙`],
])('a copy with %s is a reprint, and shares a key', (_, original, copy) => {
  expect(copy).not.toBe(original);
  expect([isRepeated(original, copy), isRepeated(copy, original)]).toEqual([true, true]);
  expect(reprintKeys(print(copy)).filter((key) => reprintKeys(print(original)).includes(key))).not.toEqual([]);
});

test.each([
  ['another place', BULLETIN, bulletin('北川县', 5.2)],
  ['another number', BULLETIN, bulletin('青川县', 5.3)],
  ['no decimal point', BULLETIN, bulletin('青川县', 52)],
  ['another place at its end', `${BULLETIN}震中位于青川县。`, `${BULLETIN}震中位于汶川县。`],
  ['another place at the start of a long text', `青川县通报灾情。${ESSAY}`, `北川县通报灾情。${ESSAY}`],
  [
    'another figure in a long text',
    `${ESSAY}共转移12人。${REPORT.slice(0, 99)}`,
    `${ESSAY}共转移3人。${REPORT.slice(0, 99)}`,
  ],
  ['another subject', BULLETIN, REPORT],
  ['another place in a headline', HEADLINE, HEADLINE.replace('青川', '北川')],
  ['another place in brackets', '【青川县】今日发布暴雨橙色预警信号', '【北川县】今日发布暴雨橙色预警信号'],
  ['a figure added to a headline', '青川县一处居民楼发生火灾', '青川县一处居民楼发生火灾，已致3人受伤'],
])('a bulletin with %s is not', (_, one, other) => {
  expect([isRepeated(one, other), isRepeated(other, one)]).toEqual([false, false]);
});

test('a title counts only where the text says little', () => {
  const titled = (text: string) => ['青川县地震', '北川县火灾'].map((title) => ({ title, text }));
  expect([...reprintGroups(titled(BULLETIN))]).toEqual([0, 0]);
  expect([...reprintGroups(titled('详情见图'))]).toEqual([0, 1]);
});

test('among thousands of bulletins from one template, only true reprints are found', () => {
  const reprints = new Reprints(Array.from({ length: 5000 }, (_, number) => print(bulletin('青川县', number))));
  expect(reprints.has(print(`${bulletin('青川县', 4321)}详情正在核实之中。`))).toBe(true);
  expect(reprints.has(print(bulletin('青川县', 5000)))).toBe(false);
});

test('a fingerprint stays short', () => expect(print(REPORT).length).toBeLessThanOrEqual(427));

test('reprints stay in one fold, and are counted where they do not', () => {
  const originals = Array.from({ length: 20 }, (_, number) => ({ text: bulletin('青川县', number) }));
  const copies = originals.map(({ text }) => ({ text: `【转载】${text}` }));
  const documents = [...copies, { text: REPORT }, ...originals];
  const folds = stratifiedFolds(
    documents.map(() => [0]),
    5,
    5,
    reprintGroups(documents),
  );
  const pick = (indexes: number[]) => indexes.map((index) => documents[index]);
  expect(folds.map(({ training, validation }) => countReprints(pick(validation), pick(training)))).toEqual([
    0, 0, 0, 0, 0,
  ]);
  expect(countReprints([...copies, { text: REPORT }], originals)).toBe(20);
});
