import { carryOver } from '../../engine/decision.ts';
import { type Rubric, rubricOf } from '../../engine/evaluation/answers.ts';
import { Meter } from '../../engine/evaluation/meter.ts';
import type { Progress } from '../../engine/methods/method.ts';
import type { MethodName } from '../../engine/methods/names.ts';
import { sketchOf } from '../../engine/reprints/fingerprint.ts';
import { SketchIndex } from '../../engine/reprints/reprints.ts';
import { contentOf } from '../../engine/text/normalise.ts';
import type { Session } from '../../store/database.ts';
import { inRoles } from '../../store/document-filter.ts';
import type { DocumentState } from '../../store/document-rows.ts';
import { pinnedDocuments, scanPresent } from '../../store/history/past-documents.ts';
import { sql } from '../../store/sql.ts';
import { findVersion, type Version } from '../../store/versions.ts';
import { chunked, inSlices } from '../../time-slices.ts';
import { type JudgeServices, judge } from '../classify/judge.ts';
import { VersionGone } from '../live/version-models.ts';
import type { Classifier } from '../registry.ts';

const DOCUMENTS_A_STEP = 200;

/** The held-out documents on which some models can fairly be scored. */
export interface FairTest {
  classifier: Classifier;
  documents: DocumentState[];
  /** Held-out documents that are left out, since one of the models learned that very text. */
  learnedCount: number;
  /** Those of `documents` that are reprints of a text that one of the models learned. */
  reprintCount: number;
  /** In the present's categories, which are those of the labels. */
  rubric: Rubric;
}

/** The version that a job was asked about. Null stands for the present. */
export async function readVersion(
  session: Session,
  classifier: Classifier,
  id: number | null | undefined,
): Promise<Version | undefined> {
  if (typeof id !== 'number') return undefined;
  const version = await findVersion(session, classifier.id, { id });
  if (!version) throw new VersionGone();
  return version;
}

/** `revisions` are those of the models: a version's, or the present's. */
export async function readFairTest(
  session: Session,
  classifier: Classifier,
  revisions: readonly number[],
  signal: AbortSignal,
): Promise<FairTest> {
  const { id, revision, categories, settings } = classifier;
  const heldOut: DocumentState[] = [];
  for await (const page of scanPresent(session, id, sql`${inRoles(['HELD_OUT'])} AND d.revision <= ${revision}`))
    heldOut.push(...page);

  const learned = new Set<string>();
  const originals = new SketchIndex<true>();
  for (const pinned of heldOut.length > 0 ? new Set(revisions) : []) {
    for await (const page of pinnedDocuments(session, id, pinned, ['TRAINING'])) {
      signal.throwIfAborted();
      await inSlices(page, (document) => {
        if (!learned.has(document.hash)) originals.add(sketchOf(document), true);
        learned.add(document.hash);
      });
    }
  }
  const documents = heldOut.filter(({ hash }) => !learned.has(hash));
  let reprintCount = 0;
  await inSlices(documents, (document) => originals.find(sketchOf(document)) && reprintCount++);

  const used = new Set([...categories.answerIds, ...documents.flatMap((document) => document.categories)]);
  const labels = categories.all.filter((category) => used.has(category.id));
  const rubric = rubricOf(labels, settings, categories);
  return { classifier, documents, learnedCount: heldOut.length - documents.length, reprintCount, rubric };
}

/** Scores the very model that answers callers: a version's or, without one, the present's. */
export async function takeTest(
  services: JudgeServices,
  { classifier, documents, rubric }: FairTest,
  version: Version | undefined,
  method: MethodName,
  { signal, report }: { signal: AbortSignal; report: Progress },
): Promise<Meter> {
  const summary = classifier.versions.find(({ id }) => id === version?.id);
  if (version && !summary) throw new VersionGone();
  const freshness = summary ? { version: summary } : { atLeast: classifier.revision };
  // A category that has been merged since the version counts as the one that it became.
  const numberOf = (id: number): number | undefined => rubric.numberOf.get(classifier.categories.get(id)?.id ?? -1);
  const meter = new Meter({ ...rubric, thresholds: (version ?? classifier).settings });
  const steps = chunked(documents, DOCUMENTS_A_STEP);
  for (const [step, page] of steps.entries()) {
    signal.throwIfAborted();
    const contents = page.map(contentOf);
    const { verdicts } = await judge(services, classifier, method, freshness, contents);
    await inSlices(page, ({ id, categories }, at) => {
      const labels = categories.flatMap((category) => numberOf(category) ?? []).sort((left, right) => left - right);
      meter.add({ id, categories: labels }, carryOver(verdicts[at], numberOf));
    });
    report((step + 1) / steps.length);
  }
  return meter;
}
