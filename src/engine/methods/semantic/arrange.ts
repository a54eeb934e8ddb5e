import { asExample } from '../../category-text.ts';
import type { Corpus } from '../../corpus.ts';
import type { CorpusVectors } from '../../encoding.ts';
import type { Example } from './example.ts';
import { spelledOut } from './learner.ts';
import { ORDINARY_TEXTS } from './ordinary-texts.ts';
import { promptsOf } from './prompts.ts';
import { fitTopic, type Topic, topicLogOdds } from './topic.ts';
import { mean, unit, type Vector } from './vectors.ts';

export interface Arranged {
  topic: Topic;
  centre: Vector;
  /** One for each category. */
  names: Example[];
  labelled: Example[];
  unlabelled: (Example & { topicLogOdds: number })[];
}

// The centre is drawn towards the mean of ordinary text, as if by this many documents, which steadies a small corpus.
const ORIGIN_WEIGHT = 10;
// Unlabelled documents need no id: they are forgotten by fitting again, and never one by one.
const NO_DOCUMENT = -(2 ** 31);

/** Finds the topic, and centres the vectors, since what all texts have in common tells none apart. */
export function arrange(
  { categoryTexts: categories = [], documents }: Corpus,
  { unlabelled, prompts }: CorpusVectors,
): Arranged {
  const vectorOf = (text: string): Vector => unit(prompts.get(text) as Int8Array);
  const meanings = categories.map((each) => unit(mean(promptsOf(each).map((group) => mean(group.map(vectorOf))))));
  const columnOf = new Map(categories.map(({ id }, column) => [id, column]));
  const labelled = documents.map(({ id, title, text, categories: own, vector }) => ({
    ...{ id, title, text, categories: own },
    columns: own.map((category) => columnOf.get(category) as number),
    vector: vector && unit(vector),
  }));
  const encoded = labelled.filter((example): example is typeof example & Example => example.vector !== undefined);
  const topic = fitTopic(meanings, encoded, ORDINARY_TEXTS.map(vectorOf));
  const others = unlabelled.map(({ title, text, vector: bytes }) => {
    const vector = unit(bytes);
    return {
      id: NO_DOCUMENT,
      title,
      text,
      categories: [],
      columns: [],
      vector,
      topicLogOdds: topicLogOdds(vector, topic),
    };
  });

  const onTopic = [...encoded, ...others.filter((other) => other.topicLogOdds > 0)].map(({ vector }) => vector);
  const centre = mean([...onTopic, ...Array(ORIGIN_WEIGHT).fill(topic.origin)]);
  const centred = <Item extends { vector?: Vector }>(example: Item): Item & { vector: Vector } => ({
    ...example,
    vector: unit(example.vector ?? centre, centre),
  });
  // Names resemble each other more than any document, so they are centred on their own mean.
  const middleOfNames = mean(meanings);
  const names = categories.map((category, column) => ({
    ...asExample(category),
    isSpelled: spelledOut([category]).length > 0,
    columns: [column],
    vector: unit(meanings[column], middleOfNames),
  }));
  return { topic, centre, names, labelled: labelled.map(centred), unlabelled: others.map(centred) };
}
