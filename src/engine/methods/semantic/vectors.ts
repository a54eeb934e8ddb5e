export type Vector = Float32Array;

export function dot(left: Vector, right: Vector | Int8Array, length: number = left.length): number {
  // Four independent sums, which the processor can work on in parallel.
  let [a, b, c, d] = [0, 0, 0, 0];
  let at = 0;
  for (; at + 3 < length; at += 4) {
    a += left[at] * right[at];
    b += left[at + 1] * right[at + 1];
    c += left[at + 2] * right[at + 2];
    d += left[at + 3] * right[at + 3];
  }
  for (; at < length; at++) a += left[at] * right[at];
  return a + b + c + d;
}

/** Adds `factor` times `vector` to `sum`, and returns it. */
export function addTo(sum: Vector, vector: Vector, factor = 1): Vector {
  for (let at = 0; at < sum.length; at++) sum[at] += factor * vector[at];
  return sum;
}

/** A copy of length 1, measured from `origin`. Where that leaves nothing but rounding, zeros. */
export function unit(values: ArrayLike<number>, origin?: Vector): Vector {
  const vector = new Float32Array(values);
  if (origin) addTo(vector, origin, -1);
  const length = Math.sqrt(dot(vector, vector));
  const factor = length > 1e-4 ? 1 / length : 0;
  for (let at = 0; at < vector.length; at++) vector[at] *= factor;
  return vector;
}

export const mean = (vectors: readonly Vector[]): Vector =>
  vectors.reduce((sum, vector) => addTo(sum, vector, 1 / vectors.length), new Float32Array(vectors[0].length));

export function project(vector: Vector, directions: readonly Vector[]): Float64Array {
  const products = new Float64Array(directions.length);
  for (let at = 0; at < products.length; at++) products[at] = dot(vector, directions[at]);
  return products;
}
