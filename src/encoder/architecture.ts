import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../engine/errors.ts';

export interface Architecture {
  width: number;
  layers: number;
  heads: number;
  epsilon: number;
  /** The rest of a longer text is not read. */
  maxTokens: number;
  pooling: 'mean' | 'first';
}

const size = z.number().int().positive();
const BERT = z.object({
  model_type: z.literal('bert'),
  hidden_act: z.literal('gelu').optional(),
  position_embedding_type: z.literal('absolute').optional(),
  hidden_size: size,
  num_hidden_layers: size,
  num_attention_heads: size,
  max_position_embeddings: size,
  layer_norm_eps: z.number().positive().lt(1).default(1e-12),
});
const POOLING = z
  .object({ pooling_mode_cls_token: z.boolean().optional(), pooling_mode_mean_tokens: z.boolean().optional() })
  .refine(
    (modes) => modes.pooling_mode_cls_token !== modes.pooling_mode_mean_tokens,
    'expected either mean or first-token pooling',
  );
const MODULES = z.array(
  z.object({ type: z.string().regex(/\.(Transformer|Pooling|Normalize)$/, 'expected no layer after pooling') }),
);
const SENTENCE = z.object({ max_seq_length: size.nullish() });

/** Reads one of an encoder's JSON files. `fallback` stands for one that is absent. */
export function readJson<Shape>(folder: string, file: string, schema: z.ZodType<Shape>, fallback?: Shape): Shape {
  const path = join(folder, file);
  if (fallback && !existsSync(path)) return fallback;
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    throw new Error(`${file}: ${issue ? [...issue.path, issue.message].join(': ') : messageOf(error)}`);
  }
}

/** The shape of the model in a folder that sentence-transformers saved. */
export function readArchitecture(folder: string): Architecture {
  const bert = readJson(folder, 'config.json', BERT);
  readJson(folder, 'modules.json', MODULES, []);
  const { max_seq_length } = readJson(folder, 'sentence_bert_config.json', SENTENCE, {});
  return {
    width: bert.hidden_size,
    layers: bert.num_hidden_layers,
    heads: bert.num_attention_heads,
    epsilon: bert.layer_norm_eps,
    maxTokens: Math.min(max_seq_length ?? Number.POSITIVE_INFINITY, bert.max_position_embeddings),
    pooling: readJson(folder, '1_Pooling/config.json', POOLING, {}).pooling_mode_cls_token ? 'first' : 'mean',
  };
}
