import { type InputPath, UserError } from '../../engine/errors.ts';
import type { Classifier, VersionSummary } from '../../store/classifiers.ts';
import type { Registry } from '../registry.ts';

/** The name that stands for the live model. */
export const PRESENT = 'present';

export function requireVersion(classifier: Classifier, name: string, path: InputPath): VersionSummary {
  const version = classifier.versions.find((own) => own.name === name);
  if (version) return version;
  const message = `"${classifier.name}" has no version named "${name}". "fenlei version list" shows those there are.`;
  throw new UserError('NOT_FOUND', message, path, { reason: 'NO_VERSION', name });
}

/**
 * The version that a caller means, or none for the present. No name means the promoted one.
 * Another process may just have saved it, so a later state of the classifier may come with it.
 */
export async function chooseVersion(
  registry: Registry,
  known: Classifier,
  name: string | null | undefined,
  path: InputPath,
): Promise<{ classifier: Classifier; version?: VersionSummary }> {
  if (name === PRESENT) return { classifier: known };
  if (typeof name !== 'string') return { classifier: known, version: known.versions.find(({ promoted }) => promoted) };
  const classifier = known.versions.some((own) => own.name === name) ? known : await registry.get(known.id, 'stored');
  return { classifier, version: requireVersion(classifier, name, path) };
}
