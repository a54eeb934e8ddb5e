import { NO_EVIDENCE, type Verdict } from '../../decision.ts';
import { sigmoids, softmax } from '../../evaluation/calibration.ts';
import { isLetter } from '../../text/letters.ts';
import type { Content } from '../../text/normalise.ts';
import { withRoom } from '../../typed-arrays.ts';
import { applyBalance, leniencyFor } from './balance.ts';
import { dualStep, type Slack } from './dual-step.ts';
import { type LinearDocument, passagesOf } from './examples.ts';
import { MAX_FEATURES } from './feature-matrix.ts';
import { assumedCurve, relevanceOf } from './relevance.ts';
import { kindScale } from './scales.ts';
import type { LinearSnapshot } from './snapshot.ts';
import { type FeatureRow, isCharacterKey, lengthOf, Vocabulary } from './vocabulary.ts';
import { dampCount, Weights } from './weights.ts';

/** What one example added to the weights: `steps` times its features below `featureLimit`, in `columns`. */
interface Addition {
  columns: ArrayLike<number>;
  steps: ArrayLike<number>;
  featureLimit: number;
}

// Firmer than in fitting, so that one correction changes the answer.
const SLACK: Slack = { own: 0.05, other: 0.1 };
// n documents cannot show an error rate much under 1/n, so confidence stays below 1 − 1/(n + DOUBT_PRIOR).
const DOUBT_PRIOR = 20;
const MAX_WEIGHTS = 1 << 26;

const featureRoom = (columns: number): number => Math.floor(MAX_WEIGHTS / (columns + 8));

/** A settled snapshot that goes on learning and forgetting. It takes over the snapshot's arrays. */
export class LinearModel {
  readonly #snapshot: LinearSnapshot;
  #vocabulary: Vocabulary;
  readonly #weights: Weights;
  readonly #categories: number[];
  readonly #categoryDocuments: number[];
  /** By document learned since the fit. */
  readonly #additions = new Map<number, Addition>();
  /** By document of the fit: its first example. */
  #settledRows: Map<number, number> | undefined;
  #support: Int32Array;
  /** The examples that it has learned, and the sum of their lengths. */
  #examples: number;
  #length: number;
  #active: { columns: number[]; categories: number[] } | undefined;

  constructor(snapshot: LinearSnapshot) {
    this.#snapshot = snapshot;
    this.#vocabulary = new Vocabulary(snapshot.keys);
    this.#weights = new Weights(snapshot.categories.length, snapshot.unknownScale, snapshot.weights);
    this.#categories = [...snapshot.categories];
    this.#categoryDocuments = [...snapshot.categoryDocuments];
    this.#support = snapshot.support;
    this.#examples = snapshot.documentIds.length;
    this.#length = this.#examples * snapshot.meanLength;
  }

  get bytes(): number {
    return this.#weights.cells.byteLength + 40 * this.#vocabulary.size + 100 * this.#snapshot.documentIds.length;
  }

  classify(content: Content, isMultiLabel: boolean): Verdict {
    const row = this.#vocabulary.read(content);
    this.#active ??= this.#findActive();
    const { columns, categories } = this.#active;
    if (columns.length === 0 || !this.#knowsALetter(row)) return NO_EVIDENCE;

    const { scores } = this.#weights;
    const { calibration } = this.#snapshot;
    const learned = this.#examples;
    this.#weights.score(row);
    let best = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < columns.length; at++) if (scores[columns[at]] > best) best = scores[columns[at]];
    const { balance } = calibration;
    const leniency = balance ? leniencyFor(applyBalance(scores, balance), balance) : 1;
    const curve = calibration.relevance ?? assumedCurve(learned, this.#length / (learned || 1));
    const relevance = relevanceOf(curve, best, lengthOf(row), leniency);
    const probabilities = isMultiLabel
      ? sigmoids(scores, columns, calibration.sigmoid)
      : softmax(scores, columns, calibration.temperature, calibration.correction, 1 / (learned + DOUBT_PRIOR));
    return { categories, probabilities, relevance, refusal: null, isMultiLabel };
  }

  /** What `classify` makes its probabilities of, for a model that adds to them. */
  scores(content: Content): { categories: readonly number[]; scores: Float64Array } {
    this.#active ??= this.#findActive();
    const { columns, categories } = this.#active;
    const { scores } = this.#weights;
    const { balance } = this.#snapshot.calibration;
    this.#weights.score(this.#vocabulary.read(content));
    if (balance) applyBalance(scores, balance);
    return { categories, scores: Float64Array.from(columns, (column) => scores[column]) };
  }

  /** Gives new categories their columns in one go, since each widening copies all the weights. */
  expect(categories: Iterable<number>): void {
    for (const category of new Set(categories)) {
      if (this.#categories.includes(category)) continue;
      this.#categories.push(category);
      this.#categoryDocuments.push(0);
    }
    const needed = this.#categories.length;
    if (needed <= this.#weights.columns) return;
    // Spare columns stay at zero. With many of them, the newest features make way until the next fit.
    const columns = needed + (needed >> 4);
    const room = featureRoom(columns);
    if (this.#vocabulary.size > room) this.#vocabulary = new Vocabulary(this.#vocabulary.keys.slice(0, room));
    this.#weights.widen(this.#vocabulary.size, columns);
  }

  /**
   * A large import adds features only up to MAX_FEATURES, to bound memory. A small write may add more, since its rare
   * features are what make a correction hold.
   */
  learn(document: LinearDocument, isInLargeImport = false): void {
    this.expect(document.categories);
    const row = this.#readGrowing(document, isInLargeImport ? MAX_FEATURES : Number.POSITIVE_INFINITY);
    const featureLimit = this.#vocabulary.size;
    const ownColumns = this.#count(row, featureLimit, document.categories, 1);
    const steps = new Float32Array(this.#weights.columns);
    dualStep(this.#weights, row, ownColumns, steps, 0, SLACK);
    const columns = [...steps.keys()].filter((column) => steps[column] !== 0);
    this.#additions.set(document.id, { columns, steps: columns.map((column) => steps[column]), featureLimit });
  }

  /** Subtracts what `learn` or the fit added for this document. */
  forget(document: LinearDocument): void {
    const additions = this.#takeAdditions(document.id);
    for (const [number, passage] of passagesOf(document, additions.length).entries()) {
      const { columns, steps, featureLimit } = additions[number];
      const row = this.#vocabulary.read(passage);
      this.#count(row, featureLimit, document.categories, -1);
      for (let at = 0; at < columns.length; at++) this.#weights.shift(row, columns[at], steps[at], 0, featureLimit);
    }
  }

  /** By feature key: what one occurrence in this text adds to the category's lead over the mean of the others. */
  contributions(content: Content, category: number): Map<number, number> {
    const row = this.#vocabulary.read(content);
    const weights = this.#weights;
    const factor = weights.score(row);
    const own = this.#categories.indexOf(category);
    const others = this.#findActive().columns.filter((column) => column !== own);
    const contributions = new Map<number, number>();
    for (let at = 0; at < row.end && own >= 0; at++) {
      const id = row.ids[at];
      const rival = others.reduce((sum, column) => sum + weights.weight(id, column), 0) / (others.length || 1);
      const value = dampCount(row.counts[at]) * factor;
      contributions.set(this.#vocabulary.keys[id], ((weights.weight(id, own) - rival) * value) / row.counts[at]);
    }
    return contributions;
  }

  #readGrowing(content: Content, maxFeatures: number): FeatureRow {
    const vocabulary = this.#vocabulary;
    const weights = this.#weights;
    const known = vocabulary.size;
    const row = vocabulary.read(content, Math.min(maxFeatures, featureRoom(weights.columns)));
    weights.grow(vocabulary.size);
    this.#support = withRoom(this.#support, vocabulary.size);
    for (let id = known; id < vocabulary.size; id++) {
      weights.setScale(id, weights.unknownScale * kindScale(vocabulary.keys[id]));
    }
    return row;
  }

  #count(row: FeatureRow, featureLimit: number, categories: readonly number[], sign: 1 | -1): number[] {
    for (let at = 0; at < row.end; at++) if (row.ids[at] < featureLimit) this.#support[row.ids[at]] += sign;
    const columns = categories.map((category) => this.#categories.indexOf(category));
    for (const column of columns) this.#categoryDocuments[column] += sign;
    this.#examples += sign;
    this.#length = Math.max(0, this.#length + sign * lengthOf(row));
    this.#active = undefined;
    return columns;
  }

  /** One for each passage. None for a document that it has not learned, such as a reprint that the fit left out. */
  #takeAdditions(id: number): Addition[] {
    const addition = this.#additions.get(id);
    this.#additions.delete(id);
    if (addition) return [addition];

    const { documentIds, stepStarts, stepColumns, steps, keys } = this.#snapshot;
    this.#settledRows ??= new Map(Array.from(documentIds, (own, index) => [own, index] as const).reverse());
    const additions: Addition[] = [];
    for (let index = this.#settledRows.get(id) ?? documentIds.length; documentIds[index] === id; index++) {
      const range = [stepStarts[index], stepStarts[index + 1]];
      additions.push({
        columns: stepColumns.subarray(...range),
        steps: steps.subarray(...range),
        featureLimit: keys.length,
      });
    }
    this.#settledRows.delete(id);
    return additions;
  }

  #findActive(): { columns: number[]; categories: number[] } {
    const columns = [...this.#categories.keys()].filter((column) => this.#categoryDocuments[column] > 0);
    return { columns, categories: columns.map((column) => this.#categories[column]) };
  }

  #knowsALetter({ ids, end }: FeatureRow): boolean {
    const { keys } = this.#vocabulary;
    for (let at = 0; at < end; at++) {
      const key = keys[ids[at]];
      if (isCharacterKey(key) && this.#support[ids[at]] > 0 && isLetter(key)) return true;
    }
    return false;
  }
}
