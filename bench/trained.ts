import { decide, rankScores, type Verdict } from '../src/engine/decision.ts';
import { fitLinear } from '../src/engine/methods/linear/fit-linear.ts';
import { LinearModel } from '../src/engine/methods/linear/linear-model.ts';
import { DEFAULT_SETTINGS } from '../src/engine/settings.ts';
import type { Example } from './corpora.ts';
import { toCorpus } from './engine-corpus.ts';

/** LINEAR in the engine, from raw text and with the default settings. */
export class Trained {
  readonly #model: LinearModel;
  readonly #names: readonly string[];
  readonly #isMultiLabel: boolean;

  constructor(examples: readonly Example[]) {
    const { documents, categoryNames, settings } = toCorpus(examples);
    this.#model = new LinearModel(fitLinear(documents, settings.multiLabel));
    this.#names = categoryNames;
    this.#isMultiLabel = settings.multiLabel;
  }

  verdict(example: Example): Verdict {
    return this.#model.classify(example, this.#isMultiLabel);
  }

  /** For each example, the category with the best score. */
  best(examples: readonly Example[]): string[][] {
    return examples.map((example) => rankScores(this.verdict(example), 1).map(({ category }) => this.#names[category]));
  }

  /** For each example, the categories that a caller gets. */
  accepted(examples: readonly Example[]): string[][] {
    return examples.map((example) =>
      decide(this.verdict(example), DEFAULT_SETTINGS).accepted.map((category) => this.#names[category]),
    );
  }
}
