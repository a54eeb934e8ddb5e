import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../src/ingest/crawl/fingerprint.ts';
import { Reprints } from '../../../src/ingest/crawl/reprints.ts';

const bulletin = (place: string, magnitude: number | string) =>
  `据地震台网测定，${place}发生${magnitude}级地震，震源深度10公里。目前没有人员伤亡报告，当地交通正常，供电正常，通信正常。有关部门已经启动应急响应，请居民不要恐慌，注意防范余震。`;
const BULLETIN = bulletin('青川县', 5.2);
const REPORT = Array.from({ length: 60 }, (_, village) => `第${village}村已经恢复供电。`).join('\n');

const isRepeated = (first: string, second: string) => new Reprints([fingerprintOf(first)]).has(fingerprintOf(second));

test.each([
  ['other credits', `示例社5月7日电 ${BULLETIN}\n责任编辑：甲`, `${BULLETIN}（来源：示例网）\n责任编辑：乙`],
  ['Traditional characters', BULLETIN, BULLETIN.replace('发生', '發生')],
  ['a sentence added', BULLETIN, `${BULLETIN}欢迎关注后续报道。`],
  ['its end cut', REPORT, REPORT.split('\n').slice(0, 54).join('\n')],
  ['some words changed in a long text', REPORT, REPORT.replace(/(第1\d?[15]村)已经/g, '$1现已')],
])('a copy with %s is a reprint', (_, original, copy) => {
  expect([isRepeated(original, copy), isRepeated(copy, original)]).toEqual([true, true]);
});

test.each([
  ['another place', bulletin('北川县', 5.2)],
  ['another number', bulletin('青川县', 5.3)],
  ['another subject', REPORT],
])('a bulletin with %s is not', (_, other) => expect(isRepeated(BULLETIN, other)).toBe(false));

test('among thousands of bulletins from one template, only true reprints are found', () => {
  const reprints = new Reprints(Array.from({ length: 5000 }, (_, number) => fingerprintOf(bulletin('青川县', number))));
  expect(reprints.has(fingerprintOf(`${bulletin('青川县', 4321)}欢迎关注。`))).toBe(true);
  expect(reprints.has(fingerprintOf(bulletin('青川县', 5000)))).toBe(false);
});

test('a fingerprint stays short', () => expect(fingerprintOf(REPORT).length).toBeLessThanOrEqual(220));
