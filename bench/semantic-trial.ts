import { readConfig } from '../src/config.ts';
import { Encoders } from '../src/encoder/encoders.ts';
import { DEFAULT_ENCODER } from '../src/encoder/hub.ts';
import type { Corpus, CorpusDocument } from '../src/engine/corpus.ts';
import { decide, rankScores, type Verdict } from '../src/engine/decision.ts';
import { contextOf, fitModel } from '../src/engine/evaluation/evaluate.ts';
import type { Model } from '../src/engine/methods/method.ts';
import { textsToEncode } from '../src/engine/methods/semantic/prompts.ts';
import { compareText } from '../src/engine/text/normalise.ts';
import { POOL_CHARACTERS, POOL_DOCUMENTS } from '../src/service/vectors/corpus-vectors.ts';
import { sample } from './conditions.ts';
import type { Example, Split } from './corpora.ts';
import { toCorpus } from './engine-corpus.ts';
import { mean } from './report.ts';
import type { Run } from './run.ts';
import { VectorCache } from './vector-cache.ts';

/** Names matter to SEMANTIC, and two corpora have English ones. */
const CHINESE_NAMES: Record<string, string> = {
  ...{ education: '教育', entertainment: '娱乐', finance: '财经', game: '游戏', politics: '时政', realty: '房产' },
  ...{ science: '科技', society: '社会', sports: '体育', stocks: '股票', tech: '科技', story: '故事', culture: '文化' },
  ...{ house: '房产', car: '汽车', edu: '教育', military: '军事', travel: '旅游', world: '国际', stock: '股票' },
  agriculture: '农业',
};

export const readNamed = (run: Run, name: string, split: Split): Example[] =>
  run.read(name, split).map((own) => ({ ...own, labels: own.labels.map((label) => CHINESE_NAMES[label] ?? label) }));

export interface Start {
  labelled: readonly Example[];
  /** Their labels are not read. */
  unlabelled: readonly Example[];
}

/** Keeps `each` labels of every category, drawn by `seed`. */
export function drawLabels(examples: readonly Example[], each: number, seed: number): Start {
  const counts = new Map<string, number>();
  const start = { labelled: [] as Example[], unlabelled: [] as Example[] };
  for (const example of sample(examples, examples.length, seed)) {
    const count = counts.get(example.labels[0]) ?? 0;
    counts.set(example.labels[0], count + 1);
    (count < each ? start.labelled : start.unlabelled).push(example);
  }
  return start;
}

/** Shares of the test's documents on topic, except `falseAlarms`, which is of the others. */
export type Outcome = Record<
  'semantic' | 'characters' | 'linear' | 'confidence' | 'encoded' | 'accepted' | 'falseAlarms',
  number
>;

export type Trial = (start: Start, test: readonly Example[]) => Promise<Outcome>;

async function encodeCorpus(cache: VectorCache, start: Start, test: readonly Example[]): Promise<Corpus> {
  const corpus = toCorpus(start.labelled, test);
  const categoryTexts = corpus.categoryNames.map((name, id) => {
    const documentCount = corpus.documents.filter(({ categories }) => categories.includes(id)).length;
    return { id, name, description: null, seedWords: [], documentCount };
  });
  const prompts = await cache.attach(textsToEncode(categoryTexts).map((text) => ({ text })));
  const pool = (await cache.attach(start.unlabelled)).sort((left, right) => compareText(left.hash, right.hash));
  return {
    ...corpus,
    categoryTexts,
    documents: await cache.attach(corpus.documents),
    heldOut: await cache.attach(corpus.heldOut),
    vectors: {
      encoding: { encoder: DEFAULT_ENCODER, fingerprint: '', labelledCount: 0, unlabelledCount: 0 },
      prompts: new Map(prompts.map(({ text, vector }) => [text, vector])),
      unlabelled: pool
        .slice(0, POOL_DOCUMENTS)
        .map(({ title, text, vector }) => ({ title, text: text.slice(0, POOL_CHARACTERS), vector })),
    },
  };
}

function measure(corpus: Corpus): Outcome {
  const context = contextOf(corpus, 'SEMANTIC');
  const [semantic, linear] = [fitModel(corpus, 'SEMANTIC'), fitModel(corpus, 'LINEAR')] as Model[];
  const onTopic = corpus.heldOut.filter(({ categories }) => categories.length > 0);
  const offTopic = corpus.heldOut.filter(({ categories }) => categories.length === 0);
  const share = (holds: (document: CorpusDocument, at: number) => unknown, documents = onTopic): number =>
    mean(documents.map((document, at) => Number(holds(document, at))));
  const isRight = (verdict: Verdict, { categories }: CorpusDocument): boolean =>
    categories.includes(rankScores(verdict, 1)[0]?.category);
  const verdicts = onTopic.map((document) => semantic.score(document, context));
  const accepted = (verdict: Verdict): readonly number[] => decide(verdict, corpus.settings).accepted;
  return {
    semantic: share((document, at) => isRight(verdicts[at], document)),
    characters: share((document) => isRight(semantic.score({ ...document, vector: undefined }, context), document)),
    linear: share((document) => isRight(linear.score(document, context), document)),
    confidence: share((_, at) => rankScores(verdicts[at], 1)[0]?.probability ?? 0),
    encoded: share((document) => semantic.needsVector?.(document, context)),
    accepted: share(({ categories }, at) => categories.includes(accepted(verdicts[at])[0])),
    falseAlarms: share((document) => accepted(semantic.score(document, context)).length > 0, offTopic),
  };
}

/** Gives `use` a way to fit and score SEMANTIC as a settle would, with the default encoder. */
export async function withTrials(cacheFile: string | undefined, use: (trial: Trial) => Promise<void>): Promise<void> {
  const encoders = new Encoders(readConfig(process.env));
  try {
    await encoders.fetch(DEFAULT_ENCODER);
    const cache = new VectorCache(await encoders.open(DEFAULT_ENCODER), cacheFile);
    await use(async (start, test) => measure(await encodeCorpus(cache, start, test)));
  } finally {
    await encoders.close();
  }
}

/** The mean of several draws. */
export async function averaged(draws: number, draw: (seed: number) => Promise<Outcome>): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for (let seed = 1; seed <= draws; seed++) outcomes.push(await draw(seed));
  const fields = Object.keys(outcomes[0]) as (keyof Outcome)[];
  return Object.fromEntries(fields.map((field) => [field, mean(outcomes.map((one) => one[field]))])) as Outcome;
}
