import { readFile } from 'node:fs/promises';
import type * as Api from './api.d.ts';
import { decodeModelFile } from './file.ts';
import { characterScorer, openModel } from './open.ts';

export const loadModel: typeof Api.loadModel = async (source) => {
  const file = decodeModelFile(typeof source === 'string' || source instanceof URL ? await readFile(source) : source);
  return openModel(file, file.dictionary ? (await import('./words.ts')).wordScorer(file) : characterScorer(file));
};
