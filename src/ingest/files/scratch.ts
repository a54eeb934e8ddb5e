import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { UserError } from '../../engine/errors.ts';

const MOST_IN_MEMORY = 64 << 20;

/** Bytes set aside to be read again: in memory while they are few, and then in a temporary file. */
export class Scratch {
  length = 0;
  #memory = Buffer.allocUnsafe(1 << 16);
  /** How many bytes are in the file. Those after them are in memory. */
  #written = 0;
  #file: number | undefined;
  readonly #mostInMemory: number;

  constructor(mostInMemory = MOST_IN_MEMORY) {
    this.#mostInMemory = mostInMemory;
  }

  append(bytes: Uint8Array): void {
    if (this.length - this.#written + bytes.length > this.#mostInMemory) this.#spill();
    const used = this.length - this.#written;
    if (used + bytes.length > this.#memory.length) {
      const larger = Buffer.allocUnsafe(Math.max(2 * this.#memory.length, used + bytes.length));
      this.#memory.copy(larger, 0, 0, used);
      this.#memory = larger;
    }
    this.#memory.set(bytes, used);
    this.length += bytes.length;
  }

  /** Valid until the next `append`. */
  read(start: number, end: number): Buffer {
    const inMemory = this.#memory.subarray(Math.max(0, start - this.#written), Math.max(0, end - this.#written));
    if (this.#file === undefined || start >= this.#written) return inMemory;
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.#file, bytes, 0, bytes.length - inMemory.length, start);
    inMemory.copy(bytes, bytes.length - inMemory.length);
    return bytes;
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  #spill(): void {
    try {
      if (this.#file === undefined) {
        const path = join(tmpdir(), `fenlei-${randomUUID()}`);
        this.#file = openSync(path, 'wx+', 0o600);
        // Unlinked at once, so that users' text does not outlive a process that is killed.
        unlinkSync(path);
      }
      writeFileSync(this.#file, this.#memory.subarray(0, this.length - this.#written));
      this.#written = this.length;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      throw new UserError('UNAVAILABLE', `A large file needs room in ${tmpdir()} (${code}). Free some, or set TMPDIR.`);
    }
  }
}
