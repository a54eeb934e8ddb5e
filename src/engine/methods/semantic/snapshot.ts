import type { Encoding } from '../../encoding.ts';
import { decodeSnapshot, encodeSnapshot, type LinearSnapshot, SNAPSHOT_FORMAT } from '../linear/snapshot.ts';
import { pack, unpack } from '../packing.ts';
import type { Calibration } from './blend.ts';
import type { Topic } from './topic.ts';
import type { Vector } from './vectors.ts';

/** What a text's vector adds to its characters. */
export interface Meaning {
  encoding: Encoding;
  centre: Vector;
  /** By the characters' column: what a centred vector adds to the score. */
  weights: Vector[];
  /** For the blended scores. The characters alone have their own. */
  calibration: Calibration;
  topic: Topic;
  labelCount: number;
  guessCount: number;
  /** How often the characters alone choose as the whole model does. Absent where no text could show it. */
  agreement?: number;
}

/** A settled SEMANTIC model as plain data. */
export interface SemanticSnapshot {
  /** Fitted to the same labels and guesses, and a whole model in itself. */
  characters: LinearSnapshot;
  /** Null until there is an encoder. */
  meaning: Meaning | null;
}

export const SEMANTIC_FORMAT = 100 + SNAPSHOT_FORMAT;

const joined = (vectors: readonly Vector[]): Vector => Float32Array.from(vectors.flatMap((vector) => [...vector]));

export function encodeSemantic({ characters, meaning }: SemanticSnapshot): Uint8Array<ArrayBuffer> {
  if (!meaning) return pack({ characters: encodeSnapshot(characters) });
  const { centre, weights, topic: whole, ...rest } = meaning;
  const { origin, directions, exceptions, ...topic } = whole;
  const lists = { weights: joined(weights), directions: joined(directions), exceptions: joined(exceptions) };
  return pack({ characters: encodeSnapshot(characters), rest, topic, centre, origin, ...lists });
}

type Packed = Record<'centre' | 'origin' | 'weights' | 'directions' | 'exceptions', Vector> & {
  characters: Uint8Array<ArrayBuffer>;
  rest?: Meaning;
  topic: Topic;
};

export function decodeSemantic(buffer: ArrayBuffer): SemanticSnapshot {
  // All is copied, so that the buffer can be freed.
  const { characters: bytes, rest, topic, ...arrays } = unpack<Packed>(buffer);
  const characters = decodeSnapshot(bytes.slice().buffer);
  if (!rest) return { characters, meaning: null };
  const width = arrays.centre.length;
  const split = (values: Vector): Vector[] =>
    Array.from({ length: values.length / width }, (_, at) => values.slice(at * width, (at + 1) * width));
  const [[centre], [origin], weights, directions, exceptions] = (
    ['centre', 'origin', 'weights', 'directions', 'exceptions'] as const
  ).map((name) => split(arrays[name]));
  return { characters, meaning: { ...rest, centre, weights, topic: { ...topic, origin, directions, exceptions } } };
}
