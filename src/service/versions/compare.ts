import type { Answer } from '../../engine/evaluation/answers.ts';
import { type Differences, findDifferences } from '../../engine/evaluation/differences.ts';
import type { MethodScore } from '../../engine/evaluation/evaluate.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { countDocuments } from '../../store/documents.ts';
import { requireTrained } from '../classify/classify.ts';
import type { JobHandler } from '../jobs/job-runner.ts';
import { enqueue, type Job } from '../jobs/jobs.ts';
import type { Services } from '../services.ts';
import { PRESENT, requireVersion } from './choose.ts';
import { readFairTest, readVersion, takeTest } from './held-out.ts';

/** The ids of two versions. Null stands for the present. */
interface CompareInput {
  from: number | null;
  to: number | null;
}

export interface ComparedVersion {
  version: string;
  revision: number;
  score: MethodScore;
}

export interface Comparison extends Differences {
  from: ComparedVersion;
  to: ComparedVersion;
  documentCount: number;
  learnedCount: number;
  reprintCount: number;
}

const HOW_TO_HOLD_OUT = 'Add some with "fenlei import --held-out", or learn them with heldOut: true.';

export async function startComparison(
  services: Services,
  owner: string,
  from: string,
  to?: string | null,
): Promise<Job> {
  const classifier = await services.registry.get(owner, 'stored');
  const idOf = (name: string, argument: string): number | null =>
    name === PRESENT ? null : requireVersion(classifier, name, [argument]).id;
  const input: CompareInput = { from: idOf(from, 'from'), to: idOf(to ?? PRESENT, 'to') };
  if (input.from === null || input.to === null) requireTrained(classifier);
  const [heldOut] = await countDocuments(services.database.session, [
    { classifierId: classifier.id, roles: ['HELD_OUT'] },
  ]);
  if (heldOut === 0) {
    const message = `Versions are compared on held-out documents, and "${owner}" has none. ${HOW_TO_HOLD_OUT}`;
    refuse(message, ['classifier'], { reason: 'NO_HELD_OUT' });
  }
  return enqueue(services, classifier, 'COMPARE', input);
}

export const runComparison: JobHandler<CompareInput> = async (services, run): Promise<Comparison> => {
  const { job, input, signal, report } = run;
  const { session } = services.database;
  const classifier = await services.registry.get(job.classifierId, 'stored');
  const versions = [
    await readVersion(session, classifier, input.from),
    await readVersion(session, classifier, input.to),
  ];
  const revisions = versions.map((version) => (version ?? classifier).revision);
  const test = await readFairTest(session, classifier, revisions, signal);
  const { documents, learnedCount, reprintCount, rubric } = test;
  if (documents.length === 0)
    refuse(`There is no held-out document that neither has learned. ${HOW_TO_HOLD_OUT}`, ['classifier']);

  const sides: ComparedVersion[] = [];
  const answers: Answer[][] = [];
  for (const [at, version] of versions.entries()) {
    const { method } = (version ?? classifier).settings;
    const meter = await takeTest(services, test, version, method, {
      signal,
      report: (share) => report((at + share) / 2),
    });
    sides.push({ version: version?.name ?? PRESENT, revision: revisions[at], score: { method, ...meter.scores() } });
    answers.push(meter.answers);
  }
  const counts = { documentCount: documents.length, learnedCount, reprintCount };
  return { from: sides[0], to: sides[1], ...counts, ...findDifferences(answers[0], answers[1], rubric) };
};
