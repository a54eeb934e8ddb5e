import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

export interface TensorEntry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const LENGTH_BYTES = 8;
const FLOAT_BYTES = 4;

/** A file of tensors, read piece by piece: the table of words is most of a model, and a text needs few of its rows. */
export class Safetensors {
  readonly #file: number;
  readonly #entries: Record<string, TensorEntry>;
  readonly #start: number;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    try {
      const { size } = fstatSync(this.#file);
      this.#start = LENGTH_BYTES + Number(this.#read(Buffer.alloc(LENGTH_BYTES), 0).readBigUInt64LE());
      if (this.#start > size) throw new Error('model.safetensors is not a safetensors file');
      this.#entries = JSON.parse(this.#read(Buffer.alloc(this.#start - LENGTH_BYTES), LENGTH_BYTES).toString());
    } catch (error) {
      this.close();
      throw error;
    }
  }

  shape(name: string): number[] {
    return this.#entry(name).shape;
  }

  tensor(name: string): Float32Array {
    const [from, to] = this.#entry(name).data_offsets;
    return this.#read(new Float32Array((to - from) / FLOAT_BYTES), this.#start + from);
  }

  /** The given rows of a matrix, end to end. */
  rows(name: string, rows: readonly number[]): Float32Array {
    const { shape, data_offsets } = this.#entry(name);
    const [height, width] = shape;
    const values = new Float32Array(rows.length * width);
    for (const [at, row] of rows.entries()) {
      if (row >= height) throw new Error(`${name} has no row ${row}`);
      const position = this.#start + data_offsets[0] + row * width * FLOAT_BYTES;
      this.#read(values.subarray(at * width, (at + 1) * width), position);
    }
    return values;
  }

  close(): void {
    closeSync(this.#file);
  }

  #entry(name: string): TensorEntry {
    // A model that was saved with a task's head keeps its encoder under `bert.`.
    const entry = this.#entries[name] ?? this.#entries[`bert.${name}`];
    if (!entry) throw new Error(`model.safetensors has no tensor ${name}`);
    if (entry.dtype !== 'F32') throw new Error(`its weights are ${entry.dtype}, and only F32 is read`);
    return entry;
  }

  #read<View extends Buffer | Float32Array>(view: View, position: number): View {
    if (readSync(this.#file, view, 0, view.byteLength, position) < view.byteLength)
      throw new Error('model.safetensors is cut short');
    return view;
  }
}
