import { type Decision, decide, rankScores, type Score, type Thresholds, type Verdict } from '../../engine/decision.ts';
import type { ReadText } from '../../engine/methods/method.ts';
import { contentHash } from '../../engine/text/content-hash.ts';
import { type Content, compareText } from '../../engine/text/normalise.ts';
import type { Token } from '../../engine/text/segmenter.ts';
import type { Judgement } from './judge.ts';

export interface Evidence {
  word: string;
  weight: number;
  spans: Token[];
}

const MAX_SPANS = 100;
const never = (): boolean => false;

/** The answer for one text. Whatever a caller may not ask for is worked out only on request. */
export class Classification {
  readonly judgement: Judgement;
  readonly content: Content & { key?: string | null };
  readonly decision: Decision;
  /** Finding reprints takes a look at the store, so it waits until a caller asks. */
  isAlreadyStored: () => boolean | Promise<boolean> = never;
  /** Set once the text has been stored, or found to be there. */
  stored?: { key: string; beganStory: boolean };
  readonly #index: number;

  constructor(judgement: Judgement, index: number, content: Classification['content'], thresholds: Thresholds) {
    this.judgement = judgement;
    this.content = content;
    this.decision = decide(judgement.verdicts[index], thresholds, judgement.classifier.categories.links);
    this.#index = index;
  }

  get key(): string {
    return this.content.key ?? contentHash(this.content);
  }

  get text(): ReadText {
    return this.judgement.texts[this.#index];
  }

  /** A settle answers it again, once its vector is made. */
  get isProvisional(): boolean {
    return this.judgement.lacking.has(this.#index);
  }

  get verdict(): Verdict {
    return this.judgement.verdicts[this.#index];
  }

  /** Best first. */
  scores(first: number): Score[] {
    return rankScores(this.verdict, first);
  }

  /** Strongest first, for or against. */
  evidence(tokens: Iterable<Token>, first: number): Evidence[] {
    const [best] = this.scores(1);
    if (!best) return [];
    const strongest = [...this.judgement.weigh(this.#index, best.category, tokens)]
      .filter(([, weight]) => weight !== 0)
      .sort((left, right) => Math.abs(right[1]) - Math.abs(left[1]) || compareText(left[0], right[0]))
      .slice(0, first);
    const byWord = new Map(strongest.map(([word, weight]) => [word, { word, weight, spans: [] as Token[] }]));
    for (const token of tokens) {
      const spans = byWord.get(token.term)?.spans;
      if (spans && spans.length < MAX_SPANS) spans.push(token);
    }
    return [...byWord.values()];
  }
}
