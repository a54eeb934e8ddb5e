import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { type Dispatcher, EnvHttpProxyAgent, fetch } from 'undici';
import { messageOf, UserError } from '../engine/errors.ts';
import { readArchitecture } from './architecture.ts';
import type { HubModel } from './hub.ts';

export interface DownloadOptions {
  /** The hub's address, or a mirror's. */
  endpoint: string;
  signal?: AbortSignal;
  /** Of the weights, in bytes. `total` is 0 where the hub does not say. */
  onProgress?: (done: number, total: number) => void;
}

const WEIGHTS = 'model.safetensors';
const OPTIONAL_FILES = ['modules.json', '1_Pooling/config.json', 'sentence_bert_config.json', 'tokenizer_config.json'];
const DRAFT = '.part-';
const ABANDONED_MS = 24 * 3600_000;

export const SUPPORTED = 'It must be a BERT sentence encoder, with config.json, tokenizer.json and model.safetensors.';

/** Fills `folder` with the model's files. The folder appears only once all of them are whole and checked. */
export async function download(model: HubModel, folder: string, options: DownloadOptions): Promise<void> {
  const draft = `${folder}${DRAFT}${randomUUID()}`;
  const dispatcher = new EnvHttpProxyAgent();
  const save = (file: string): Promise<void> =>
    saveFile(model, file, join(draft, file), dispatcher, options).catch((error) => {
      options.signal?.throwIfAborted();
      throw failure(model, file, options.endpoint, error);
    });
  try {
    for (const file of ['config.json', ...OPTIONAL_FILES]) await save(file);
    checkSupported(model, draft);
    await removeAbandonedDrafts(dirname(folder));
    for (const file of ['tokenizer.json', WEIGHTS]) await save(file);
    // Another process may have finished first.
    await rename(draft, folder).catch((error) => existsSync(folder) || Promise.reject(error));
  } finally {
    await dispatcher.destroy();
    if (existsSync(draft)) await rm(draft, { recursive: true });
  }
}

async function saveFile(
  { repository, revision, sha256 }: HubModel,
  file: string,
  path: string,
  dispatcher: Dispatcher,
  { endpoint, signal, onProgress }: DownloadOptions,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const address = `${endpoint.replace(/\/+$/, '')}/${repository}/resolve/${revision}/${file}`;
  const { ok, status, headers, body } = await fetch(address, { dispatcher, signal });
  if (status === 404 && !sha256 && OPTIONAL_FILES.includes(file)) return body?.cancel();
  if (!ok || !body) throw new Error(`the answer was HTTP ${status}`);

  const total = Number(headers.get('content-length'));
  const hash = createHash('sha256');
  const output = createWriteStream(path, { flush: true });
  async function* watched(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let done = 0;
    for await (const chunk of chunks) {
      hash.update(chunk);
      done += chunk.length;
      if (file === WEIGHTS) onProgress?.(done, total);
      yield chunk;
    }
  }
  await pipeline(watched(body), output);
  if (sha256 && hash.digest('hex') !== sha256[file]) throw new Error('it is corrupt, since its SHA-256 is wrong');
}

function failure({ repository }: HubModel, file: string, endpoint: string, error: Error): UserError {
  const cause = messageOf(error.cause ?? error) || error.message;
  const reason = error.message === 'terminated' ? `it was cut short (${cause})` : cause;
  const remedy =
    'path' in error
      ? 'Make room there, or set FENLEI_CACHE to a folder that can be written.'
      : 'Try again with `fenlei train`, set HF_ENDPOINT to a mirror or HTTPS_PROXY to a proxy, or name a folder that holds the model in FENLEI_ENCODERS.';
  const { host } = new URL(endpoint);
  return new UserError('UNAVAILABLE', `Could not download ${file} of ${repository} from ${host}: ${reason}. ${remedy}`);
}

/** Runs before the weights are fetched, so that an unsupported model wastes no download. */
function checkSupported({ repository }: HubModel, folder: string): void {
  try {
    readArchitecture(folder);
  } catch (error) {
    const message = `The encoder ${repository} is not supported: ${messageOf(error)}. ${SUPPORTED}`;
    throw new UserError('UNAVAILABLE', message);
  }
}

/** Deletes the half-filled folders that killed processes left. */
async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (name.includes(DRAFT) && (await stat(path)).mtimeMs < Date.now() - ABANDONED_MS)
      await rm(path, { recursive: true, force: true });
  }
}
