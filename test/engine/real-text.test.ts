import { describe, expect, test } from 'vitest';
import { arrangeCorpus } from '../../src/engine/corpus.ts';
import { decide } from '../../src/engine/decision.ts';
import { fitLinear } from '../../src/engine/methods/linear/fit-linear.ts';
import { LinearModel } from '../../src/engine/methods/linear/linear-model.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { foldGroups } from '../../src/engine/reprints/fold-groups.ts';
import { doubtOf } from '../../src/engine/review/doubt.ts';
import { DEFAULT_SETTINGS } from '../../src/engine/settings.ts';
import { contentHash } from '../../src/engine/text/content-hash.ts';

/** A made-up language: words of two characters, some of them shared and some more usual in one topic. */
function language(seed, topicalShare = 0.25) {
  const random = seededRandom(seed);
  const pick = (count) => Math.floor(count * random() ** 2);
  const spell = (number) => String.fromCharCode(0x4e00 + ((number * 7) % 2003), 0x5800 + ((number * 13) % 1999));
  const word = (topic) => spell(random() < topicalShare ? 1000 + 300 * topic + pick(300) : pick(1000));
  const text = (topic, words) =>
    Array.from({ length: words }, (_, at) => word(topic) + (at % 6 === 5 ? '，' : '')).join('');
  return (count, topics, words) =>
    Array.from({ length: count }, (_, at) => {
      const topic = topics[at % topics.length];
      return { text: text(topic, words), categories: [topic] };
    });
}

function train(documents) {
  const snapshot = fitLinear(
    documents.map((document, id) => ({ ...document, id })),
    false,
  );
  const model = new LinearModel(snapshot);
  const answer = (document) => decide(model.classify(document, false), DEFAULT_SETTINGS).accepted[0];
  const share = (tests, isCounted) => tests.filter((own) => isCounted(answer(own), own)).length / tests.length;
  return {
    snapshot,
    model,
    right: (tests) => share(tests, (given, { categories }) => given === categories[0]),
    accepted: (tests) => share(tests, (given) => given !== undefined),
    given: (tests, category) => share(tests, (given) => given === category),
  };
}

const TOPICS = [0, 1, 2, 3];

describe('training text as users have it', () => {
  const write = language(1);
  const [reports, tests] = [write(160, TOPICS, 80), write(300, TOPICS, 80)];
  const plain = train(reports).right(tests);
  const edited = (edit, copies) =>
    reports.flatMap((report) =>
      Array.from({ length: copies }, (_, at) => ({ ...report, text: edit(report.text, at) })),
    );

  test.each([
    ['reprinted with credits', (text, at) => `【转载】${text}（来源：${'甲乙丙丁戊'[at]}网）`, 5],
    ['reprinted with dates and serial numbers', (text, at) => `5月${at + 1}日 ${text} 编号${at}731`, 5],
    ['copied with slips', (text, at) => text.replace(/./g, (own, place) => ((place + 9 * at) % 45 ? own : '的')), 5],
    ['with spaces between words', (text) => text.replace(/../g, '$& '), 1],
    ['with spaces between characters', (text) => [...text].join(' '), 1],
  ])('%s is as good as plain text', (_, edit, copies) => {
    expect(plain).toBeGreaterThan(0.9);
    expect(train(edited(edit, copies)).right(tests)).toBeGreaterThan(plain - 0.02);
  });

  test('a corpus is in the same order however it was spaced', () => {
    const order = (documents) =>
      arrangeCorpus({
        documents: documents.map((document, id) => ({ ...document, id, hash: contentHash(document) })),
        heldOut: [],
        categories: TOPICS.map((id) => ({ id, name: `${id}` })),
        termText: [],
        settings: DEFAULT_SETTINGS,
      }).documents.map(({ id }) => id);
    expect(order(edited((text) => text.replace(/../g, '$& '), 1))).toEqual(order(reports));
  });

  test('spaces do not make a text long enough to be learned in passages', () => {
    const articles = write(8, TOPICS, 900).map((own) => ({ ...own, text: [...own.text].join(' ') }));
    expect(train(articles).snapshot.documentIds).toHaveLength(8);
  });

  test('a few very long documents reject no ordinary one for its length', () => {
    expect(train(write(4, TOPICS, 8000)).right(tests)).toBeGreaterThan(0.9);
  });

  test('trained on reports, it accepts their headlines, and not other news, shorter or a few times longer', () => {
    const model = train(reports);
    expect(model.right(language(2, 0.5)(300, TOPICS, 10))).toBeGreaterThan(0.85);
    for (const words of [10, 80, 200]) expect(model.accepted(write(300, [4, 5, 6], words))).toBeLessThan(0.03);
  });
});

test.each([
  ['one category', () => [1]],
  ['their own categories', (categories) => categories],
  ['off-topic examples', () => []],
])('a category of 1 in 100 is found beside others that are %s', (_, relabel) => {
  const write = language(3, 0.3);
  const rest = [1, 2, 3, 4];
  const others = write(5940, rest, 12).map((own) => ({ ...own, categories: relabel(own.categories) }));
  const model = train([...write(60, [0], 12), ...others]);
  const [recall, falseAlarms] = [model.given(write(300, [0], 12), 0), model.given(write(5000, rest, 12), 0)];
  expect((2 * recall) / (1 + recall + 99 * falseAlarms)).toBeGreaterThan(0.65);
});

test('bulletins from one template are spread over the folds', () => {
  const bulletins = Array.from({ length: 40 }, (_, at) => ({
    text: `据地震台网测定，${String.fromCharCode(0x6000 + at, 0x7000 + at)}县发生${at}级地震，震源深度十千米，暂无人员伤亡报告。`,
    categories: [0],
  }));
  expect(new Set(foldGroups(bulletins)).size).toBe(40);
});

test('the fit of a large corpus finds its flipped labels', () => {
  const documents = language(4)(2000, TOPICS, 950).map((own, at) =>
    at % 101 === 0 ? { ...own, categories: [(own.categories[0] + 1) % 4] } : own,
  );
  expect(
    train(documents)
      .snapshot.suspects.slice(0, 20)
      .toSorted((a, b) => a.id - b.id),
  ).toEqual(Array.from({ length: 20 }, (_, at) => ({ id: 101 * at, suggestion: (101 * at) % 4 })));
});

test('doubt is highest at either threshold, and low for what is plain', () => {
  const doubt = (relevance, probabilities, settings = {}) =>
    doubtOf(
      { categories: [0, 1], probabilities, relevance, refusal: null, isMultiLabel: false },
      { ...DEFAULT_SETTINGS, ...settings },
    );
  const atThresholds = [
    doubt(0.5, [1, 0]),
    doubt(1, [0.5, 0.5]),
    doubt(0.8, [1, 0], { minRelevance: 0.8 }),
    doubt(1, [0.9, 0.1], { minConfidence: 0.9 }),
  ];
  expect(atThresholds).toEqual(atThresholds.map(() => expect.closeTo(1, 9)));
  expect(Math.max(doubt(0.01, [0.5, 0.5]), doubt(0.99, [0.99, 0.01]))).toBeLessThan(0.05);
  expect(doubt(1, [1, 0], { minRelevance: 0, minConfidence: 0 })).toBe(0);
});
