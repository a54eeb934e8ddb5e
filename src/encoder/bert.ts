import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { readArchitecture } from './architecture.ts';
import { buildBertGraph, GRAPH_INPUT } from './bert-graph.ts';
import { Safetensors } from './safetensors.ts';
import { loadTokenizer } from './tokenizer.ts';

export interface Bert {
  /** Differs between encoders whose vectors cannot be compared. */
  fingerprint: string;
  /** One text at a time: a batch shares one scale of rounding, so its vectors would depend on each other. */
  encode(text: string): Promise<Int8Array>;
}

const SESSION = { intraOpNumThreads: 1, interOpNumThreads: 1, logSeverityLevel: 4 } as const;

/** Only a vector's direction counts, so its largest value becomes ±127. */
function toBytes(vector: Float32Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (!Number.isFinite(largest)) throw new Error('its weights give values that are not numbers');
  return Int8Array.from(vector, (value) => Math.round((127 * value) / largest));
}

/** Loads a BERT sentence encoder from a folder, to run on the calling thread. */
export async function loadBert(folder: string): Promise<Bert> {
  const architecture = readArchitecture(folder);
  const { width, pooling, maxTokens } = architecture;
  const tokenise = loadTokenizer(folder, maxTokens);
  const tensors = new Safetensors(join(folder, 'model.safetensors'));
  const graph = buildBertGraph(tensors, architecture);
  const session = await InferenceSession.create(graph, SESSION);
  const positions = tensors.tensor('embeddings.position_embeddings.weight');
  const segment = tensors.rows('embeddings.token_type_embeddings.weight', [0]);
  const fingerprint = createHash('sha256').update(graph).update(JSON.stringify(architecture)).digest('hex');

  async function encode(text: string): Promise<Int8Array> {
    const tokens = tokenise(text);
    const embeddings = tensors.rows('embeddings.word_embeddings.weight', tokens);
    for (let at = 0; at < embeddings.length; at++) embeddings[at] += positions[at] + segment[at % width];
    const input = new Tensor('float32', embeddings, [1, tokens.length, width]);
    const [output] = Object.values(await session.run({ [GRAPH_INPUT]: input }));

    const states = output.data as Float32Array;
    const pooled = pooling === 'mean' ? states.length : width;
    const vector = new Float32Array(width);
    for (let at = 0; at < pooled; at++) vector[at % width] += states[at];
    return toBytes(vector);
  }
  return { fingerprint: fingerprint.slice(0, 16), encode };
}
