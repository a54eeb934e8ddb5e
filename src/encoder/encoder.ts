import { type ChildProcess, fork } from 'node:child_process';
import { UserError } from '../engine/errors.ts';
import type { Content } from '../engine/text/normalise.ts';
import { packagePath } from '../package-root.ts';
import { chunked } from '../time-slices.ts';
import type { Reply, Request } from './child.ts';

// Far more than any encoder reads.
const CHARACTERS_SENT = 4000;
// About 50 ms of work. Callers take turns by the chunk, so that a long request holds up no other.
const CHUNK_CHARACTERS = 400;

const textOf = ({ title, text }: Content): string =>
  `${title?.slice(0, CHARACTERS_SENT) ?? ''} ${text.slice(0, CHARACTERS_SENT)}`;

/**
 * A sentence encoder in a process of its own. The runtime cannot be shared between threads, and this way neither its
 * work nor its failure reaches the server.
 */
export class Encoder {
  readonly name: string;
  /** Vectors can be compared only if their encoders have the same fingerprint. */
  fingerprint = '';
  isRunning = true;
  readonly #child: ChildProcess;
  readonly #remedy: string;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #nextId = 0;

  /** `remedy` tells the user what to do if the folder holds no usable encoder. */
  static async start(name: string, folder: string, remedy: string): Promise<Encoder> {
    const encoder = new Encoder(name, folder, remedy);
    try {
      await encoder.#send(['分类']);
      return encoder;
    } catch (error) {
      encoder.close();
      throw error;
    }
  }

  private constructor(name: string, folder: string, remedy: string) {
    this.name = name;
    this.#remedy = remedy;
    this.#child = fork(packagePath('dist/encoder/child.js'), [folder], {
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
      // A small nursery keeps it from holding on to the memory that reading the vocabulary took.
      execArgv: ['--max-semi-space-size=2'],
    });
    const stop = (error: string): void => {
      this.isRunning = false;
      for (const [id, settle] of this.#waiting) settle({ id, error });
    };
    this.#child.on('message', (reply: Reply) => this.#waiting.get(reply.id)?.(reply));
    this.#child.on('error', (error) => stop(error.message));
    this.#child.on('exit', (code, signal) => stop(`its process ended with ${signal ?? code}`));
  }

  /** Stops soon after `signal` aborts. */
  async encode(contents: readonly Content[], signal?: AbortSignal): Promise<Int8Array[]> {
    const vectors: Int8Array[] = [];
    for (const chunk of chunked(contents.map(textOf), CHUNK_CHARACTERS, (text) => text.length + 10)) {
      signal?.throwIfAborted();
      vectors.push(...(await this.#send(chunk)));
    }
    return vectors;
  }

  close(): void {
    this.#child.kill();
  }

  async #send(texts: string[]): Promise<Int8Array[]> {
    const request: Request = { id: this.#nextId++, texts };
    const reply = await new Promise<Reply>((resolve) => {
      this.#waiting.set(request.id, resolve);
      this.#child.send(request);
    });
    this.#waiting.delete(request.id);
    if ('error' in reply) {
      const remedy = this.isRunning ? this.#remedy : 'Try again.';
      throw new UserError('UNAVAILABLE', `The encoder ${this.name} cannot be used: ${reply.error}. ${remedy}`);
    }
    this.fingerprint = reply.fingerprint;
    // Copies, because each is a view of the whole message.
    return reply.vectors.map((vector) => vector.slice());
  }
}
