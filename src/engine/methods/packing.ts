const ARRAY_TYPES = { Float64Array, Float32Array, Int32Array, Uint16Array, Int16Array, Uint8Array, Int8Array };
type ArrayType = keyof typeof ARRAY_TYPES;
type Packed = { fields: object; arrays: [name: string, type: ArrayType, length: number][] };

const LENGTH_BYTES = 4;
const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;

/**
 * Encodes an object whose fields are typed arrays or JSON.
 * Layout: the header's length, the header as JSON, and then each array at a multiple of eight bytes.
 */
export function pack(value: object): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(value);
  const arrays = entries.filter(([, field]) => ArrayBuffer.isView(field)) as [string, Uint8Array][];
  const packed: Packed = {
    fields: Object.fromEntries(entries.filter(([, field]) => !ArrayBuffer.isView(field))),
    arrays: arrays.map(([name, array]) => [name, array[Symbol.toStringTag], array.length]),
  };
  const header = new TextEncoder().encode(JSON.stringify(packed));
  let offset = aligned(LENGTH_BYTES + header.length);
  const bytes = new Uint8Array(arrays.reduce((end, [, array]) => aligned(end + array.byteLength), offset));
  new DataView(bytes.buffer).setUint32(0, header.length, true);
  bytes.set(header, LENGTH_BYTES);
  for (const [, { buffer, byteOffset, byteLength }] of arrays) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), offset);
    offset = aligned(offset + byteLength);
  }
  return bytes;
}

/** The arrays are views of `buffer`. `start` is a multiple of eight. */
export function unpack<T>(buffer: ArrayBuffer, start = 0): T {
  const length = new DataView(buffer).getUint32(start, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, start + LENGTH_BYTES, length));
  const { fields, arrays }: Packed = JSON.parse(header);
  let offset = aligned(start + LENGTH_BYTES + length);
  const views = arrays.map(([name, type, items]) => {
    const view = new (ARRAY_TYPES[type] as Uint8ArrayConstructor)(buffer, offset, items);
    offset = aligned(offset + view.byteLength);
    return [name, view];
  });
  return { ...fields, ...Object.fromEntries(views) };
}
