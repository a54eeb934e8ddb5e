import { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { DatabaseThread } from './thread.ts';

/** What `pg` takes for a socket, leading to PGlite in its worker. */
export class PortSocket extends Duplex {
  readonly #port: MessagePort;
  readonly #farPort: MessagePort;
  readonly #running: Promise<DatabaseThread>;

  constructor(running: Promise<DatabaseThread>) {
    super();
    ({ port1: this.#port, port2: this.#farPort } = new MessageChannel());
    this.#running = running;
    this.#port.on('message', (reply: Uint8Array) =>
      this.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length)),
    );
  }

  connect(): void {
    this.#running.then(
      (thread) => {
        // Unless this end asked for it, the port closes only because the thread has ended.
        this.#port.on('close', async () => this.destroyed || this.destroy(await thread.ended));
        thread.accept(this.#farPort);
        this.emit('connect');
      },
      (error) => this.destroy(error),
    );
  }

  setNoDelay(): void {}

  setKeepAlive(): void {}

  ref(): void {}

  unref(): void {}

  override _read(): void {}

  // `pg` corks the messages of one statement, so they cross the port together.
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const request = new Uint8Array(writes.reduce((length, { chunk }) => length + chunk.length, 0));
    let offset = 0;
    for (const { chunk } of writes) offset += chunk.copy(request, offset);
    this.#port.postMessage(request, [request.buffer]);
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#port.close();
    done(error);
  }
}
