import { packagePath } from '../package-root.ts';
import { watchJob } from './jobs/jobs.ts';
import { train } from './jobs/settle.ts';
import { unlessMissing } from './registry.ts';
import type { Services } from './services.ts';
import { importFile } from './write/import-files.ts';

const NAME = 'sample';

/** Gives the `sample` classifier its model-written reports, unless it has documents already. */
export async function offerSample(services: Services, { waitForSettle }: { waitForSettle: boolean }): Promise<void> {
  if ((await unlessMissing(services.registry.get(NAME, 'stored')))?.storedCount) return;
  await importFile(services, { classifier: NAME, path: packagePath('sample/reports.jsonl'), mode: 'labelled' });
  await importFile(services, { classifier: NAME, path: packagePath('sample/unlabelled.jsonl'), mode: 'unlabelled' });
  const { id } = await train(services, NAME);
  if (waitForSettle) for await (const _ of watchJob(services, id));
}
