import { emptySnapshot, type LinearSnapshot } from './snapshot.ts';

/**
 * A snapshot that gives the same answers, less all that ties it to single documents. A fit numbers equally rare features
 * in the order that it met them, which would spell out passages of the texts, so here they are ordered by key.
 */
export function forExport(snapshot: LinearSnapshot): LinearSnapshot {
  const { keys, support, weights, documentIds } = snapshot;
  const { stepStarts, stepColumns, steps } = emptySnapshot();
  // The common ones still come first, which keeps them in the processor's cache.
  const order = Int32Array.from(keys.keys()).sort((a, b) => support[b] - support[a] || keys[a] - keys[b]);
  const rowLength = weights.length / keys.length;
  const rows = new Float64Array(weights.length);
  for (const [to, from] of order.entries())
    rows.set(weights.subarray(from * rowLength, (from + 1) * rowLength), to * rowLength);
  return {
    ...{ ...snapshot, stepStarts, stepColumns, steps },
    descriptions: undefined,
    suspects: undefined,
    keys: order.map((id) => keys[id]),
    support: order.map((id) => Math.min(1, support[id])),
    weights: rows,
    // The ids are blanked, but confidence depends on how many examples there were.
    documentIds: new Int32Array(documentIds.length),
  };
}
