import { UserError } from '../../engine/errors.ts';
import { checkLabels } from '../../ingest/document-rules.ts';
import { findFullDocuments, selectIds } from '../../store/documents.ts';
import { DOCUMENTS_A_STEP } from '../../store/write/write.ts';
import { chunked } from '../../time-slices.ts';
import type { Services } from '../services.ts';
import { type Change, toChange } from '../write/change.ts';
import { labelDocuments } from '../write/learning.ts';
import { requireStoryId } from './story-id.ts';

export interface StoryLabelling {
  story: string;
  labels: readonly string[];
  relabel: boolean;
}

/** Labels a story's documents in one change, which makes any category that is new. */
export async function labelStory(services: Services, name: string, request: StoryLabelling): Promise<Change> {
  const names = checkLabels(request.labels, ['labels']);
  const written = await services.writer.run(name, async (write) => {
    const { session, before: classifier } = write;
    write.change.kind = 'LABEL';
    const storyId = requireStoryId(classifier, request.story, ['story']);
    const [members] = await selectIds(session, [{ classifierId: classifier.id, storyId }]);
    if (members.length === 0) {
      const message = 'That story has no documents any longer. Take another from the stories.';
      throw new UserError('NOT_FOUND', message, ['story'], { reason: 'NO_STORY' });
    }
    const keys: string[] = [];
    let changed = 0;
    for (const ids of chunked(
      members.toSorted((left, right) => left - right),
      DOCUMENTS_A_STEP,
    )) {
      const documents = await findFullDocuments(session, classifier.id, { ids });
      keys.push(...documents.map(({ key }) => key));
      const open = documents.filter(({ role }) => request.relabel || role === 'UNLABELLED');
      if (open.length > 0) changed += await labelDocuments(services.config, write, open, names);
    }
    return { keys, unchanged: keys.length - changed, newCategories: write.categories.created };
  });
  return toChange(written);
}
