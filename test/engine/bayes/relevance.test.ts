import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toCorpus } from '../../../bench/engine-corpus.ts';
import { contextOf, fitModel, scoreHeldOut } from '../../../src/engine/evaluation/evaluate.ts';
import { countsOf } from '../../../src/engine/methods/statistics.ts';
import { Segmenter } from '../../../src/engine/text/segmenter.ts';

const SAMPLE = readFileSync('sample/reports.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const [training, heldOut] = [0, 1].map((half) => SAMPLE.filter((_, at) => at % 2 === half));
const onTopic = training.filter(({ labels }) => labels.length > 0);
const corpusOf = (documents) => toCorpus(documents, heldOut, new Segmenter());

/** The shares of on-topic and of off-topic documents that are found relevant. */
function passing(corpus, method) {
  const verdicts = scoreHeldOut(corpus, method);
  return [true, false].map((isOnTopic) => {
    const own = verdicts.filter((_, at) => corpus.heldOut[at].categories.length > 0 === isOnTopic);
    return own.filter(({ relevance }) => relevance >= 0.5).length / own.length;
  });
}

test.each(['BAYES', 'WEIGHTED_BAYES'])('off-topic examples make %s find less of other news relevant', (method) => {
  const [, before] = passing(corpusOf(onTopic), method);
  const [kept, after] = passing(corpusOf(training), method);
  expect(after).toBeLessThan(before);
  expect(after).toBeLessThan(0.35);
  expect(kept).toBeGreaterThan(0.9);
});

test("off-topic examples that use a category's words make TREE turn such texts away", () => {
  const drill = (place) => ({ text: `${place}举行演习，模拟起火后消防员扑灭明火，演练火灾疏散`, labels: [] });
  const drills = ['学校', '商场', '医院', '车站', '社区', '工厂', '酒店', '机场'].map(drill);
  const relevanceAfter = (documents) =>
    scoreHeldOut(toCorpus(documents, [drill('图书馆')], new Segmenter()), 'TREE')[0].relevance;
  expect(relevanceAfter(onTopic)).toBeGreaterThanOrEqual(0.5);
  expect(relevanceAfter([...onTopic, ...drills])).toBeLessThan(0.5);
});

describe.each(['BAYES', 'WEIGHTED_BAYES'])('%s', (method) => {
  test('turns a false alarm away as soon as it has been corrected, with no new fit', () => {
    const corpus = corpusOf(onTopic);
    const [model, context] = [fitModel(corpus, method), contextOf(corpus, method)];
    const relevanceOf = (document) => model.score({ ...document, words: corpus.termText }, context).relevance;
    const alarms = corpus.heldOut.filter((own) => own.categories.length === 0 && relevanceOf(own) >= 0.5);
    expect(alarms.length).toBeGreaterThan(0);
    for (const alarm of alarms) {
      countsOf(corpus).add(alarm);
      expect(relevanceOf(alarm)).toBeLessThan(0.5);
      countsOf(corpus).remove(alarm);
    }
  });

  test('as published turns away nothing that it has words for', () => {
    const corpus = corpusOf(training);
    const verdicts = scoreHeldOut({ ...corpus, settings: { ...corpus.settings, asPublished: true } }, method);
    expect(new Set(verdicts.filter(({ refusal }) => !refusal).map(({ relevance }) => relevance))).toEqual(new Set([1]));
  });
});
