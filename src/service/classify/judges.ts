import type { Method, Verdict } from '../../engine/decision.ts';
import { UserError } from '../../engine/errors.ts';
import { type BayesMethod, BayesModel } from '../../engine/methods/bayes/bayes-model.ts';
import { creditWords } from '../../engine/methods/linear/evidence.ts';
import type { TreeStep } from '../../engine/methods/tree/decision-tree.ts';
import { renumber, type TermBag, wordsOf } from '../../engine/statistics/term-counts.ts';
import type { Content } from '../../engine/text/normalise.ts';
import type { Token } from '../../engine/text/segmenter.ts';
import { bayesVerdict, treeVerdict } from '../../engine/verdicts.ts';
import { mapInSlices } from '../../time-slices.ts';
import type { Follower, Live } from '../live/follower.ts';
import type { SettledTree } from '../live/tree.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';

/** One method's verdicts on a batch of texts. */
export interface Judgement {
  classifier: Classifier;
  revision: number;
  verdicts: readonly (Verdict & { path?: TreeStep[] })[];
  tree?: SettledTree;
  /** How much each word of the text at `index` speaks for the category. */
  weigh(index: number, category: number, tokens: Iterable<Token>): Iterable<[string, number]>;
}

export interface Hearing {
  services: Services;
  classifier: Classifier;
  contents: readonly Content[];
  /** Whether to wait until the models reflect `classifier`, rather than answer from them as they are. */
  mustBeCurrent: boolean;
}

const open = <T>(follower: Follower<T>, { classifier, mustBeCurrent }: Hearing): Live<T> | Promise<Live<T>> =>
  mustBeCurrent || !follower.current?.classifier.categories.isTrained
    ? follower.reach(classifier)
    : follower.get(classifier);

async function judgeLinear(hearing: Hearing): Promise<Judgement> {
  const { services, contents } = hearing;
  const live = await open(services.live.of(hearing.classifier).linear, hearing);
  const { value: model, revision } = live;
  const { multiLabel } = live.classifier.settings;
  const verdicts = await mapInSlices(contents, (content) => model.classify(content, multiLabel));
  return {
    classifier: live.classifier,
    revision,
    verdicts,
    weigh: (index, category, tokens) =>
      creditWords(model.contributions(contents[index], category), contents[index], tokens),
  };
}

async function judgeBayes(hearing: Hearing, method: BayesMethod): Promise<Judgement> {
  const { registry, segmenting, live } = hearing.services;
  const follower = live.of(hearing.classifier).counts;
  const [{ words, bags }, opened] = await Promise.all([
    registry.dictionary(hearing.classifier).then((dictionary) => segmenting.count(dictionary, hearing.contents)),
    open(follower, hearing),
  ]);
  const { value, classifier, revision } = follower.current ?? opened;
  const { counts, termText, termIds } = value;
  const { settings, temperatures, categories } = classifier;
  // Looked up for each text, because a write may be replayed between two slices.
  const model = (): BayesModel =>
    value.derive([method, settings], () => new BayesModel(counts, termText, settings, method));
  const idOf = Int32Array.from(words, (word) => termIds.get(word) ?? 2 ** 31 - 1);
  const termsAt = (index: number): TermBag => renumber(bags[index], idOf);
  return {
    classifier,
    revision,
    verdicts: await mapInSlices(bags, (_, index) => {
      const populated = categories.populated.filter((id) => counts.categoryDocuments(id) > 0);
      return bayesVerdict(model(), termsAt(index), populated, temperatures[method]);
    }),
    weigh(index, category) {
      const terms = termsAt(index);
      return Array.from(model().contributions(terms, category), (weight, at) => [words[bags[index].ids[at]], weight]);
    },
  };
}

/** The tree may still name categories that have been merged or emptied since it was fitted. */
function bringUpToDate<T extends Verdict>(verdict: T, { categories }: Classifier): T {
  const isCurrent = (id: number): boolean =>
    categories.get(id)?.id === id && Boolean(categories.get(id)?.documentCount);
  if (verdict.categories.length > 0 && verdict.categories.every(isCurrent)) return verdict;
  const shares = new Map<number, number>();
  for (const [at, id] of verdict.categories.entries()) {
    const category = categories.get(id);
    if (category?.documentCount) shares.set(category.id, (shares.get(category.id) ?? 0) + verdict.probabilities[at]);
  }
  const refusal = verdict.refusal ?? (shares.size === 0 && verdict.categories.length > 0 ? 'FAILED_LEAF' : null);
  return { ...verdict, refusal, categories: [...shares.keys()], probabilities: [...shares.values()] };
}

async function judgeTree(hearing: Hearing): Promise<Judgement> {
  const { registry, segmenting, live } = hearing.services;
  const follower = live.of(hearing.classifier).tree;
  const { value: tree, classifier } = await open(follower, {
    ...hearing,
    mustBeCurrent: hearing.mustBeCurrent || !follower.current?.value,
  });
  if (!tree)
    throw new UserError('NOT_TRAINED', 'The tree is built when the classifier settles. Call train, or wait a moment.', [
      'method',
    ]);
  const { words, bags } = await segmenting.count(await registry.dictionary(classifier), hearing.contents);
  const verdicts = await mapInSlices(bags, (bag) =>
    bringUpToDate(treeVerdict(tree.model, tree.shape.nodes, wordsOf(bag, words)), classifier),
  );
  return {
    classifier,
    revision: classifier.settledRevision,
    verdicts,
    tree,
    weigh: (index, category) =>
      tree.model.evidence(verdicts[index].path, category).map(({ word, weight }) => [word, weight]),
  };
}

export function judge(method: Method, hearing: Hearing): Promise<Judgement> {
  if (method === 'LINEAR') return judgeLinear(hearing);
  return method === 'TREE' ? judgeTree(hearing) : judgeBayes(hearing, method);
}
