// Not part of `npm test`, since it downloads the default encoder: `npm run test:encoder`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readConfig } from '../../src/config.ts';
import { Encoders } from '../../src/encoder/encoders.ts';
import { DEFAULT_ENCODER } from '../../src/encoder/hub.ts';
import { dot, unit } from '../../src/engine/methods/semantic/vectors.ts';

const { rows } = JSON.parse(readFileSync(new URL('reference.json', import.meta.url), 'utf8'));
const encoders = new Encoders(readConfig(process.env));
try {
  await encoders.fetch(DEFAULT_ENCODER);
  const vectors = await (await encoders.open(DEFAULT_ENCODER)).encode(rows);
  for (const [at, { text, vector }] of rows.entries()) {
    const cosine = dot(unit(vectors[at]), unit(new Int8Array(Buffer.from(vector, 'base64'))));
    console.log(cosine.toFixed(4), text.slice(0, 30));
    assert(cosine > 0.98, 'The vector is not the one that sentence-transformers gives.');
  }
} finally {
  await encoders.close();
}
