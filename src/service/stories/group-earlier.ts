import type { Classifier } from '../registry.ts';
import type { Services } from '../services.ts';

/** Groups what a release without stories stored. Each step is a write of its own, so that other writes get their turn. */
export async function groupEarlier(
  { writer }: Pick<Services, 'writer'>,
  classifier: Classifier,
  signal?: AbortSignal,
): Promise<void> {
  for (let latest = classifier; latest.hasUngrouped; ) {
    signal?.throwIfAborted();
    const written = await writer.run(latest, async (write) => {
      if (!write.before.hasUngrouped) return;
      await write.stories.groupEarlier();
      write.touch();
    });
    latest = written.classifier;
  }
}
