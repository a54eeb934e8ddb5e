import type { Session } from '../database.ts';
import { intArray, NO_END, sql } from '../sql.ts';

/** The revisions from `writtenRevision` up to, but not at, `untilRevision`. Without that, up to the present. */
export interface Span {
  writtenRevision: number;
  untilRevision?: number;
}

/** Version `v` was saved while state `d` was the present. */
export const PINS = sql`v.revision >= d."writtenRevision" AND v.revision < d."untilRevision"`;

/** Has the next settle fit again each version that was saved during one of the spans. */
export async function markVersionsErased(
  session: Session,
  classifierId: number,
  spans: readonly Span[],
  erasedRevision: number,
): Promise<void> {
  const starts = intArray(spans.map(({ writtenRevision }) => writtenRevision));
  const ends = intArray(spans.map(({ untilRevision }) => untilRevision ?? NO_END));
  await session.$executeRaw`
    UPDATE "Version" v SET "erasedRevision" = ${erasedRevision} WHERE v."classifierId" = ${classifierId}
      AND EXISTS (SELECT FROM unnest(${starts}, ${ends}) AS d("writtenRevision", "untilRevision") WHERE ${PINS})`;
}
