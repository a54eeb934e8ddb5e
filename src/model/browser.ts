import type * as Api from './api.d.ts';
import { decodeModelFile, refuseFile } from './file.ts';
import { characterScorer, openModel } from './open.ts';

async function download(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) refuseFile('MODEL_NOT_FOUND', `${address} answered with status ${response.status}.`);
  return response.arrayBuffer();
}

export const loadModel: typeof Api.loadModel = async (source) => {
  const file = decodeModelFile(typeof source === 'string' || source instanceof URL ? await download(source) : source);
  if (file.dictionary)
    refuseFile('MODEL_NEEDS_NODE', `A ${file.method} model needs Node, to segment words. Export with --method linear.`);
  return openModel(file, characterScorer(file));
};
