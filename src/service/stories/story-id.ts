import type { InputPath } from '../../engine/errors.ts';
import { refuse } from '../../ingest/document-rules.ts';
import { isIndex } from '../explore/pages.ts';
import type { Classifier } from '../registry.ts';

/** It holds the classifier's name, since a restore changes the classifier's id. */
export const toStoryId = ({ name }: Classifier, id: number): string =>
  Buffer.from(`Story:${id}:${name}`).toString('base64url');

export function fromStoryId(text: string): { classifier: string; id: number } | undefined {
  const parts = /^Story:([1-9]\d*):(.+)$/s.exec(Buffer.from(text, 'base64url').toString());
  return parts && isIndex(Number(parts[1])) ? { classifier: parts[2], id: Number(parts[1]) } : undefined;
}

/** The story's number within the classifier. */
export function requireStoryId(classifier: Classifier, text: string, path: InputPath): number {
  const story = fromStoryId(text);
  if (story?.classifier === classifier.name) return story.id;
  refuse(`That is not the id of a story of "${classifier.name}". Take one from its stories.`, path, {
    reason: 'NOT_A_STORY',
  });
}
