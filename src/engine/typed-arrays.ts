type NumberArray = Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array;

/** The array itself if it holds `length` items, or else a zero-padded copy with room to grow. */
export function withRoom<T extends NumberArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => T)(Math.max(length, Math.ceil(array.length * 1.5)));
  grown.set(array);
  return grown;
}
