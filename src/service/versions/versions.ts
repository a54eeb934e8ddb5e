import { UserError } from '../../engine/errors.ts';
import { checkName, refuse, storable } from '../../ingest/document-rules.ts';
import { expireHistory } from '../../store/history/expiry.ts';
import { insertVersion, markPromoted, removeVersion } from '../../store/versions.ts';
import { requireTrained } from '../classify/classify.ts';
import type { Job } from '../jobs/jobs.ts';
import { train } from '../jobs/settle.ts';
import { underLock } from '../live/fit-missing.ts';
import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';
import { PRESENT, requireVersion } from './choose.ts';

// Each keeps its own models, and a forget may have to fit them all again.
const MAX_VERSIONS = 100;
const MAX_NOTE_CHARACTERS = 2000;

function checkRoom({ name: owner, versions }: Classifier, name: string): void {
  if (versions.some((version) => version.name === name)) {
    const message = `"${owner}" has a version named "${name}" already. Choose another name, or delete that one.`;
    refuse(message, ['name'], { reason: 'VERSION_TAKEN', name });
  }
  if (versions.length >= MAX_VERSIONS) {
    const message = `A classifier can have at most ${MAX_VERSIONS} versions. Delete one first.`;
    throw new UserError('LIMIT_EXCEEDED', message, ['name'], { reason: 'TOO_MANY_VERSIONS', limit: MAX_VERSIONS });
  }
}

/** Pins the present at once. The job is the settle that fits the version's models. */
export async function saveVersion(
  services: Services,
  owner: string,
  typed: string,
  note?: string | null,
): Promise<Job> {
  const { database, registry } = services;
  const name = checkName(typed, ['name']);
  if (name.toLowerCase() === PRESENT)
    refuse(`"${PRESENT}" stands for the live model. Choose another name.`, ['name'], { reason: 'VERSION_RESERVED' });
  if (note && note.length > MAX_NOTE_CHARACTERS) {
    const why = { reason: 'NOTE_TOO_LONG', limit: MAX_NOTE_CHARACTERS } as const;
    throw new UserError('LIMIT_EXCEEDED', `A note can have at most ${why.limit} characters.`, ['note'], why);
  }
  await underLock(database, await registry.get(owner, 'stored'), async (session, locked) => {
    checkRoom(locked, name);
    const { id, revision, settings, categories, documentCount } = requireTrained(locked);
    const dictionary = await registry.dictionary(locked, session);
    const pinned = { revision, settings, categories, documentCount, dictionary };
    await insertVersion(session, id, { ...pinned, name, note: note ? storable(note) : null });
  });
  return train(services, owner);
}

/** No name, or the present's, returns callers to the present. */
export async function promoteVersion(services: Services, owner: string, name?: string | null): Promise<Classifier> {
  const { database, registry, live } = services;
  const classifier = await registry.get(owner, 'stored');
  const version = typeof name === 'string' && name !== PRESENT ? requireVersion(classifier, name, ['name']) : undefined;
  // Loaded first, so that callers neither wait for it nor get one that cannot answer.
  if (version) await live.open(classifier, version.method, { version });
  await underLock(database, classifier, (session, locked) =>
    markPromoted(session, locked.id, version ? requireVersion(locked, version.name, ['name']).id : null),
  );
  // The settle gives the stored documents this model's predictions.
  if (classifier.storedCount > classifier.documentCount) await train(services, owner);
  return registry.get(classifier.id, 'stored');
}

/** False if there was none of that name. */
export async function deleteVersion(
  { database, registry }: Pick<Services, 'database' | 'registry'>,
  owner: string,
  name: string,
): Promise<boolean> {
  const classifier = await registry.get(owner, 'stored');
  const isDeleted = await underLock(database, classifier, async (session, { id, versions, settings }) => {
    const version = versions.find((own) => own.name === name);
    if (!version) return false;
    if (version.promoted) {
      const message = `Version "${name}" answers callers. Promote another, or the present, first.`;
      refuse(message, ['name'], { reason: 'VERSION_PROMOTED', name });
    }
    await removeVersion(session, id, version.id);
    await expireHistory(session, id, settings.historyDays);
    return true;
  });
  await registry.get(classifier.id, 'stored');
  return isDeleted;
}
