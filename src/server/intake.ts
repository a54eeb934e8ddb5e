import { type Readable, Transform } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { UserError } from '../engine/errors.ts';
import type { Services } from '../service/services.ts';
import { present } from './errors.ts';

interface OpenRequest {
  reply: FastifyReply;
  bytes: number;
  /** The connection's count at the last check. */
  bytesRead: number;
  quietChecks: number;
}

// What even an empty request is taken to hold, which bounds how many can wait.
const LEAST_REQUEST_BYTES = 64 << 10;
// Checks are counted, not time, so that a pause of this process is not blamed on the client.
const CHECKS_A_STALL = 5;

/** Bounds the memory of the requests under way, by what has arrived of each, and ends those that stall. */
export class Intake {
  readonly #services: Pick<Services, 'config' | 'telemetry'>;
  readonly #open = new Map<FastifyRequest, OpenRequest>();
  readonly #timer: NodeJS.Timeout;
  #bytes = 0;

  constructor(services: Pick<Services, 'config' | 'telemetry'>) {
    this.#services = services;
    this.#timer = setInterval(() => this.#check(), services.config.requestStallMs / CHECKS_A_STALL).unref();
  }

  /** Refuses a request at once if its declared length has no room. It reserves none, since the body may never come. */
  admit(request: FastifyRequest, reply: FastifyReply): void {
    const declared = request.routeOptions.config.isStreamed ? 0 : Number(request.headers['content-length'] ?? 0);
    const expected = Math.max(LEAST_REQUEST_BYTES, Math.min(declared, this.#services.config.maxRequestBytes));
    reply.raw.once('close', () => this.#end(request));
    this.#requireRoom(expected);
    this.#open.set(request, { reply, bytes: LEAST_REQUEST_BYTES, bytesRead: -1, quietChecks: 0 });
    this.#bytes += LEAST_REQUEST_BYTES;
  }

  /** The body, counted as it arrives. It fails once there is no room for it. */
  counted(request: FastifyRequest, body: Readable): Readable {
    if (Number(request.headers['content-length']) <= LEAST_REQUEST_BYTES) return body;
    let received = 0;
    const counted = new Transform({
      transform: (piece: Buffer, _, done) => {
        received += piece.length;
        try {
          this.#count(request, received);
          done(null, piece);
        } catch (error) {
          done(error as Error);
        }
      },
    });
    // After a refusal the rest is discarded, so that the client can finish sending and read the reply.
    counted.on('error', () => body.unpipe().resume());
    // Node discards a body that is refused unread, but only if nothing has begun to read it.
    return counted.once('resume', () => body.on('error', (error) => counted.destroy(error)).pipe(counted));
  }

  close(): void {
    clearInterval(this.#timer);
  }

  #count(request: FastifyRequest, bytes: number): void {
    const open = this.#open.get(request);
    if (!open || bytes <= open.bytes) return;
    this.#release(request);
    this.#requireRoom(bytes);
    this.#open.set(request, { ...open, bytes });
    this.#bytes += bytes;
  }

  #requireRoom(bytes: number): void {
    if (this.#bytes > 0 && this.#bytes + bytes > this.#services.config.maxQueuedBytes)
      throw new UserError('OVERLOADED', 'The server has all the requests that it can hold. Try again shortly.');
  }

  /** A client that has been answered early gets a while to finish sending, and then loses its connection. */
  #end(request: FastifyRequest): void {
    const { raw } = request;
    this.#release(request);
    if (!raw.complete)
      setTimeout(() => raw.complete || raw.socket?.destroy(), this.#services.config.requestStallMs).unref();
  }

  #release(request: FastifyRequest): void {
    this.#bytes -= this.#open.get(request)?.bytes ?? 0;
    this.#open.delete(request);
  }

  #check(): void {
    for (const [request, open] of this.#open) {
      const { complete, readableLength, socket } = request.raw;
      // A reply that was waiting behind another on its connection never closes.
      if (socket?.destroyed !== false) {
        this.#release(request);
        continue;
      }
      // With unread bytes, it is the client that waits for us.
      const isQuiet = !complete && readableLength === 0 && socket.bytesRead === open.bytesRead;
      open.bytesRead = socket.bytesRead;
      open.quietChecks = isQuiet ? open.quietChecks + 1 : 0;
      if (open.quietChecks === CHECKS_A_STALL) this.#endStalled(request, open.reply);
    }
  }

  #endStalled({ raw }: FastifyRequest, reply: FastifyReply): void {
    const { config, telemetry } = this.#services;
    const error = new UserError(
      'BAD_USER_INPUT',
      `Nothing more of the request arrived for ${config.requestStallMs / 1000} seconds. Send it again.`,
    );
    // Whatever is reading the body learns of the end from this.
    reply.raw.once('close', () => raw.destroy(error));
    if (reply.raw.headersSent) reply.raw.destroy();
    else
      reply
        .code(408)
        .header('connection', 'close')
        .send({ errors: [present(telemetry, error)] });
  }
}
