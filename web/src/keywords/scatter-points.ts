import type { ContrastQuery } from '../generated/operations.ts';

export type Side = NonNullable<NonNullable<ContrastQuery['classifier']>['own']>;

export interface Point {
  term: string;
  /** Documents that hold the term, on each side. */
  own: number;
  rival: number;
  /** The same as shares of each side, spread a little. */
  x: number;
  y: number;
  /** From 1, for the term that tells most of the own side, to −1 for the rival's. */
  lean: number;
}

const LEAST_DOCUMENTS = 2;
export const LABEL_SIZE = 12;
export const LABEL_GAP = 5;

/** Moves a count by less than a half, always the same way for a term, so that equal counts do not hide each other. */
function spread(count: number, seed: string): number {
  let hash = 0;
  for (const character of seed) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x9e3779b1);
  const share = (hash >>> 0) / 2 ** 32;
  return count === 0 ? 0.4 * share : count + 0.8 * (share - 0.5);
}

/** The most telling terms first. */
export function pointsOf(ownSide: Side, rivalSide: Side): Point[] {
  const points = new Map<string, Point>();
  for (const list of ['telling', 'frequent'] as const) {
    for (const side of [ownSide, rivalSide]) {
      for (const {
        term: { text: term },
        score,
        documentFrequency,
        otherDocumentFrequency,
      } of side[list]) {
        const isRare = documentFrequency + otherDocumentFrequency < LEAST_DOCUMENTS;
        if (isRare || points.has(term)) continue;
        const counts = [documentFrequency, otherDocumentFrequency];
        const [own, rival] = side === ownSide ? counts : counts.reverse();
        const strength = list === 'telling' ? score / side.telling[0].score : 0;
        const x = spread(rival, `${term}x`) / rivalSide.documentCount;
        const y = spread(own, `y${term}`) / ownSide.documentCount;
        points.set(term, { term, own, rival, x, y, lean: side === ownSide ? strength : -strength });
      }
    }
  }
  return [...points.values()].sort(
    (left, right) => Math.abs(right.lean) - Math.abs(left.lean) || right.own + right.rival - left.own - left.rival,
  );
}

const labelWidth = (term: string): number =>
  LABEL_SIZE * [...term].reduce((ems, character) => ems + (character > '\u2e7f' ? 1 : 0.6), 0);

/** Pixels to the right of a dot, closely spaced along its label. */
export const labelOffsets = (term: string): number[] =>
  Array.from({ length: Math.ceil(labelWidth(term) / LABEL_GAP) }, (_, at) => (at + 1.5) * LABEL_GAP);

/** Those of `points` whose labels, set to their right, end before `right` and cover no earlier label. */
export function withRoomForLabel(points: Point[], pixelOf: (point: Point) => number[], right: number): Point[] {
  const taken: { start: number; end: number; y: number }[] = [];
  return points.filter((point) => {
    const [start, y] = pixelOf(point);
    const end = start + 2 * LABEL_GAP + labelWidth(point.term);
    const isCovering = taken.some(
      (label) => start < label.end && label.start < end && Math.abs(label.y - y) < LABEL_SIZE + 3,
    );
    if (end > right || isCovering) return false;
    taken.push({ start, end, y });
    return true;
  });
}
