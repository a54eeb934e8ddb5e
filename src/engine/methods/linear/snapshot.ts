import type { Sigmoid } from '../../evaluation/calibration.ts';
import type { TrainingText } from '../method.ts';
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

export const SNAPSHOT_FORMAT = 4;
// In stored order, the widest items first: changing it changes the format.
const ARRAYS = {
  weights: Float64Array,
  categories: Int32Array,
  categoryDocuments: Int32Array,
  keys: Int32Array,
  support: Int32Array,
  documentIds: Int32Array,
  stepStarts: Int32Array,
  stepColumns: Int32Array,
  steps: Float32Array,
} as const;
const NAMES = Object.keys(ARRAYS) as (keyof typeof ARRAYS)[];
const WORD = 4;
const ALIGNMENT = 8;

/** The header's length, the header as JSON, and then the arrays end to end. */
export function encodeSnapshot(snapshot: LinearSnapshot): Uint8Array<ArrayBuffer> {
  const { calibration, unknownScale, meanLength, descriptions } = snapshot;
  const lengths = NAMES.map((name) => snapshot[name].length);
  const json = JSON.stringify({
    format: SNAPSHOT_FORMAT,
    calibration,
    unknownScale,
    meanLength,
    descriptions,
    lengths,
  });
  const padding = -(WORD + new TextEncoder().encode(json).length) & (ALIGNMENT - 1);
  const header = new TextEncoder().encode(json + ' '.repeat(padding));
  let offset = WORD + header.length;
  const bytes = new Uint8Array(offset + NAMES.reduce((sum, name) => sum + snapshot[name].byteLength, 0));
  new DataView(bytes.buffer).setUint32(0, header.length, true);
  bytes.set(header, WORD);
  for (const name of NAMES) {
    const { buffer, byteOffset, byteLength } = snapshot[name];
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset += byteLength;
  }
  return bytes;
}

/** The arrays are views of `buffer`. */
export function decodeSnapshot(buffer: ArrayBuffer): LinearSnapshot {
  const headerLength = new DataView(buffer).getUint32(0, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, WORD, headerLength));
  const { format, lengths, ...snapshot } = JSON.parse(header);
  if (format !== SNAPSHOT_FORMAT) throw new Error(`Unknown snapshot format ${format}`);
  let offset = WORD + headerLength;
  for (const [index, name] of NAMES.entries()) {
    snapshot[name] = new ARRAYS[name](buffer, offset, lengths[index]);
    offset += snapshot[name].byteLength;
  }
  return snapshot;
}

/** The model of no documents. */
export function emptySnapshot(): LinearSnapshot {
  const arrays = Object.fromEntries(NAMES.map((name) => [name, new ARRAYS[name](0)]));
  return { calibration: DEFAULT_CALIBRATION, unknownScale: 1, meanLength: 0, ...arrays } as LinearSnapshot;
}
