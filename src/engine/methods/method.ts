import type { Corpus } from '../corpus.ts';
import type { Verdict } from '../decision.ts';
import type { Encoding } from '../encoding.ts';
import type { Hierarchy } from '../hierarchy.ts';
import type { Settings } from '../settings.ts';
import type { TermBag, TermCounts } from '../statistics/term-counts.ts';
import type { Content } from '../text/normalise.ts';
import type { Token } from '../text/segmenter.ts';
import type { LinearSnapshot } from './linear/snapshot.ts';

/** What a method needs of a text. The caller prepares only that, which keeps the engine pure and synchronous. */
export type Reading = 'characters' | 'terms' | 'vector';

/** A text with the readings that its method declares. */
export interface ReadText extends Content {
  terms?: TermBag;
  /** What the ids of `terms` stand for. The texts of a batch share it. */
  words?: readonly string[];
  vector?: Int8Array;
}

/** The exact counts over the training documents, with their vocabulary. */
export interface TermStatistics {
  counts: TermCounts;
  termText: readonly string[];
  termIds: ReadonlyMap<string, number>;
}

/** The classifier at the moment of asking, which may be later than the fit. */
export interface Context {
  settings: Settings;
  /** The categories that can be answers, by name. */
  categories: readonly number[];
  /** For a method with `readsStatistics`. */
  statistics?: TermStatistics;
}

export interface TrainingText extends Content {
  id: number;
  categories: readonly number[];
}

/** How the training documents changed. */
export interface Edit {
  removed: readonly TrainingText[];
  added: readonly TrainingText[];
  /** The categories after the edit, for a model that learns their names and descriptions. */
  classifier?: { categories: Hierarchy };
}

/** Told the share of the work done. */
export type Progress = (share: number) => void;

export interface Model {
  score(text: ReadText, context: Context): Verdict;
  /** How much each word speaks for the category. `tokens` says where the text's words are. */
  explain(text: ReadText, category: number, tokens: Iterable<Token>, context: Context): Iterable<[string, number]>;
  /**
   * Learns and forgets in short steps, between which the model can answer. Without it, writes count at the next settle.
   */
  update?(edit: Edit): (() => void)[];
  /** The encoder, for a model that reads vectors. Only the texts that `needsVector` picks are sent to it. */
  readonly encoding?: Encoding;
  needsVector?(text: ReadText, context: Context): boolean;
  /** What `rankSuspects` would give, if the fit has already worked it out. */
  readonly suspects?: readonly Suspect[];
  featureCount(context: Context): number;
  /** Roughly what it holds in memory. */
  readonly bytes: number;
}

/** Something that is computed from a corpus and stored. `Fitted` names categories by the corpus's `categoryIds`. */
export interface Fitter<Fitted = unknown> {
  /** Raised when `Fitted` changes, so that what is stored is fitted again. */
  format: number;
  reads: readonly Reading[];
  /** Equal corpora give equal results. Null if the corpus is too small. */
  fit(corpus: Corpus, report: Progress): Fitted | null;
  encode(fitted: Fitted): Uint8Array<ArrayBuffer>;
  /** May keep views of `buffer`. */
  decode(buffer: ArrayBuffer): Fitted;
}

export interface Suspect {
  id: number;
  /** The best other category of a model that had not learned the document; null if that says off topic. */
  suggestion: number | null;
}

/** A way to classify. */
export interface Method<Fitted = unknown> extends Fitter<Fitted> {
  /** It scores from the term statistics, which every write keeps exact, and so `Fitted` need not hold them. */
  readsStatistics?: boolean;
  /** It is fitted, evaluated and served only while it is the classifier's `method`. */
  isOptional?: boolean;
  /** What stands in before the first fit. Without it, the method cannot answer until then. */
  unfitted?(): Fitted;
  /** May take over the arrays of `fitted`. */
  open(fitted: Fitted): Model;
  /**
   * The LINEAR snapshot to export as a model file and, if it is only part of the model, how often the two agree.
   * Without this, the file holds `Fitted`, and needs the segmenter.
   */
  portable?(fitted: Fitted): { snapshot: LinearSnapshot; agreement?: number };
  /** The training documents that the others contradict, the most likely mislabelled first. Without it, the default method is asked. */
  rankSuspects?(corpus: Corpus): Suspect[];
}
