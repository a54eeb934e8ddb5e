import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { UserError } from '../engine/errors.ts';
import { type DownloadOptions, download, SUPPORTED } from './download.ts';
import { Encoder } from './encoder.ts';
import { DEFAULT_ENCODER, type HubModel, hubModelOf } from './hub.ts';

export interface EncoderConfig {
  /** Hub names and folders. The first is the default. */
  encoders: readonly string[];
  /** Where downloads are kept, if not in the user's cache folder. */
  cache?: string;
  hfEndpoint: string;
}

/** The encoders that the server's configuration allows. Each is downloaded and started only once it is needed. */
export class Encoders {
  readonly names: readonly string[];
  readonly #cache: string;
  readonly #endpoint: string;
  readonly #started = new Map<string, Promise<Encoder>>();
  readonly #background = new Map<string, Promise<unknown>>();
  readonly #closing = new AbortController();

  constructor({ encoders, cache, hfEndpoint }: EncoderConfig) {
    this.names = [...new Set([...encoders, DEFAULT_ENCODER])];
    this.#cache = cache ?? envPaths('fenlei', { suffix: '' }).cache;
    this.#endpoint = hfEndpoint;
  }

  /** The encoder that a classifier's setting means. */
  nameOf(setting: string | null): string {
    const name = setting ?? this.names[0];
    if (this.names.includes(name)) return name;
    throw new UserError('UNAVAILABLE', this.#notAllowed(name));
  }

  /** A request may choose among the configured encoders, and name no other. */
  checkSetting(setting: string | null | undefined): void {
    if (typeof setting === 'string' && !this.names.includes(setting))
      throw new UserError('BAD_USER_INPUT', this.#notAllowed(setting), ['settings', 'encoder']);
  }

  /** Whether `open` can do without a download. */
  has(name: string): boolean {
    return this.#started.has(name) || (this.names.includes(name) && existsSync(this.#locate(name).folder));
  }

  /** Downloads it, unless it is here. */
  async fetch(name: string, options: Omit<DownloadOptions, 'endpoint'> = {}): Promise<void> {
    const { folder, model } = this.#locate(this.nameOf(name));
    if (model && !existsSync(folder)) await download(model, folder, { ...options, endpoint: this.#endpoint });
  }

  /** Downloads an encoder that a request found missing. Only the call that starts the download waits for it. */
  async fetchInBackground(name: string): Promise<void> {
    if (this.#background.has(name)) return;
    const { signal } = this.#closing;
    const fetching = this.fetch(name, { signal }).catch((error) => signal.aborted || Promise.reject(error));
    this.#background.set(name, fetching);
    await fetching.finally(() => this.#background.delete(name));
  }

  /** Starts one that has been fetched, or starts it again if its process has ended. */
  async open(name: string): Promise<Encoder> {
    const starting = this.#started.get(name) ?? this.#start(name);
    this.#started.set(name, starting);
    const discard = (): boolean => this.#started.get(name) === starting && this.#started.delete(name);
    const encoder = await starting.catch((error) => {
      discard();
      throw error;
    });
    if (encoder.isRunning) return encoder;
    discard();
    return this.open(name);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#background.values());
    for (const started of await Promise.allSettled(this.#started.values()))
      if (started.status === 'fulfilled') started.value.close();
    this.#started.clear();
  }

  #notAllowed(name: string): string {
    return `This server has no encoder "${name}". Set the classifier's encoder to one of ${this.names.join(', ')}, or add it to FENLEI_ENCODERS.`;
  }

  #start(name: string): Promise<Encoder> {
    const { folder, model } = this.#locate(this.nameOf(name));
    return Encoder.start(
      name,
      folder,
      model ? `Delete ${folder}, and \`fenlei train\` downloads it again.` : SUPPORTED,
    );
  }

  #locate(name: string): { folder: string; model?: HubModel } {
    const model = existsSync(name) ? undefined : hubModelOf(name);
    if (!model) return { folder: resolve(name) };
    return { folder: join(this.#cache, 'encoders', `${model.repository.replace('/', '--')}@${model.revision}`), model };
  }
}
