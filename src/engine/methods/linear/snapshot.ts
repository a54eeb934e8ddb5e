import type { Sigmoid } from '../../evaluation/calibration.ts';
import type { Suspect, TrainingText } from '../method.ts';
import { pack, unpack } from '../packing.ts';
import type { Balance } from './balance.ts';
import type { RelevanceCurve } from './relevance.ts';

/** What is chosen on documents that a trial model had not learned. */
export interface LinearCalibration {
  temperature: number;
  /** Corrects the best probability, which one temperature leaves too high near 1 and too low below. */
  correction: Sigmoid;
  /** Takes the temperature's place with `multiLabel`. */
  sigmoid: Sigmoid;
  /** Null where the categories are of like size. */
  balance: Balance | null;
  /** Null where there was nothing to set it by. */
  relevance: RelevanceCurve | null;
  /** How much of the Bayes weights was added to the SVM's. */
  bayesShare: number;
}

/** A settled LINEAR model as plain data. */
export interface LinearSnapshot {
  calibration: LinearCalibration;
  unknownScale: number;
  /** The mean number of features in an example. */
  meanLength: number;
  /** The descriptions of categories among its examples. No log holds them, and forgetting one needs its text. */
  descriptions?: readonly TrainingText[];
  /** Only of a large corpus: the documents that are most likely mislabelled. */
  suspects?: readonly Suspect[];
  /** By column: the category, and how many examples it has. */
  categories: Int32Array;
  categoryDocuments: Int32Array;
  /** By feature: its key, how many examples hold it, and its row as `Weights` lays it out. */
  keys: Int32Array;
  support: Int32Array;
  weights: Float64Array;
  /** Each example's document, and its α·y/‖x‖ where it is not zero, from `stepStarts[i]` up to `stepStarts[i + 1]`. */
  documentIds: Int32Array;
  stepStarts: Int32Array;
  stepColumns: Int32Array;
  steps: Float32Array;
}

export const DEFAULT_CALIBRATION: Readonly<LinearCalibration> = {
  temperature: 0.15,
  correction: { slope: 1, intercept: 0 },
  sigmoid: { slope: 6, intercept: 1.5 },
  balance: null,
  relevance: null,
  bayesShare: 0,
};

export const SNAPSHOT_FORMAT = 5;

export const encodeSnapshot = (snapshot: LinearSnapshot): Uint8Array<ArrayBuffer> => pack(snapshot);

/** The arrays are views of `buffer`. */
export const decodeSnapshot = (buffer: ArrayBuffer): LinearSnapshot => unpack(buffer);

/** The model of no documents. */
export const emptySnapshot = (): LinearSnapshot => ({
  calibration: DEFAULT_CALIBRATION,
  unknownScale: 1,
  meanLength: 0,
  categories: new Int32Array(0),
  categoryDocuments: new Int32Array(0),
  keys: new Int32Array(0),
  support: new Int32Array(0),
  weights: new Float64Array(0),
  documentIds: new Int32Array(0),
  stepStarts: new Int32Array(0),
  stepColumns: new Int32Array(0),
  steps: new Float32Array(0),
});
