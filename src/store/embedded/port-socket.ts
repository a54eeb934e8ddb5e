import { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort, type Worker } from 'node:worker_threads';

/** What `pg` takes for a socket, leading to PGlite in its worker. */
export class PortSocket extends Duplex {
  readonly #port: MessagePort;

  constructor(worker: Worker) {
    super();
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(port2, [port2]);
    this.#port = port1;
    port1.on('message', (reply: Uint8Array) => this.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length)));
    port1.on('close', () => this.destroy());
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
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

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#port.close();
    done(error);
  }
}
