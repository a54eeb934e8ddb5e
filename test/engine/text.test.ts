import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentHash } from '../../src/engine/text/content-hash.ts';
import { foldUnit } from '../../src/engine/text/fold-table.ts';
import { normalise, searchWords } from '../../src/engine/text/normalise.ts';
import { Segmenter } from '../../src/engine/text/segmenter.ts';

const terms = (text, dictionary?) => new Segmenter(dictionary).tokens({ text }).map((token) => token.term);

describe('normalising', () => {
  test.each([
    ['客車側翻', '客车侧翻'],
    ['ＧＤＰ', 'gdp'],
    ['\ufeff地\u200b震\0', '地震'],
    ['　地震&nbsp&nbsp;\r\n余震 ', '地震余震'],
    ['长宁 发生 6.0 级 地震 ， 2 人 受伤 。 𠮷 a', '长宁发生6.0级地震,2人受伤。𠮷a'],
    ['New  York 🔥 5 G', 'new york 🔥 5 g'],
    ['⻓江沿岸居⺠ ⼈ ⾞ ⻑', '长江沿岸居民人车长'],
    ['AT&amp;T 和 R&D', 'at&t和r&d'],
    ['臺北市為民眾服務', '台北市为民众服务'],
    ['著名的乾隆', '著名的乾隆'],
    ['地\ud83d震\udd25🔥', '地震🔥'],
  ])('%j becomes %j', (text, expected) => expect(normalise(text)).toBe(expected));

  test('folding twice changes nothing', () => {
    const folded = Array.from({ length: 0x10000 }, (_, unit) => foldUnit(unit));
    expect(folded.filter((unit) => foldUnit(unit) !== unit)).toEqual([]);
  });

  test('a search is split into words before its spaces are dropped', () => {
    expect(searchWords(' 客車　侧翻 ⻓江 客车 ')).toEqual(['客车', '侧翻', '长江']);
  });

  test('default keys are those of the first release', () => {
    const everyUnit = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit)).join('');
    expect(contentHash({ text: everyUnit })).toBe('28c06f0b731f7d32be81ab8c931d2526');
    expect(contentHash({ title: '⻓江 大桥', text: '客車 側翻，&nbsp;ＧＤＰ' })).toBe(
      '08fd529f7ca705f78419637929950134',
    );
  });

  test('contents that normalise alike share a hash, and a title is not text', () => {
    expect(contentHash({ text: '客車側翻 ' })).toBe(contentHash({ title: null, text: '客车侧翻' }));
    expect(contentHash({ title: '客车', text: '侧翻' })).not.toBe(contentHash({ text: '客车 侧翻' }));
  });
});

describe('segmenting', () => {
  test('Latin words stay whole', () => {
    expect(terms('WHO通报H7N9疫情，5G café')).toEqual(['who', '通报', 'h7n9', '疫情', '5g', 'café']);
  });

  test('stop words, punctuation, bare numbers, addresses and very long tokens are no terms', () => {
    expect(terms(`地震的3.5，！${'a'.repeat(6000)} https://example.com/a/b?c=d，余震`)).toEqual(['地震', '余震']);
  });

  test('spaces part whole words, but do not break one', () => {
    expect(terms('地震 震级 消防\n员')).toEqual(['地震', '震级', '消防员']);
    expect(terms('消 防 员 扑 灭 火 灾')).toEqual(terms('消防员扑灭火灾'));
  });

  test('words after an emoji or a rare character survive', () => {
    expect(terms('现场🔥消防扑灭火灾')).toEqual(['现场', '消防', '扑灭', '火灾']);
    expect(terms('𠮷村地震')).toContain('地震');
  });

  test('own words are matched first, but not inside a Latin word', () => {
    const dictionary = { words: ['蓝焰侠', 'ai'], stopWords: ['赶到'] };
    expect(terms('蓝焰侠赶到火场 AI rain', dictionary)).toEqual(['蓝焰侠', '火场', 'ai', 'rain']);
  });

  test('every span points at its term in the original text and splits no pair', () => {
    const piece = fc.constantFrom('客車', '地震', 'ＧＤＰ', '🔥', '𠮷', '\ud83d', '&nbsp;', ' ', '\0', '，', '5', 'é');
    const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      const text = pieces.join('');
      for (const { term, start, end } of new Segmenter().tokens({ text })) {
        expect(normalise(text.slice(start, end))).toBe(term);
        expect(term.isWellFormed()).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
