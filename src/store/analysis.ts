import { TEXT_ANALYSIS } from '../engine/text/analysis.ts';
import type { Session } from './database.ts';

/** The ids of the classifiers whose documents were read by another text analysis than this program's. */
export async function findOutdated(session: Session): Promise<number[]> {
  const rows = await session.classifier.findMany({ where: { analysis: { not: TEXT_ANALYSIS } }, select: { id: true } });
  return rows.map(({ id }) => id);
}

export async function markAnalysed(session: Session, id: number): Promise<void> {
  await session.classifier.updateMany({ where: { id }, data: { analysis: TEXT_ANALYSIS } });
}
