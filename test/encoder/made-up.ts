import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/engine/random.ts';

/** The characters that the made-up encoder takes to mean the same. It knows no others. */
export const MEANINGS = {
  sport: '体育足篮球赛冠军队练跑泳',
  money: '财经股票银行利率基金涨跌',
  weather: '天气雨雪风晴温寒潮雾雷云',
  food: '美食菜饭面汤鱼肉辣甜厨餐',
};

const WIDTH = 32;
const INNER = 16;
const POSITIONS = 64;

function safetensors(tensors) {
  const header = {};
  let offset = 0;
  for (const [name, { shape, values }] of Object.entries(tensors)) {
    header[name] = { dtype: 'F32', shape, data_offsets: [offset, offset + values.byteLength] };
    offset += values.byteLength;
  }
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json, ...Object.values(tensors).map(({ values }) => Buffer.from(values.buffer))]);
}

/** The files of a one-layer BERT with random weights, in which the characters of one meaning lie close together. */
export function madeUpFiles({ seed = 7, pooling = 'mean', config = {} } = {}) {
  const random = seededRandom(seed);
  const noise = (length, size) => Float32Array.from({ length }, () => size * (2 * random() - 1));
  const tokens = ['[UNK]', '[CLS]', '[SEP]', ...Object.values(MEANINGS).join('')];
  const words = noise(tokens.length * WIDTH, 0.5);
  for (const characters of Object.values(MEANINGS)) {
    const meaning = noise(WIDTH, 1);
    for (const character of characters)
      for (let at = 0; at < WIDTH; at++) words[tokens.indexOf(character) * WIDTH + at] += meaning[at];
  }

  const tensors = {
    'embeddings.word_embeddings.weight': { shape: [tokens.length, WIDTH], values: words },
    'embeddings.position_embeddings.weight': { shape: [POSITIONS, WIDTH], values: noise(POSITIONS * WIDTH, 0.1) },
    'embeddings.token_type_embeddings.weight': { shape: [2, WIDTH], values: noise(2 * WIDTH, 0.1) },
  };
  const part = (name, shape, values) => {
    tensors[`${name}.weight`] = { shape, values };
    tensors[`${name}.bias`] = { shape: [shape[0]], values: noise(shape[0], 0.05) };
  };
  const dense = (name, outputs, inputs) =>
    part(`encoder.layer.0.${name}`, [outputs, inputs], noise(outputs * inputs, 0.1));
  for (const name of ['self.query', 'self.key', 'self.value', 'output.dense']) dense(`attention.${name}`, WIDTH, WIDTH);
  dense('intermediate.dense', INNER, WIDTH);
  dense('output.dense', WIDTH, INNER);
  for (const name of ['embeddings', 'encoder.layer.0.attention.output', 'encoder.layer.0.output'])
    part(`${name}.LayerNorm`, [WIDTH], new Float32Array(WIDTH).fill(1));

  return {
    'model.safetensors': safetensors(tensors),
    'config.json': JSON.stringify({
      model_type: 'bert',
      hidden_size: WIDTH,
      num_hidden_layers: 1,
      num_attention_heads: 2,
      max_position_embeddings: POSITIONS,
      ...config,
    }),
    '1_Pooling/config.json': JSON.stringify({
      pooling_mode_mean_tokens: pooling === 'mean',
      pooling_mode_cls_token: pooling === 'first',
    }),
    'tokenizer.json': JSON.stringify({
      added_tokens: [],
      normalizer: { type: 'BertNormalizer', handle_chinese_chars: true },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
      decoder: null,
      model: {
        type: 'WordPiece',
        unk_token: '[UNK]',
        vocab: Object.fromEntries(tokens.map((token, id) => [token, id])),
      },
    }),
  };
}

export function writeEncoder(folder, files = madeUpFiles()) {
  mkdirSync(join(folder, '1_Pooling'), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
